// The manual's pages, their list, and the pages that show source files and folders.

import { readdirSync } from "node:fs";
import { join, posix } from "node:path";

import { listing } from "./code.mjs";
import { escaped, read, root } from "./html.mjs";
import { outline, render } from "./markdown.mjs";

/** @typedef {import("./html.mjs").Page} Page */
/** @typedef {(path: string) => string} LinkTo gives the address of a file of the repository */

/** The README comes first, and then every page in the order of the README's last link to it. */
function findPages() {
  const readme = read("README.md");
  /** @param {string} path */
  const rank = (path) => readme.lastIndexOf(`](${path})`) + 1 || readme.length;
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const paths = docs.map((name) => `docs/${name}`).sort((a, b) => rank(a) - rank(b));
  return ["README.md", ...paths, "CHANGELOG.md"].map((path) => ({ path, ...outline(read(path)) }));
}

export const manualPages = findPages();

/** @param {string} title */
const titled = (title) => [...new Set([title, "Endless Aisle"])].join(" · ");

/**
 * @param {string} href
 * @param {string} text
 */
const link = (href, text) => `<a href="${escaped(href)}">${escaped(text)}</a>`;

/**
 * @param {LinkTo} linkTo
 * @returns {Page}
 */
export function contentsPage(linkTo) {
  const rows = manualPages.map(({ path, title, sections }) => {
    const links = sections.map(({ anchor, text }) => link(`${linkTo(path)}#${anchor}`, text));
    return `<dt>${link(linkTo(path), title)}</dt><dd>${links.join(" ")}</dd>`;
  });
  return {
    kind: "manual",
    title: titled("Manual"),
    description: "Every page of the manual for the demo and the floating_origin library.",
    main: `<h1>Manual</h1>\n<dl>\n${rows.join("\n")}\n</dl>`,
  };
}

/**
 * @param {string} path
 * @param {LinkTo} linkTo
 * @param {(href: string) => string} relink
 * @returns {Page}
 */
export function markdownPage(path, linkTo, relink) {
  const { title, firstSentence, sections } = outline(read(path));
  const html = render(read(path), relink, {
    image: ({ href, text }) => `<img src="${escaped(relink(href))}" alt="${escaped(text)}" />`,
  });
  const inside = sections.map(({ anchor, text }) => `<li>${link(`#${anchor}`, text)}</li>`);
  const pages = manualPages.map((page) =>
    page.path === path
      ? `<li aria-current="page"><b>${escaped(title)}</b><ul>${inside.join("")}</ul></li>`
      : `<li>${link(linkTo(page.path), page.title)}</li>`,
  );
  return {
    kind: "manual",
    title: titled(title),
    description: firstSentence,
    main: html,
    sidebar: `<nav aria-label="Manual"><ul>\n${pages.join("\n")}\n</ul></nav>`,
  };
}

/**
 * @param {string} path
 * @param {string} html
 * @returns {Page}
 */
function pageOfPath(path, html) {
  const main = `<h1>${escaped(path).replaceAll("/", "/<wbr>")}</h1>\n${html}`;
  return { kind: "source", title: titled(posix.basename(path)), description: path, main };
}

/** @param {string} path */
export const sourcePage = (path) => pageOfPath(path, listing(path, read(path)));

/**
 * Unity's .meta files are left out, with whatever is hidden or installed.
 * @param {string} path
 * @param {LinkTo} linkTo
 */
export function folderPage(path, linkTo) {
  const rows = readdirSync(join(root, path), { withFileTypes: true })
    .filter(({ name }) => !/^\.|\.meta$|^node_modules$/.test(name))
    .map((entry) => {
      const label = entry.isDirectory() ? `${entry.name}/` : entry.name;
      return `<li>${link(linkTo(`${path}/${entry.name}`), label)}</li>`;
    });
  return pageOfPath(`${path}/`, `<ul>\n${rows.join("\n")}\n</ul>`);
}
