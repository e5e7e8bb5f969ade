// Keys and typing, and what someone gets who cannot see the canvas.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  click,
  controlsOf,
  smallScreen as viewport,
  storedNames,
  untilAnnounced,
} from "./controls.js";
import { assertBelow, frames, until, untilStill, withPage } from "./support.js";

const quick = "quality=low";
const permissions = ["clipboard-read", "clipboard-write"];

test("keys fly, R raises the measured error, and the browser keeps its own", () =>
  withPage(`${quick}&at=1000000.37,1000000.29`, {}, async (page) => {
    const start = await until(page);
    assertBelow(start.error_px, 0.01, "the error with rebasing");
    await page.keyboard.press("r");
    await until(page, (line) => line.mode === "off" && line.error_px > 1);
    await page.keyboard.press("r");

    await page.evaluate(() => {
      addEventListener("keydown", (event) => {
        if (event.defaultPrevented) document.title += ` ${event.code}`;
      });
      document.title = "taken:";
    });
    for (const chord of [
      "Control",
      "Control+w",
      "Control+r",
      "Alt+r",
      "Meta+r",
      "F5",
      "F11",
      "F12",
    ]) {
      await page.keyboard.press(chord);
    }
    const still = await frames(page, 3);
    assert.deepEqual([still.mode, still.odometer_m], ["floating", 0]);

    await page.keyboard.down("Shift");
    await page.keyboard.down("w");
    const flown = await until(page, (line) => line.shifts > 0);
    assertBelow(Number(flown.world[2]), Number(start.world[2]) - 250, "Z");
    assert.equal(await page.title(), "taken: KeyW");
  }));

test("a right click stops the flight, and opens no menu that would hide a key's release", () =>
  withPage(quick, {}, async (page) => {
    await until(page);
    await page.keyboard.down("w");
    await until(page, (line) => line.odometer_m > 0);
    await page.evaluate(() => {
      addEventListener("contextmenu", (event) => (document.title = `${event.defaultPrevented}`));
    });
    await page.mouse.click(180, 90, { button: "right" });
    assert.equal(await page.title(), "true");
    await untilStill(page);
  }));

test("Tab opens and closes the lab, and still lets the focus leave", () =>
  withPage(quick, { viewport }, async (page) => {
    await until(page);
    // These links stand in for the browser's own controls, which a headless one lacks.
    await page.evaluate(() => {
      const link = (/** @type {string} */ id) =>
        Object.assign(document.createElement("a"), { id, href: "#" });
      document.body.prepend(link("before"));
      document.body.append(link("after"));
    });
    /** @param {string} key */
    const press = async (key) => {
      await page.keyboard.press(key);
      await frames(page, 3);
      const focus = await page.evaluate(
        () => document.activeElement?.id || document.activeElement?.localName,
      );
      return `${focus}, lab ${"Close" in (await controlsOf(page)) ? "open" : "shut"}`;
    };
    assert.equal(await press("Tab"), "canvas, lab open");
    assert.equal(await press("Tab"), "canvas, lab shut");
    assert.equal(await press("Tab"), "after, lab shut");

    await page.focus("canvas");
    await page.keyboard.press("o");
    assert.equal(await press("Tab"), "canvas, lab open");
    assert.equal(await press("Shift+Tab"), "before, lab open");
  }));

test("in a field, Tab and Shift+Tab go from field to field however often they are pressed", () =>
  withPage(`${quick}&open=places`, { viewport }, async (page) => {
    await click(page, "Go to");
    for (const key of ["Tab", "Shift+Tab", "Tab"]) {
      await page.keyboard.press(key);
      await frames(page, 4);
    }
    await page.keyboard.type("next\n");
    assert.deepEqual(await storedNames(page, 1), ["next"]);
  }));

test("a screen reader hears the mode, the shifts and the tour's captions, each once", () =>
  withPage(`${quick}&threshold=16&fly=20`, {}, async (page) => {
    await untilAnnounced(page, /Floating origin/);
    const modeText = await page
      .getByText("Floating origin.", { exact: true })
      .evaluateHandle((line) => line.firstChild);
    await untilAnnounced(page, /Shifts: [1-9]/);
    assert.ok(await modeText.evaluate((text) => text?.isConnected), "the mode was said again");
    await page.keyboard.press("r");
    await untilAnnounced(page, /Plain floats/);
    await page.keyboard.press("t");
    await untilAnnounced(page, /.{60}/);
  }));

test("in a place's name", (t) =>
  withPage(`${quick}&open=places`, { viewport, permissions }, async (page) => {
    await t.test("an emoji is stored whole, whether typed, pasted or deleted", async () => {
      await click(page, "This place");
      await page.keyboard.type("r 1");
      await page.keyboard.insertText("倉庫👩‍🚀");
      // Windows types an emoji as its two UTF-16 units, one after the other.
      await page.locator("textarea").evaluate((/** @type {HTMLTextAreaElement} */ area) => {
        for (const unit of "📦".split("")) {
          area.value += unit;
          area.dispatchEvent(new Event("input"));
        }
      });
      await page.keyboard.insertText("🚀");
      await page.keyboard.press("Backspace");
      await page.keyboard.press("Enter");
      await storedNames(page, 1);

      await page.evaluate(() => navigator.clipboard.writeText("far 🚀🇳🇴"));
      await click(page, "This place");
      await page.keyboard.press("Control+v");
      await page.keyboard.press("Enter");
      assert.deepEqual((await storedNames(page, 2)).sort(), ["far 🚀🇳🇴", "r 1倉庫👩‍🚀📦"]);
    });

    await t.test("Ctrl+A selects all, with Caps Lock on and on any layout", async () => {
      const device = await page.context().newCDPSession(page);
      const layouts = [
        { name: "caps", key: "A", code: "KeyA" },
        { name: "azerty", key: "a", code: "KeyQ" },
        { name: "russian", key: "ф", code: "KeyA" },
      ];
      let count = 2;
      for (const { name, key, code } of layouts) {
        await click(page, "This place");
        await page.keyboard.type("x");
        const control = 2;
        for (const type of /** @type {const} */ (["rawKeyDown", "keyUp"])) {
          await device.send("Input.dispatchKeyEvent", { type, key, code, modifiers: control });
        }
        await page.keyboard.type(`${name}\n`);
        assert.ok((await storedNames(page, ++count)).includes(name), name);
      }
    });
  }));
