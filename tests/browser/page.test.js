// It behaves as a page should.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import { PNG } from "pngjs";

import {
  assertBelow,
  changedShare,
  frames,
  pageFile,
  until,
  untilFinished,
  withPage,
} from "./support.js";

/** @param {import("./support.js").Page} page */
const canvasSize = (page) =>
  page
    .locator("canvas")
    .evaluate((canvas) => ["width", "height"].map((side) => Number(canvas.getAttribute(side))));

test("it is one small file that a static host can serve", async (t) => {
  const html = readFileSync(pageFile);
  assertBelow(html.length, 5e6, "bytes");
  let requests = 0;
  const server = createServer((_, response) => {
    requests++;
    response.setHeader("content-type", "text/html").end(html);
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  await withPage("tour", { url: `http://127.0.0.1:${port}/` }, async (page) => {
    await frames(page, 2);
    assert.ok(await page.isHidden("main"));
    assert.match(await page.title(), /Endless Aisle/);
    assert.match((await page.getAttribute("meta[name=description]", "content")) ?? "", /origin/);
    assert.ok(
      await page.locator("img").evaluate((icon) => "naturalWidth" in icon && icon.naturalWidth),
    );
  });
  assert.equal(requests, 1);
});

test("it follows the window's size and density, and rests while hidden", () =>
  withPage(
    "quality=low",
    { viewport: { width: 200, height: 120 }, deviceScaleFactor: 2 },
    async (page) => {
      await until(page);
      assert.deepEqual(await canvasSize(page), [400, 240]);
      await page.setViewportSize({ width: 130, height: 220 });
      await frames(page, 2);
      assert.deepEqual(await canvasSize(page), [260, 440]);

      // A headless tab is never hidden, so this one is only told that it is.
      /** @param {boolean} value */
      const setHidden = (value) =>
        page.evaluate((hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }, value);
      await setHidden(true);
      const { frame } = await until(page);
      await page.evaluate(async () => {
        for (let count = 0; count < 5; count++) await new Promise(requestAnimationFrame);
      });
      assert.equal((await until(page)).frame, frame);
      await setHidden(false);
      await frames(page, 2);
    },
  ));

test("it comes back from a lost context at the same place", () =>
  withPage("at=1e20,1e20&quality=low&hide=hud,exhibits,markers", {}, async (page) => {
    const before = await frames(page, 2);
    const picture = PNG.sync.read(await page.screenshot());
    const switcher = await page.evaluateHandle(() =>
      document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
    await switcher.evaluate((context) => context?.loseContext());
    await page.getByText("reset its graphics").waitFor();
    await switcher.evaluate((context) => context?.restoreContext());

    const after = await frames(page, 3);
    assert.deepEqual(after.world, before.world);
    assertBelow(after.error_px ?? Infinity, 0.01, "the error");
    const changed = changedShare(picture, PNG.sync.read(await page.screenshot()), 8);
    assertBelow(changed, 0.001, "pixels that changed");
  }));

test("a bad link is refused in words, which stay text", () =>
  withPage(`at=${encodeURIComponent("<img src=x>%s")}`, {}, async (page) => {
    await untilFinished(page);
    assert.match(await page.innerText("main"), /link cannot be opened.*--at .<img src=x>%s./s);
    assert.equal(await page.locator("img").count(), 1);
    await page.getByRole("button").click();
    await page.waitForURL((url) => url.search === "");
    await until(page);
  }));

test("?help lists the flags", () =>
  withPage("help", {}, async (page) => {
    await untilFinished(page);
    assert.match(await page.innerText("pre"), /--threshold/);
  }));

test("without WebGL 2 it says so", () =>
  withPage(
    "",
    { before: () => void (HTMLCanvasElement.prototype.getContext = () => null) },
    async (page) => {
      await untilFinished(page);
      assert.match(await page.innerText("main"), /does not offer WebGL 2/);
    },
  ));
