// Builds all of the site but the demo: the article, the manual, and every file of the repository
// that they link to. Links are relative and name a file, so they also work from file://.
//
//   node build.mjs FOLDER

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";

import { articlePage, articleSource } from "./article.mjs";
import { root, wholePage } from "./html.mjs";
import { contentsPage, folderPage, manualPages, markdownPage, sourcePage } from "./manual.mjs";

const site = process.argv[2];

/** The files of the repository that the site must have. Each link adds to them. */
const wanted = new Set(manualPages.map(({ path }) => path));

/** @param {string} path */
const isPicture = (path) => /\.(gif|ico|jpg|png|svg|webp)$/.test(path);

/**
 * Where a file of the repository is on the site. Many hosts hide a name that starts with a dot.
 * @param {string} path
 */
function addressOf(path) {
  if (path === articleSource) return "index.html";
  if (manualPages.some((page) => page.path === path)) {
    return `docs/${posix.basename(path, ".md").toLowerCase()}.html`;
  }
  const shown = path.replace(/(?<=^|\/)\./g, "");
  return isPicture(path) ? shown : `source/${shown}.html`;
}

/**
 * A link to a file that does not exist is left as a dead link, for links.mjs to report.
 * @param {string} address of the page that has the links
 * @returns {import("./manual.mjs").LinkTo}
 */
const linksFrom = (address) => (path) => {
  if (!path.startsWith("..") && existsSync(join(root, path))) wanted.add(path);
  return encodeURI(posix.relative(posix.dirname(address), addressOf(path)));
};

/** @param {string} path */
function pageOf(path) {
  const linkTo = linksFrom(addressOf(path));
  /** @param {string} href as the Markdown has it */
  const relink = (href) =>
    href.replace(/^[^#]*/, (file) =>
      linkTo(posix.join(posix.dirname(path), decodeURI(file)).replace(/\/$/, "")),
    );
  if (path === articleSource) return articlePage(relink);
  if (path.endsWith(".md")) return markdownPage(path, linkTo, relink);
  return statSync(join(root, path)).isDirectory() ? folderPage(path, linkTo) : sourcePage(path);
}

/**
 * @param {string} address
 * @param {string | Buffer} contents
 */
function write(address, contents) {
  mkdirSync(dirname(join(site, address)), { recursive: true });
  writeFileSync(join(site, address), contents);
}

const contentsAddress = "docs/index.html";
write(contentsAddress, wholePage(contentsAddress, contentsPage(linksFrom(contentsAddress))));
for (const path of wanted) {
  const address = addressOf(path);
  write(
    address,
    isPicture(path) ? readFileSync(join(root, path)) : wholePage(address, pageOf(path)),
  );
}
