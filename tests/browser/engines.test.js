// What a first visit does, in each of the three browser engines.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { engines } from "./engines.js";
import {
  assertBelow,
  assertSameRun,
  changedShare,
  finishedRun,
  frames,
  pageUrl,
  runNatively,
  until,
  untilStill,
} from "./support.js";

const farFlight =
  "size=320x180&hide=hud,exhibits&quality=low&" +
  "at=1e20,1e20&fly=480&threshold=40&frames=8&ticks-per-frame=15";

for (const [name, launch] of Object.entries(engines)) {
  describe(name, () => {
    /** @type {import("./engines.js").Tab} */
    let tab;
    before(async () => void (tab = await launch()));
    after(() => tab?.close());

    test("the default page flies, and R turns rebasing off", async () => {
      await tab.goto(pageUrl);
      const start = await until(tab, (line) => line.error_px !== null);
      assert.equal(start.mode, "floating");
      assertBelow(start.error_px, 0.01, "the error with rebasing");

      await tab.key("w", true);
      const flown = await until(tab, (line) => line.odometer_m > 2);
      await tab.key("w", false);
      assertBelow(Number(flown.world[2]), Number(start.world[2]) - 1, "Z, having flown ahead");

      await tab.key("r", true);
      await tab.key("r", false);
      await until(tab, (line) => line.mode === "off" && line.error_px > 0.01);
    });

    test("a press on the scene lets the mouse look", async () => {
      const { width, height } = await tab.evaluate(() => ({
        width: innerWidth,
        height: innerHeight,
      }));
      const start = await untilStill(tab);
      await tab.moveMouse(Math.round(width * 0.3), Math.round(height * 0.6));
      await tab.button(true);
      await frames(tab, 3);
      await tab.moveMouse(Math.round(width * 0.3) + 200, Math.round(height * 0.6));
      await tab.button(false);
      await tab.key("w", true);
      const { world } = await until(tab, (line) => line.odometer_m > start.odometer_m + 4);
      await tab.key("w", false);
      assertBelow(Number(start.world[0]) + 0.5, Number(world[0]), "X, having turned right");
    });

    test("a flight at 1e20 m ends as it does natively", async (t) => {
      await tab.goto(`${pageUrl}?${farFlight}`);
      const run = await finishedRun(tab);
      assert.ok(run.last.shifts >= 20);
      t.diagnostic(assertSameRun(run, runNatively(farFlight)));
    });

    test("the shift figure shows the warehouse from above, as it does natively", async (t) => {
      const figure = "size=480x340&hide=exhibits&quality=low&frames=2&figure=shift&slider=";
      await tab.goto(`${pageUrl}?${figure}0.7`);
      const { picture } = await finishedRun(tab);
      // The two views of the warehouse fill a sixth of the picture, and have a flight's limit.
      const limit = 0.03 / 6;
      const [same, other] = ["0.7", "0.3"].map((slider) =>
        changedShare(picture, runNatively(figure + slider).picture, 24),
      );
      t.diagnostic(`pixels that differ: ${same}; from an earlier step: ${other}`);
      assertBelow(same, limit, "pixels that differ");
      assertBelow(2 * limit, other, "the tolerance, against a wrong picture");
    });
  });
}
