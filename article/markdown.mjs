// Turns Markdown into HTML that has the same anchors as it has on GitHub.

import { Marked } from "marked";

import { coloured } from "./code.mjs";

/** @typedef {import("marked").Token} Token */

/**
 * The words of some inline Markdown, without its marks.
 * @param {Token[]} tokens
 * @returns {string}
 */
function plainText(tokens) {
  /** @param {Token & {tokens?: Token[], text?: string}} token */
  const words = (token) => (token.tokens ? plainText(token.tokens) : (token.text ?? ""));
  return tokens.map(words).join("").replace(/\s/g, " ");
}

/** Returns a function that gives each heading of one page its anchor, in order. */
function anchorMaker() {
  const taken = new Set();
  return (/** @type {string} */ heading) => {
    const name = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    let anchor = name;
    for (let repeat = 1; taken.has(anchor); repeat++) anchor = `${name}-${repeat}`;
    taken.add(anchor);
    return anchor;
  };
}

/** @param {string} markdown */
export function outline(markdown) {
  const blocks = new Marked().lexer(markdown);
  const anchorOf = anchorMaker();
  const headings = blocks.flatMap((block) => {
    if (block.type !== "heading") return [];
    const text = plainText([block]);
    return { text, anchor: anchorOf(text), depth: block.depth };
  });
  const firstParagraph = plainText(blocks.filter(({ type }) => type === "paragraph").slice(0, 1));
  return {
    title: headings[0]?.text ?? "",
    firstSentence: firstParagraph.replace(/(?<=\.) [A-Z].*/, ""),
    sections: headings.filter(({ depth }) => depth === 2),
  };
}

/**
 * @param {string} markdown
 * @param {(href: string) => string} relink gives the address on the site of a file that is linked
 * @param {import("marked").RendererObject} [special] renders some blocks in a way of its own
 */
export function render(markdown, relink, special = {}) {
  const anchorOf = anchorMaker();
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link" && !/^(#|\w+:)/.test(token.href)) token.href = relink(token.href);
      // A number and its unit stay on one line.
      if (token.type === "text")
        token.text = token.text.replace(/(?<=\d) (?=[kcm]?m\b)/g, "\u00A0");
    },
    renderer: {
      heading({ tokens, depth }) {
        const anchor = anchorOf(plainText(tokens));
        return `<h${depth} id="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      // On a narrow screen, code and tables scroll sideways, which a keyboard must be able to do.
      code: ({ text, lang }) => `<pre tabindex="0"><code>${coloured(text, lang)}</code></pre>\n`,
      ...special,
    },
  });
  return marked
    .parse(markdown, { async: false })
    .replaceAll("<table>", '<div class="table" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>")
    .replaceAll("<th></th>", "<td></td>");
}
