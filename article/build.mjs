// Builds the article from docs/technique.md, as one HTML file that holds its own pictures.
//
//   node build.mjs OUTPUT.html
//
// Its links to the manual and the source lead to $AISLE_SOURCE_URL, or else into this checkout.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, posix, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { Marked } from "marked";

const folder = dirname(fileURLToPath(import.meta.url));
const root = dirname(folder);
const output = resolve(process.argv[2]);
const sourceUrl = process.env.AISLE_SOURCE_URL ?? relative(dirname(output), root);

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} path */
function dataUrl(path) {
  const type = { ".jpg": "jpeg", ".svg": "svg+xml" }[extname(path)] ?? extname(path).slice(1);
  return `data:image/${type};base64,${readFileSync(path, "base64")}`;
}

/**
 * The anchor that GitHub gives a heading, so that one link serves both.
 * @param {string} heading
 */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

let figures = 0;

/**
 * A picture named figure-NAME is a still of `--figure NAME`, and any other is of the whole demo.
 * Without JavaScript, the still is simply a link to that. A reader who drags the slider in the
 * still must not pick the picture up: the drag then ends as a click, and runs the figure.
 * @param {import("marked").Tokens.Image} still
 * @param {string} caption as HTML
 */
function figure(still, caption) {
  const name = basename(still.href, extname(still.href)).match(/^figure-(.*)/)?.[1];
  const id = `figure-${name ?? "warehouse"}`;
  const title = `Figure ${++figures}`;
  return `<figure id="${id}">
<div class="stage"><a class="still" draggable="false" href="endless-aisle.html${name ? `?figure=${name}` : ""}">
<img src="${dataUrl(join(root, "docs", still.href))}" alt="${escaped(still.text)}" draggable="false" />
<span class="run">Run ${title.toLowerCase()}</span></a></div>
<figcaption><a href="#${id}">${title}.</a> ${caption}</figcaption>
</figure>\n`;
}

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link" && !/^(#|https?:)/.test(token.href)) {
      token.href = `${sourceUrl}/${posix.join("docs", token.href)}`;
    }
    // A number and its unit stay on one line.
    if (token.type === "text") token.text = token.text.replace(/(?<=\d) (?=[kcm]?m\b)/g, "\u00A0");
  },
  renderer: {
    heading({ tokens, text, depth }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // A figure is a paragraph of a picture and then its caption, in italics.
    paragraph({ tokens }) {
      const [still, caption] = [tokens[0], tokens[tokens.length - 1]];
      if (still.type !== "image") return false;
      if (caption.type !== "em") throw new Error(`${still.href} has no caption`);
      const image = /** @type {import("marked").Tokens.Image} */ (still);
      return figure(image, this.parser.parseInline(caption.tokens ?? []));
    },
  },
});

/**
 * On a narrow screen, code and tables scroll sideways, which a keyboard must be able to do too.
 * @param {string} html
 */
const withScrollingBlocks = (html) =>
  html
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replaceAll("<table>", '<div class="table" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>");

/** The names in the table of flags, and the other words that a link to the demo may hold. */
function flagNames() {
  const rows = read(root, "src/app/cli/flags.cpp").matchAll(/^ *\{"--([a-z-]+)"/gm);
  return ["help", "version", "measure", "advise", ...[...rows].map(([, name]) => name)];
}

/** @type {Record<string, string>} */
const pieces = {
  icon: dataUrl(join(root, "packaging/endless-aisle.svg")),
  flags: flagNames().join(" "),
  style: `<style>\n${read(folder, "style.css")}</style>`,
  script: `<script type="module">\n${read(folder, "figures.js")}</script>`,
  article: withScrollingBlocks(markdown.parse(read(root, "docs/technique.md"), { async: false })),
};
writeFileSync(
  output,
  read(folder, "index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => pieces[name]),
);
