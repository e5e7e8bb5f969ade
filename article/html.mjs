// What every page of the site shares.

import { readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** @param {string} path from the repository's root */
export const read = (path) => readFileSync(join(root, path), "utf8");

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} path of a picture, from the repository's root */
export function dataUrl(path) {
  const type = { ".jpg": "jpeg", ".svg": "svg+xml" }[extname(path)] ?? extname(path).slice(1);
  return `data:image/${type};base64,${readFileSync(join(root, path), "base64")}`;
}

/**
 * The title and the description are text, and the rest is HTML.
 * @typedef {object} Page
 * @property {"article" | "manual" | "source"} kind
 * @property {string} title
 * @property {string} description
 * @property {string} main
 * @property {string} [head]
 * @property {string} [sidebar]
 */

/**
 * @param {string} address the page's own, from the top of the site
 * @param {Page} page
 */
export function wholePage(address, page) {
  /** @type {Record<string, string>} */
  const pieces = {
    head: "",
    sidebar: "",
    ...page,
    title: escaped(page.title),
    description: escaped(page.description),
    top: "../".repeat(address.split("/").length - 1),
    icon: dataUrl("packaging/endless-aisle.svg"),
    style: read("article/style.css") + (page.kind === "article" ? "" : read("article/manual.css")),
  };
  return read("article/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => pieces[name]);
}
