// It behaves as a page should.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PNG } from "pngjs";

import { untilAnnounced } from "./controls.js";
import {
  animationFrames,
  assertBelow,
  changedShare,
  frames,
  pageFile,
  serve,
  until,
  untilFinished,
  withPage,
} from "./support.js";

/** @param {import("./support.js").Page} page */
const canvasSize = (page) =>
  page
    .locator("canvas")
    .evaluate((canvas) => ["width", "height"].map((side) => Number(canvas.getAttribute(side))));

test("it is one small file that a static host can serve, and asks for the faster GPU", async (t) => {
  const html = readFileSync(pageFile);
  assertBelow(html.length, 5e6, "bytes");
  let requests = 0;
  const url = await serve(t, () => {
    requests++;
    return html;
  });

  await withPage("tour", { url }, async (page) => {
    await frames(page, 2);
    const attributes = await page.evaluate(() =>
      document.querySelector("canvas")?.getContext("webgl2")?.getContextAttributes(),
    );
    assert.equal(attributes?.powerPreference, "high-performance");
    assert.ok(await page.isHidden("main"));
    assert.match(await page.title(), /Endless Aisle/);
    assert.match((await page.getAttribute("meta[name=description]", "content")) ?? "", /origin/);
    assert.ok(
      await page.locator("#icon").evaluate((icon) => "naturalWidth" in icon && icon.naturalWidth),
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
      await animationFrames(page, 5);
      assert.equal((await until(page)).frame, frame);
      await setHidden(false);
      await frames(page, 2);
    },
  ));

test("it comes back from a lost context at the same place", () =>
  withPage("at=1e20,1e20&quality=low&hide=hud,exhibits,markers,drift", {}, async (page) => {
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

test("the idle view sways, unless the system asks for less motion and the link does not", async () => {
  /**
   * The share of the picture that changes in half a second.
   * @param {"reduce" | "no-preference"} reducedMotion
   * @param {string} [flags]
   */
  const motion = (reducedMotion, flags = "") =>
    withPage(`quality=low&hide=hud,exhibits,markers&${flags}`, { reducedMotion }, async (page) => {
      await until(page);
      const first = PNG.sync.read(await page.screenshot());
      const { tick, world } = await until(page);
      assert.deepEqual((await until(page, (line) => line.tick > tick + 30)).world, world);
      return changedShare(first, PNG.sync.read(await page.screenshot()), 8);
    });
  assert.equal(await motion("reduce"), 0);
  // The view moves by about half a pixel in that time, which changes every edge.
  assertBelow(0.01, await motion("no-preference"), "pixels that the sway changes");
  assertBelow(0.01, await motion("reduce", "show=drift"), "pixels that show=drift changes");
});

test("a bad link is refused in words, which stay text, and then runs without that one value", () => {
  const rest = "at=1e20,1e20&quality=low&mode=off";
  return withPage(`${rest}&fov=${encodeURIComponent("<img src=x>%s")}`, {}, async (page) => {
    await untilFinished(page);
    assert.match(
      await page.innerText("main"),
      /link cannot be opened\.\s+fov .<img src=x>%s.*Example: \?fov=\d+/s,
    );
    assert.equal(await page.locator("main img").count(), 1);

    await page.getByRole("button").click();
    await page.waitForURL((url) => !url.search.includes("fov"));
    const { mode, world } = await until(page);
    assert.deepEqual([mode, Number(world[0])], ["off", 1e20]);
  });
});

test("a link with names that it does not know runs, and suggests the nearest", () =>
  withPage("quality=low&outlines=1&v=2&_gl=1&treshold=100&mode=off", {}, async (page) => {
    await untilAnnounced(page, /"treshold".*Did you mean "threshold=100"/);
    await untilAnnounced(page, /"v"/);
    assert.equal((await until(page)).mode, "off");
  }));

test("another script's error does not stop it, and one of its own is shown", () =>
  withPage("quality=low", { expectedFault: /ours/ }, async (page) => {
    await until(page);
    await page.addScriptTag({ content: "Promise.reject('not ours'); throw new Error('not ours')" });
    await frames(page, 3);
    assert.ok(await page.isHidden("main"));

    await page.evaluate(() => {
      WebGL2RenderingContext.prototype.viewport = () => {
        throw new Error("ours");
      };
    });
    await untilFinished(page);
    assert.match(await page.innerText("main"), /cannot run\.\s+Error: ours/);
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
