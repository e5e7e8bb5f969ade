// The mouse, and the HUD's controls that it works.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PNG } from "pngjs";

import {
  click,
  onScene,
  scrollLabTo,
  smallScreen as viewport,
  storedNames,
  untilAnnounced,
} from "./controls.js";
import { assertBelow, frames, pageUrl, until, withPage } from "./support.js";

const quick = "quality=low";

test("a click takes the mouse and starts the sound", () => {
  const before = () => {
    const original = AudioContext.prototype.createGain;
    AudioContext.prototype.createGain = function () {
      Object.assign(window, { audio: this });
      return original.call(this);
    };
  };
  return withPage(quick, { viewport, before }, async (page) => {
    await until(page);
    await page.mouse.click(onScene.x, onScene.y);
    await page.waitForFunction("document.pointerLockElement && audio.state === 'running'");
    await page
      .locator("canvas")
      .dispatchEvent("pointermove", { pointerType: "mouse", movementX: 800 });
    await page.keyboard.down("w");
    const { world } = await until(page, (line) => line.odometer_m > 2);
    assertBelow(3e5 + 1, Number(world[0]), "X, having turned right");
    await page.keyboard.press("h");
    await page.waitForFunction(() => !document.pointerLockElement);
  });
});

test("the mouse is asked for only inside a click on the scene, and a drag looks if it is refused", () => {
  // This refuses as older Safaris do, with no promise.
  const before = () => {
    Object.assign(window, { askedInside: [] });
    Object.assign(Element.prototype, {
      requestPointerLock: () => void Reflect.get(window, "askedInside").push(window.event?.type),
    });
  };
  return withPage(quick, { viewport, before }, async (page) => {
    await click(page, "Rebasing");
    await click(page, "Rebasing");
    await page.mouse.move(onScene.x - 100, onScene.y);
    await page.mouse.down();
    await page.mouse.move(onScene.x + 50, onScene.y, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.down("w");
    const { world } = await until(page, (line) => line.odometer_m > 6);
    assertBelow(3e5 + 1, Number(world[0]), "X, having turned right");
    assert.deepEqual(await page.evaluate("askedInside"), ["pointerdown"]);
  });
});

test("a click on the scene closes a text field, so that the keys fly again", () =>
  withPage(`${quick}&open=places`, { viewport }, async (page) => {
    await click(page, "This place");
    await page.mouse.click(viewport.width / 2, viewport.height * 0.3);
    await page.waitForFunction(() => document.pointerLockElement);
    await frames(page, 3);
    await page.keyboard.down("w");
    await until(page, (line) => line.odometer_m > 0);
  }));

test("pasted coordinates are gone to, a link leads back, and a saved place outlasts a reload", () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  return withPage(`${quick}&open=places`, { viewport, permissions }, async (page) => {
    await frames(page, 2);
    await page.evaluate(() => navigator.clipboard.writeText("100000000000000000000.25\t2\n-300\n"));
    await click(page, "Go to");
    await page.keyboard.press("Control+v");
    await page.keyboard.press("Enter");
    const { world } = await until(page, (line) => line.world[2] === "-300");
    assert.deepEqual(world, ["100000000000000000000.25", "2", "-300"]);

    await click(page, "This place");
    await page.keyboard.type("far\n");
    await storedNames(page, 1);

    await click(page, "More");
    await click(page, "Copy link");
    await untilAnnounced(page, /Copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${pageUrl}?at=`), link);

    await page.reload();
    assert.notDeepEqual((await frames(page, 2)).world, world);
    await scrollLabTo(page, "Go far", "wheel");
    await click(page, "Go far");
    assert.deepEqual((await until(page)).world, world);

    await page.goto(link);
    assert.deepEqual((await until(page)).world, world);
  });
});

test("a link that the browser will not copy is shown, and is not called copied", () => {
  const before = () => {
    const writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  };
  return withPage(quick, { viewport, before }, async (page) => {
    await click(page, "More");
    await click(page, "Copy link");
    assert.ok((await page.innerText("pre")).startsWith(`${pageUrl}?at=`));
    await untilAnnounced(page, /refused/);
    assert.doesNotMatch((await page.textContent("#announcements")) ?? "", /Copied/);
    await page.getByRole("button", { name: "Back" }).click();
    await page.keyboard.press("r");
    await until(page, (line) => line.mode === "off");
  });
});

test("Ctrl-click types a number into a slider, and does not fly", () =>
  withPage(`${quick}&open=shifting`, { viewport }, async (page) => {
    await frames(page, 2);
    await page.keyboard.down("Control");
    await click(page, "Threshold");
    await page.keyboard.up("Control");
    await page.keyboard.type("16\n");
    assert.equal((await frames(page, 6)).odometer_m, 0);
    await page.keyboard.down("w");
    const { odometer_m } = await until(page, (line) => line.shifts > 0);
    assertBelow(odometer_m, 100, "the way to a shift, which was 300 m");
  }));

test("with storage denied it still runs, and has a picture and full screen", () => {
  const before = () =>
    void Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  return withPage(`${quick}&open=places`, { viewport, before }, async (page) => {
    await frames(page, 2);
    const refusal = page.waitForEvent("console", (line) => line.text().includes("denied"));
    await click(page, "This place");
    await page.keyboard.type("a\n");
    await refusal;

    const download = page.waitForEvent("download");
    await click(page, "Next page");
    await scrollLabTo(page, "Picture", "wheel");
    await click(page, "Picture");
    const picture = PNG.sync.read(readFileSync(await (await download).path()));
    assert.deepEqual([picture.width, picture.height], [viewport.width, viewport.height]);
    assertBelow(100, new Set(picture.data).size, "levels of colour");

    await click(page, "More");
    await click(page, "Full screen");
    await page.waitForFunction(() => document.fullscreenElement);
  });
});
