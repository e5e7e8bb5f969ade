// The page in someone's post, in the iframe that docs/web.md gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  animationFrames,
  assertBelow,
  frames,
  pageFile,
  serve,
  swipe,
  until,
  untilStill,
  untilTrue,
  withPage,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */
/** @typedef {import("playwright-core").Frame} Frame */

const manual = readFileSync(new URL("../../docs/web.md", import.meta.url), "utf8");
const iframe = manual.match(/<iframe .*<\/iframe>/s)?.[0] ?? assert.fail("web.md has no iframe");

/** The demo's iframe covers this point of the window until the post has scrolled 100 pixels. */
const overDemo = { x: 200, y: 130 };

const touch = { hasTouch: true, isMobile: true };

/** Counts, in every frame, what would cost the reader time or memory. */
function countCosts() {
  const costs = { animationFrames: 0, canvasContexts: 0, modules: 0 };
  Object.assign(window, { costs });
  for (const [owner, method, cost] of /** @type {[any, string, keyof costs][]} */ ([
    [window, "requestAnimationFrame", "animationFrames"],
    [HTMLCanvasElement.prototype, "getContext", "canvasContexts"],
    [WebAssembly, "instantiate", "modules"],
  ])) {
    const original = owner[method];
    owner[method] = function (/** @type {unknown[]} */ ...values) {
      costs[cost]++;
      return original.apply(this, values);
    };
  }
}

/**
 * Opens a long post that has the demo, from another origin, near its top.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(post: Page, demo: Frame) => Promise<void>} visit
 */
async function withPost(t, options, visit) {
  const demoUrl = await serve(t, () => readFileSync(pageFile));
  const url = await serve(
    t,
    () => `<!doctype html><meta name="viewport" content="width=device-width">
      <link rel="icon" href="data:,"><a href="#before">before</a>
      ${iframe.replace(/src="[^"]*"/, `src="${demoUrl}?quality=low"`)}
      <a href="#after">after</a><div style="height: 4000px"></div>`,
  );
  const viewport = { width: 400, height: 400 };
  await withPage("", { url, viewport, before: countCosts, ...options }, async (post) => {
    await post.frameLocator("iframe").getByRole("button", { name: "Play" }).waitFor();
    await visit(post, post.frames()[1]);
  });
}

/**
 * Whether the post scrolls when the reader does that. It is then put back.
 * @param {Page} post
 * @param {() => Promise<unknown>} act
 */
async function scrolls(post, act) {
  await act();
  const scrolled = await post.evaluate(async () => {
    for (let left = 15; left > 0 && scrollY === 0; left--) await new Promise(requestAnimationFrame);
    // A smooth scroll would go on after the post was put back.
    for (let last = 0; scrollY !== last; await new Promise(requestAnimationFrame)) {
      last = scrollY;
      await new Promise(requestAnimationFrame);
    }
    return scrollY > 0;
  });
  await post.evaluate(() => scrollTo(0, 0));
  await animationFrames(post, 2);
  return scrolled;
}

/** @param {Page} post */
function wheelScrolls(post) {
  return scrolls(post, async () => {
    await post.mouse.move(overDemo.x + 20, overDemo.y);
    await post.mouse.move(overDemo.x, overDemo.y);
    await post.mouse.wheel(0, 60);
  });
}

/** @param {Page} post */
function swipeScrolls(post) {
  return scrolls(post, () => swipe(post, [overDemo.x, overDemo.y], [0, -60]));
}

/** @param {Page} post */
const focusedText = (post) => post.evaluate(() => document.activeElement?.textContent);

test("in an iframe it is a still, which costs nothing and takes no input", (t) =>
  withPost(t, {}, async (post, demo) => {
    assert.ok(await wheelScrolls(post));
    await post.getByText("before").focus();
    await post.keyboard.press("Tab");
    await post.keyboard.press("Tab");
    assert.equal(await focusedText(post), "after");
    await untilTrue(demo, () => document.images[0].naturalWidth > 0);
    assert.deepEqual(Object.values(await demo.evaluate("costs")), [0, 0, 0]);

    await post.keyboard.press("Shift+Tab");
    await post.keyboard.press("Enter");
    await until(demo);
    assert.ok(Object.values(await demo.evaluate("costs")).every((cost) => cost > 0));
    await post.keyboard.press("r");
    await until(demo, (line) => line.mode === "off");
  }));

