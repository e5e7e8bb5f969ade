// The article, as one page that holds its own pictures.

import { basename, extname, posix } from "node:path";

import { dataUrl, escaped, read } from "./html.mjs";
import { render } from "./markdown.mjs";

export const articleSource = "docs/technique.md";

/**
 * A picture named figure-NAME is a still of `--figure NAME`, and any other is of the whole demo.
 * Without JavaScript, the still is simply a link to that. A reader who drags the slider in the
 * still must not pick the picture up: the drag then ends as a click, and runs the figure.
 * @param {number} number
 * @param {import("marked").Tokens.Image} still
 * @param {string} caption as HTML
 */
function figure(number, still, caption) {
  const name = basename(still.href, extname(still.href)).match(/^figure-(.*)/)?.[1];
  const id = `figure-${name ?? "warehouse"}`;
  return `<figure id="${id}">
<div class="stage"><a class="still" draggable="false" href="endless-aisle.html${name ? `?figure=${name}` : ""}">
<img src="${dataUrl(posix.join("docs", still.href))}" alt="${escaped(still.text)}" draggable="false" />
<span class="run">Run figure ${number}</span></a></div>
<figcaption><a href="#${id}">Figure ${number}.</a> ${caption}</figcaption>
</figure>\n`;
}

/** The names in the table of flags, and the other words that a link to the demo may hold. */
function flagNames() {
  const rows = read("src/app/cli/flags.cpp").matchAll(/^ *\{"--([a-z-]+)"/gm);
  return ["help", "version", "measure", "advise", ...[...rows].map(([, name]) => name)];
}

/**
 * @param {(href: string) => string} relink
 * @returns {import("./html.mjs").Page}
 */
export function articlePage(relink) {
  let figures = 0;
  const html = render(read(articleSource), relink, {
    // A figure is a paragraph of a picture and then its caption, in italics.
    paragraph({ tokens }) {
      const [still, caption] = [tokens[0], tokens[tokens.length - 1]];
      if (still.type !== "image") return false;
      if (caption.type !== "em") throw new Error(`${still.href} has no caption`);
      const image = /** @type {import("marked").Tokens.Image} */ (still);
      return figure(++figures, image, this.parser.parseInline(caption.tokens ?? []));
    },
  });
  return {
    kind: "article",
    title: "The floating origin: why large game worlds shake, and the fix",
    description:
      "Why 32-bit floats fail far from zero, and how a floating origin fixes it. " +
      "Every figure runs the real program.",
    head: `<meta name="demo-flags" content="${flagNames().join(" ")}" />
<script type="module">\n${read("article/figures.js")}</script>`,
    main: html,
  };
}
