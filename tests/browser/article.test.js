// The article: its figures, and how it reads on a phone, to a screen reader and without WebGL.

import assert from "node:assert/strict";
import { test } from "node:test";

import { violations } from "./accessibility.js";
import { untilAnnounced } from "./controls.js";
import { frames, pageUrl, swipe, until, withPage } from "./support.js";

const url = new URL("index.html", pageUrl).href;
const phone = { width: 360, height: 640 };

test("the article fits a phone, and passes axe-core in both colour schemes", () =>
  withPage("", { url, viewport: phone }, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);
    const lastCaption = await page.locator("#figure-warehouse figcaption").innerText();
    assert.doesNotMatch(lastCaption, /WASD|\bShift\b|\b[B-Z]\b/, "a phone has no keys");
    assert.deepEqual(await violations(page), []);
    await page.evaluate(() => document.querySelector("img")?.removeAttribute("alt"));
    assert.match((await violations(page)).join(), /dark, image-alt.*light, image-alt/);
  }));

test("on a phone, either way up, a figure that is run keeps its size and is all on screen", () => {
  // The size is the article's doing, so the program need not start.
  const before = () => void (window.self !== window.top && window.stop());
  return withPage("", { url, before }, async (page) => {
    for (const screen of [phone, { width: 740, height: 340 }]) {
      await page.setViewportSize(screen);
      for (const stage of await page.locator(".stage").all()) {
        await stage.evaluate((element) => element.scrollIntoView());
        await page.evaluate(() => scrollBy(0, 100));
        const still = await stage.boundingBox();
        await stage.locator(".run").click();
        const running = await stage.locator("iframe").boundingBox();
        assert.ok(still && running);
        assert.deepEqual([running.width, running.height], [still.width, still.height]);
        // Scrolling stops at whole pixels.
        assert.ok(running.y > -1 && running.y + running.height < screen.height + 1);
      }
    }
  });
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
  await untilAnnounced(frame, /float step is 12.5 cm/);
  return { frame, x, y };
}

test("the wheel and keys scroll the article over a running figure, but for two arrows", () =>
  withPage("", { url, viewport: phone }, async (page) => {
    const { frame } = await runNumberLine(page);
    for (let count = 0; count < 2; count++) await page.keyboard.press("ArrowRight");
    await untilAnnounced(frame, /float step is 25 cm/);
    for (const scroll of [() => page.mouse.wheel(0, 40), () => page.keyboard.press("ArrowDown")]) {
      const before = await page.evaluate(() => scrollY);
      await scroll();
      await page.waitForFunction((top) => scrollY >= top + 30, before);
    }
  }));

test("a swipe up a running figure scrolls the article, and one across it drags", () =>
  withPage("", { url, viewport: phone, hasTouch: true, isMobile: true }, async (page) => {
    const { frame, x, y } = await runNumberLine(page);
    const before = await page.evaluate(() => scrollY);
    await swipe(page, [x, y + 150], [0, -160]);
    await frames(frame, 8);
    assert.ok((await page.evaluate(() => scrollY)) > before + 100);
    assert.match(await frame.locator("#announcements").innerText(), /float step is 12.5 cm/);
    await swipe(page, [x, y], [160, 0]);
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
