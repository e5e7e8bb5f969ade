// The HUD is drawn on a canvas, so these find its controls by the names that the program reports.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { frames, swipe } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/** Half of an upright phone's 360 by 640, which is the smallest screen that has a HUD. */
export const smallScreen = { width: 180, height: 320 };

/** No control is ever here on that screen, unless a page of the lab or a menu is open. */
export const onScene = { x: 120, y: 130 };

/** @param {Page} page */
export function controlsOf(page) {
  return page.evaluate(() => window.endlessAisle.controls);
}

/**
 * Waits for the control to be in view, and returns its centre in CSS pixels.
 * @param {Page} page
 * @param {string} name
 */
export async function centreOf(page, name) {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    const controls = await controlsOf(page);
    const box = controls[name];
    if (box) {
      const scale = await page.evaluate(
        () => innerWidth / (document.querySelector("canvas")?.width ?? NaN),
      );
      return { x: (box.x + box.width / 2) * scale, y: (box.y + box.height / 2) * scale };
    }
    assert.ok(Date.now() < deadline, `no ${name} among ${Object.keys(controls)}`);
  }
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function click(page, name) {
  const { x, y } = await centreOf(page, name);
  await page.mouse.click(x, y);
  await frames(page, 4);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function tap(page, name) {
  const { x, y } = await centreOf(page, name);
  await page.touchscreen.tap(x, y);
  await frames(page, 4);
}

/**
 * Scrolls the lab's page down until the control is in view and the page has come to rest.
 * @param {Page} page
 * @param {string} name
 * @param {"wheel" | "finger"} by
 */
export async function scrollLabTo(page, name, by) {
  const { y } = await centreOf(page, "Close");
  const grip = [20, y + 50];
  for (let tries = 0, last; tries < 20; tries++) {
    if (by === "wheel") {
      await page.mouse.move(grip[0], grip[1]);
      await page.mouse.wheel(0, 2000);
    } else {
      await swipe(page, grip, [0, -grip[1]]);
    }
    await frames(page, 4);
    const top = (await controlsOf(page))[name]?.y;
    if (top !== undefined && top === last) return;
    last = top;
  }
  assert.fail(`no ${name} among ${Object.keys(await controlsOf(page))}`);
}

/**
 * Waits until a screen reader would be told that.
 * @param {Page | import("playwright-core").Frame} page
 * @param {RegExp} words
 */
export function untilAnnounced(page, words) {
  return page.locator("[aria-live]").getByText(words).waitFor({ state: "attached" });
}

/**
 * Waits until that many places are stored, and returns their names.
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<string[]>}
 */
export async function storedNames(page, count) {
  const places = await page.waitForFunction((wanted) => {
    const stored = JSON.parse(localStorage["endless-aisle/state.json"] ?? "{}").places;
    return stored?.length === wanted && stored;
  }, count);
  return (await places.jsonValue()).map((/** @type {{name: string}} */ place) => place.name);
}