test("a click gives it the input, and Escape gives that back", (t) =>
  withPost(t, {}, async (post, demo) => {
    await post.mouse.click(overDemo.x, overDemo.y);
    await until(demo);
    assert.ok(!(await wheelScrolls(post)));
    assert.ok(!(await scrolls(post, () => post.keyboard.press("ArrowDown"))));

    await post.keyboard.down("w");
    await until(demo, (line) => line.odometer_m > 0);
    await post.keyboard.press("Escape");
    assert.ok(await wheelScrolls(post));
    assert.ok(await scrolls(post, () => post.keyboard.press("ArrowDown")));
    await post.keyboard.press("r");
    assert.equal((await untilStill(demo)).mode, "floating");
    await post.keyboard.up("w");

    await post.keyboard.press("Enter");
    await post.keyboard.press("r");
    await until(demo, (line) => line.mode === "off");
    await post.keyboard.press("Escape");

    // One click takes the input back and captures the mouse. A browser ends the capture on Escape
    // without telling the page of the key.
    await post.mouse.click(overDemo.x, overDemo.y);
    await untilTrue(demo, () => document.pointerLockElement !== null);
    await demo.evaluate(() => document.exitPointerLock());
    await demo.getByRole("button", { name: "Play" }).waitFor();
    assert.ok(await wheelScrolls(post));
  }));

test("off screen it draws nothing, and it comes back without the input", (t) =>
  withPost(t, {}, async (post, demo) => {
    await post.mouse.click(overDemo.x, overDemo.y);
    await until(demo);
    await post.evaluate(() => scrollTo(0, 2000));
    await untilTrue(demo, () => !document.querySelector("button")?.hidden);
    const before = [(await until(demo)).frame, await demo.evaluate("costs")];
    await animationFrames(post, 30);
    assert.deepEqual([(await until(demo)).frame, await demo.evaluate("costs")], before);
    assertBelow(0, before[0], "frames drawn on screen");

    await post.evaluate(() => scrollTo(0, 0));
    await frames(demo, 2);
    assert.ok(await wheelScrolls(post));
  }));

test("a swipe scrolls the post until the demo is tapped, and again after a tap outside", (t) =>
  withPost(t, touch, async (post, demo) => {
    assert.ok(await swipeScrolls(post));
    await post.touchscreen.tap(overDemo.x, overDemo.y);
    await until(demo);
    assert.ok(!(await swipeScrolls(post)));
    await post.touchscreen.tap(200, 380);
    await demo.getByRole("button", { name: "Play" }).waitFor();
    assert.ok(await swipeScrolls(post));
  }));

test("on a phone its buttons suit a finger, and it offers full screen and a way out", (t) =>
  withPost(t, { viewport: { width: 360, height: 640 }, ...touch }, async (post, demo) => {
    const play = demo.getByRole("button", { name: "Play" });
    const done = demo.getByRole("button", { name: "Done" });
    await play.tap();
    await frames(demo, 2);
    const { Rebasing } = await demo.evaluate(() => window.endlessAisle.controls);
    assertBelow(24, Rebasing.height, "the least that WCAG asks, against a button's height");

    await demo.getByRole("link", { name: "Full screen" }).tap();
    await untilTrue(demo, () => document.fullscreenElement !== null);
    await done.tap();
    await untilTrue(demo, () => document.fullscreenElement === null);

    await post.setViewportSize({ width: 640, height: 300 });
    await play.tap();
    const [exit, canvas] = [await done.boundingBox(), await demo.locator("canvas").boundingBox()];
    assert.ok(exit && canvas);
    assert.ok(exit.x >= canvas.x + canvas.width && exit.height >= 44, "Done lies beside the HUD");
    assertBelow(canvas.height, 300, "the iframe's height, against the screen's");
    await done.tap();
    assert.ok(await swipeScrolls(post));
  }));
