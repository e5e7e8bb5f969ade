// Colours code, in a page's examples and in whole source files.

import { basename, extname } from "node:path";

import hljs from "highlight.js";

import { escaped } from "./html.mjs";

/** The languages that highlight.js does not know by a file's name or extension. */
const languages = new Map([
  ["CMakeLists.txt", "cmake"],
  ["frag", "glsl"],
  ["vert", "glsl"],
  ["asmdef", "json"],
]);

/**
 * Code that names no language is output or pseudocode, in which only comments are marked.
 * @param {string} code
 * @param {string} [language]
 */
export function coloured(code, language = "") {
  if (hljs.getLanguage(language)) return hljs.highlight(code, { language }).value;
  return escaped(code).replace(/(?<=^| )\/\/ .*/gm, '<span class="hljs-comment">$&</span>');
}

/**
 * A source file, whose lines have the anchors that GitHub gives them, such as #L12.
 * @param {string} path
 * @param {string} text
 */
export function listing(path, text) {
  const type = extname(path).slice(1) || (text.startsWith("#!") ? "bash" : "");
  const language = languages.get(basename(path)) ?? languages.get(type) ?? type;
  const code = text.trimEnd();
  const numbers = code.split("\n").map((_, at) => `<span id="L${at + 1}">${at + 1}</span>`);
  return `<div class="listing"><pre aria-hidden="true"><code>${numbers.join("\n")}</code></pre>
<pre tabindex="0"><code>${coloured(code, language)}</code></pre></div>`;
}
