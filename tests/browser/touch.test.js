// A phone, worked by touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  centreOf,
  controlsOf,
  onScene,
  scrollLabTo,
  smallScreen,
  storedNames,
  tap,
} from "./controls.js";
import { poseAsGpu } from "./gpu.js";
import { assertBelow, frames, touchScreenOf, until, withPage } from "./support.js";

const quick = "quality=low";
const phone = { viewport: smallScreen, hasTouch: true, isMobile: true };

test("fingers look, fly, boost and press buttons", () =>
  withPage(quick, phone, async (page) => {
    const fingers = await touchScreenOf(page);
    const { x, y } = await centreOf(page, "Fly");
    await fingers("touchStart", [x, y], [onScene.x - 60, onScene.y]);
    await fingers("touchMove", [x, y - 40], [onScene.x + 50, onScene.y]);
    const { world } = await until(page, (line) => line.odometer_m > 3);
    assertBelow(3e5 + 1, Number(world[0]), "X, having turned right");
    assertBelow(Number(world[2]), 3e5 - 1, "Z, having flown ahead");
    await fingers("touchEnd");

    const boost = await centreOf(page, "Boost");
    await fingers("touchStart", [boost.x, boost.y]);
    await until(page, (line) => line.shifts > 0);
    await fingers("touchEnd");
    await tap(page, "Rebasing");
    await until(page, (line) => line.mode === "off");
    assert.equal(await page.evaluate(() => document.pointerLockElement), null);
  }));

test("where auto is coarse, Rebasing and Compare leave Fly and Boost on a phone", () => {
  const upright = { width: 360, height: 640 };
  const options = { ...phone, viewport: upright, deviceScaleFactor: 3, before: poseAsGpu };
  return withPage("", options, async (page) => {
    await until(page);
    await page.evaluate("gpu.rateHz = 10");
    await until(page, (line) => line.render_scale < 0.5);
    for (const screen of [upright, { width: 740, height: 340 }]) {
      await page.setViewportSize(screen);
      await frames(page, 2);
      for (const button of ["Rebasing", "Rebasing", "Compare", "Compare"]) {
        const { mode, compare } = await until(page);
        await tap(page, button);
        await until(page, (line) => line.mode !== mode || line.compare !== compare);
        const controls = await controlsOf(page);
        assert.ok("Fly" in controls && "Boost" in controls, `${button}, ${screen.width} wide`);
      }
    }
  });
});

test("a hidden HUD can be brought back, and a tap outside a menu closes it", () =>
  withPage(`${quick}&hide=panels`, phone, async (page) => {
    const tapScene = async () => {
      await page.touchscreen.tap(smallScreen.width / 2, smallScreen.height / 4);
      await frames(page, 4);
    };
    await until(page);
    await tapScene();
    await tap(page, "Show HUD");
    await tap(page, "More");
    assert.ok("Lab" in (await controlsOf(page)));
    await tapScene();
    assert.ok(!("Lab" in (await controlsOf(page))));

    await tap(page, "More");
    await tap(page, "Lab");
    await tap(page, "Previous page");
    await scrollLabTo(page, "Hide HUD", "finger");
    await tap(page, "Hide HUD");
    assert.ok(!("Close" in (await controlsOf(page))));
    await tapScene();
    await tap(page, "Show HUD");
    await centreOf(page, "More");
  }));

// A phone pans to the focused element, so that its keyboard does not cover it. No keyboard opens
// here, so this checks that the element lies on the field, and is one that iOS would pan to.
test("the element that a phone keeps above its keyboard lies on the field", () =>
  withPage(`${quick}&open=places`, phone, async (page) => {
    await tap(page, "This place");
    const { x, y } = await centreOf(page, "This place");
    const focused = page.locator("textarea:focus");
    const box = (await focused.boundingBox()) ?? assert.fail("nothing has the focus");
    const field = (await controlsOf(page))["This place"];
    assert.ok(box.x < x && x < box.x + box.width, "across");
    assert.ok(box.y < y && field.y + field.height <= box.y + box.height, "down");
    assert.equal(await focused.evaluate((area) => getComputedStyle(area).opacity), "1");

    // A phone's keyboard sends text and no keys.
    await page.keyboard.insertText("dock");
    await tap(page, "Save");
    assert.deepEqual(await storedNames(page, 1), ["dock"]);
  }));
