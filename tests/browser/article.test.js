// The article: its figures, and how it reads on a phone, to a screen reader and without WebGL.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { untilAnnounced } from "./controls.js";
import { frames, pageUrl, touchScreenOf, until, withPage } from "./support.js";

const url = new URL("index.html", pageUrl).href;
const phone = { width: 360, height: 640 };

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<string[]>}
 */
async function violations(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const results = await page.evaluate("axe.run()");
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 80)}`);
}

test("the article fits a phone, and passes axe-core in both colour schemes", async () => {
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await withPage("", { url, viewport: phone, colorScheme }, async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);
      assert.deepEqual(await violations(page), []);
      await page.evaluate(() => document.querySelector("img")?.removeAttribute("alt"));
      assert.match((await violations(page)).join(), /image-alt/);
    });
  }
});

test("each figure becomes the real program when it is clicked, and only one runs", () =>
  withPage("", { url, viewport: phone }, async (page) => {
    const figures = await page.locator("figure").all();
    assert.equal(figures.length, 7);
    assert.equal(page.frames().length, 1);
    for (const figure of figures) {
      const id = await figure.getAttribute("id");
      assert.equal(await figure.locator(`figcaption a[href="#${id}"]`).count(), 1);
      await figure.getByRole("link", { name: "Run figure" }).click();
      const frame = await (await figure.locator("iframe").elementHandle())?.contentFrame();
      assert.ok(frame);
      await frame.waitForURL(/endless-aisle\.html/);
      await until(frame);
      assert.equal(await page.locator("iframe").count(), 1);
    }
    await page.getByRole("button", { name: "Stop" }).click();
    assert.equal(await page.locator("iframe").count(), 0);
    assert.equal(await page.locator(".still:visible").count(), figures.length);
  }));

/**
 * Runs the number line by trying to drag its still, as a reader would.
 * @param {import("playwright-core").Page} page
 */
async function runNumberLine(page) {
  const figure = page.locator("#figure-number-line");
  await figure.evaluate((element) => element.scrollIntoView());
  const box = (await figure.locator(".stage").boundingBox()) ?? assert.fail("it is not in view");
  const [x, y] = [box.x + box.width / 2, box.y + 150];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y, { steps: 4 });
  await page.mouse.up();
  const frame = await (await figure.locator("iframe").elementHandle())?.contentFrame();
  assert.ok(frame);
  await untilAnnounced(frame, /floats are 12.5 cm apart/);
  return { frame, x, y };
}

test("the wheel and keys scroll the article over a running figure, but for two arrows", () =>
  withPage("", { url, viewport: phone }, async (page) => {
    const { frame } = await runNumberLine(page);
    for (let count = 0; count < 2; count++) await page.keyboard.press("ArrowRight");
    await untilAnnounced(frame, /floats are 25 cm apart/);
    for (const scroll of [() => page.mouse.wheel(0, 40), () => page.keyboard.press("ArrowDown")]) {
      const before = await page.evaluate(() => scrollY);
      await scroll();
      await page.waitForFunction((top) => scrollY >= top + 30, before);
    }
  }));

test("a swipe up a running figure scrolls the article, and one across it drags", () =>
  withPage("", { url, viewport: phone, hasTouch: true, isMobile: true }, async (page) => {
    const { frame, x, y } = await runNumberLine(page);
    const fingers = await touchScreenOf(page);
    /** @param {(moved: number) => number[]} path */
    const swipe = async (path) => {
      await fingers("touchStart", path(0));
      for (let moved = 20; moved <= 160; moved += 20) await fingers("touchMove", path(moved));
      await page.waitForTimeout(200); // A finger that lifts at once flings the page on.
      await fingers("touchEnd");
      await frames(frame, 8);
    };
    const before = await page.evaluate(() => scrollY);
    await swipe((moved) => [x, y + 150 - moved]);
    assert.ok((await page.evaluate(() => scrollY)) > before + 100);
    assert.match(await frame.locator("#announcements").innerText(), /floats are 12.5 cm apart/);
    await swipe((moved) => [x + moved, y]);
    await untilAnnounced(frame, /At 10,000 km from zero/);
  }));

test("without WebGL a figure keeps its still, and says why", () => {
  const before = () => void (HTMLCanvasElement.prototype.getContext = () => null);
  return withPage("", { url, before }, async (page) => {
    await page.getByRole("link", { name: "Run figure 1" }).click();
    assert.match(await page.getByRole("alert").innerText(), /WebGL 2/);
    assert.equal(await page.locator("iframe").count(), 0);
  });
});

test("a link to the article opens the demo only if it has flags", async () => {
  await withPage("utm_source=x&v=2", { url }, async (page) => {
    assert.equal(await page.locator("h1").innerText(), "The floating origin");
  });
  await withPage("mode=off&quality=low", { url }, async (page) => {
    await page.waitForURL(/endless-aisle\.html/);
    assert.equal((await until(page)).mode, "off");
  });
});
