// Serves a folder as a static host would, and follows every link and anchor in it.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** The site is served below the top of its host, as on GitHub Pages. */
const prefix = "/project/";

/**
 * Like many hosts, it has no index for a folder, and hides a name that starts with a dot.
 * @param {string} folder
 */
export async function serveFolder(folder) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURI(new URL(request.url ?? "", "http://127.0.0.1").pathname);
      if (!path.startsWith(prefix) || path.includes("/.")) throw new Error("not served");
      const contents = await readFile(join(folder, path.slice(prefix.length)));
      const type = { ".html": "text/html", ".svg": "image/svg+xml" }[extname(path)];
      response.setHeader("content-type", type ?? "application/octet-stream").end(contents);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${prefix}`, close };
}

/**
 * The values of an attribute. Code that a page shows has its < escaped, so it is not mistaken.
 * @param {string} html
 * @param {string} name
 */
function attributes(html, name) {
  const markup = html.replace(/<script.*?<\/script>/gs, "");
  const found = markup.matchAll(new RegExp(`<\\w[^<>]*? (?:${name})="([^"]*)"`, "g"));
  return [...found].map(([, value]) => value.replace(/&(amp|#38);/g, "&"));
}

/**
 * Starts at index.html. A link to another site is not followed.
 * @param {string} folder
 * @returns {Promise<{files: string[], links: number, dead: string[]}>}
 */
export async function followLinks(folder) {
  const { url, close } = await serveFolder(folder);
  /** The anchors of each file, or null if there is no such file. @type {Map<string, string[]?>} */
  const anchors = new Map();
  const links = [{ from: "", href: "index.html" }];
  const dead = [];
  try {
    for (const { from, href } of links) {
      const target = new URL(href, url + from);
      const file = target.href.replace(url, "").replace(/[?#].*/, "");
      if (!anchors.has(file) && target.href.startsWith(url)) {
        const response = await fetch(target);
        const text = await response.text();
        const html = file.endsWith(".html") ? text : "";
        anchors.set(file, response.ok ? attributes(html, "id") : null);
        const inside = attributes(html, "href|src").filter((to) => !/^(https?|data):/.test(to));
        links.push(...inside.map((to) => ({ from: file, href: to })));
      }
      const anchor = decodeURIComponent(target.hash.slice(1));
      const known = anchors.get(file);
      if (!known) dead.push(`${from}: ${href}: no such file`);
      else if (anchor && !known.includes(anchor)) dead.push(`${from}: ${href}: no such anchor`);
    }
  } finally {
    close();
  }
  return { files: [...anchors.keys()], links: links.length, dead };
}
