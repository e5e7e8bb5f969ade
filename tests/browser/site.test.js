// The folder that people host: the article, the demo and the manual, with nothing else at hand.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { followLinks } from "../../article/links.mjs";
import { violations } from "./accessibility.js";
import { pageFile, withPage } from "./support.js";

const site = dirname(pageFile);

/** @param {import("node:test").TestContext} t */
function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "endless-aisle-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("served alone, every link and anchor leads somewhere, and every file is led to", async (t) => {
  const { files, links, dead } = await followLinks(site);
  t.diagnostic(`${links} links to ${files.length} files`);
  assert.deepEqual(dead, []);
  const hosted = readdirSync(site, { recursive: true, withFileTypes: true });
  assert.equal(hosted.filter((entry) => entry.isFile()).length, files.length);
  for (const name of readdirSync(new URL("../../docs", import.meta.url))) {
    if (!name.endsWith(".md") || name === "technique.md") continue;
    assert.ok(files.includes(`docs/${name.replace(/md$/, "html")}`), name);
  }
});

test("that check notices a missing file, a missing anchor and a way out of the folder", async (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, "index.html"), '<a href="a.html#here"></a><a href="a.html#gone"></a>');
  writeFileSync(join(folder, "a.html"), '<p id="here"><img src="b.png"><a href="../a.html"></a>');
  assert.deepEqual((await followLinks(folder)).dead, [
    "index.html: a.html#gone: no such anchor",
    "a.html: b.png: no such file",
    "a.html: ../a.html: no such file",
  ]);
});

test("from a copy on disk, the article leads to a section of the manual", (t) => {
  const folder = scratchFolder(t);
  cpSync(site, folder, { recursive: true });
  const url = pathToFileURL(join(folder, "index.html")).href;
  return withPage("", { url, expectedFault: /requested file:.*\/pictures\// }, async (page) => {
    await page.locator('main a[href^="docs/"][href*="#"]').first().click();
    await page.waitForURL(/docs\/.*#/);
    const heading = await page.locator(":target").boundingBox();
    assert.ok(heading && Math.abs(heading.y) < 1, "the section is at the top of the window");
  });
});

test("the manual fits a phone, colours its code, and passes axe-core in both schemes", () => {
  const viewport = { width: 360, height: 640 };
  const url = pathToFileURL(join(site, "docs/index.html")).href;
  const expectedFault = /requested file:.*\/pictures\//;
  return withPage("", { url, viewport, expectedFault }, async (page) => {
    const open = (/** @type {string} */ address) => page.goto(new URL(address, url).href);
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    for (const address of readdirSync(join(site, "docs"))) {
      if (!address.endsWith(".html")) continue;
      await open(address);
      assert.equal(await width(), viewport.width, address);
    }
    for (const address of ["stored-forms.html", "../source/src/sim/rebaser.hpp.html"]) {
      await open(address);
      assert.equal(await width(), viewport.width, address);
      const colours = await page.$$eval("pre span", (spans) =>
        spans.map((span) => getComputedStyle(span).color),
      );
      assert.ok(new Set(colours).size >= 3, address);
      assert.deepEqual(await violations(page), [], address);
    }
  });
});
