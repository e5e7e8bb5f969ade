// Opens the built page in real Chromium, and runs the native build of the same commit.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, any>} Telemetry */
/**
 * A page, a frame, or another engine's tab.
 * @typedef {{evaluate<Result>(script: () => Result): Promise<Result>}} Scriptable
 */

const root = fileURLToPath(new URL("../..", import.meta.url));
export const pageFile = join(root, "build-web/endless-aisle.html");
export const pageUrl = pathToFileURL(pageFile).href;
const nativeProgram = process.env.AISLE_NATIVE ?? join(root, "build/warehouse");

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * The program that an environment variable names, or else the one of that name on PATH.
 * @param {string} variable
 * @param {string} name
 */
export function findProgram(variable, name) {
  return process.env[variable] ?? execFileSync("which", [name], { encoding: "utf8" }).trim();
}

/**
 * The whole browser builds its own toolbar for each page, which costs more than the demo's start,
 * and its SwiftShader is slower than Mesa. So those two are left to engines.test.js.
 */
function launch() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM_SHELL", "chromium-headless-shell"),
    args: ["--use-angle=gl", "--enable-gpu", "--ignore-gpu-blocklist"],
  });
}

/**
 * Answers every request with that HTML until the test ends, and returns the address.
 * @param {import("node:test").TestContext} t
 * @param {() => string | Buffer} html
 */
export async function serve(t, html) {
  const server = createServer((_, response) => {
    response.setHeader("content-type", "text/html").end(html());
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/**
 * Opens the page, with storage of its own. Once `visit` is done, the console must have shown no
 * error and no WebGL complaint, and the page must have asked for nothing but itself.
 * @template Result
 * @param {string} query
 * @param {import("playwright-core").BrowserContextOptions & {before?: () => void, url?: string, expectedFault?: RegExp}} options
 * @param {(page: Page) => Promise<Result>} visit
 */
export async function withPage(query, { before, url = pageUrl, expectedFault, ...options }, visit) {
  browser ??= launch();
  const context = await (
    await browser
  ).newContext({
    viewport: { width: 360, height: 180 },
    ...options,
  });
  context.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(`${error.error()}`));
  context.on("console", (line) => {
    if (line.type() === "error" || /INVALID_|OUT_OF_MEMORY/.test(line.text())) {
      faults.push(line.text());
    }
  });
  context.on("request", (request) => {
    const own = request.isNavigationRequest() || /^(data|blob):/.test(request.url());
    if (!own) faults.push(`requested ${request.url()}`);
  });
  try {
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(`${url}?${query}`);
    const result = await visit(page);
    assert.deepEqual(
      faults.filter((fault) => !expectedFault?.test(fault)),
      [],
    );
    return result;
  } finally {
    await context.close();
  }
}

/**
 * Waits for a frame whose telemetry passes, and returns that.
 * @param {Scriptable} page
 * @param {(line: Telemetry) => unknown} [passes]
 * @returns {Promise<Telemetry>}
 */
export async function until(page, passes = () => true) {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    const { telemetry, finished } = await page.evaluate(() => ({
      telemetry: window.endlessAisle?.telemetry,
      finished: window.endlessAisle?.finished,
    }));
    if (telemetry && passes(telemetry)) return telemetry;
    if (finished || Date.now() > deadline) {
      const words = await page.evaluate(() => document.querySelector("main")?.innerText);
      assert.fail(`never ${passes}; last ${JSON.stringify(telemetry)} ${words}`);
    }
  }
}

/**
 * Lets that many more frames pass. The HUD takes one press or release in each.
 * @param {Scriptable} page
 * @param {number} count
 */
export async function frames(page, count) {
  const { frame } = await until(page);
  return until(page, (line) => line.frame >= frame + count);
}

/**
 * Waits until the camera has not moved for ten ticks.
 * @param {Scriptable} page
 */
export async function untilStill(page) {
  let moved = await until(page);
  return until(page, (line) => {
    if (line.odometer_m !== moved.odometer_m) moved = line;
    return line.tick > moved.tick + 10;
  });
}

/**
 * Lets the browser paint that many times, whether or not the demo is drawing.
 * @param {Page} page
 * @param {number} count
 */
export function animationFrames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/**
 * Returns a function that puts down, moves or lifts any number of fingers.
 * @param {Page} page
 */
export async function touchScreenOf(page) {
  const device = await page.context().newCDPSession(page);
  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {number[][]} points
   */
  return (type, ...points) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

/**
 * Drags a finger, and rests it before it lifts, so that the page is not flung on.
 * @param {Page} page
 * @param {number[]} from
 * @param {number[]} by
 */
export async function swipe(page, [x, y], [right, down]) {
  const fingers = await touchScreenOf(page);
  await fingers("touchStart", [x, y]);
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await fingers("touchMove", [x + right * part, y + down * part]);
  }
  await sleep(200);
  await fingers("touchEnd");
}

/**
 * Waits until a script in the page returns something true.
 * @param {Scriptable} page
 * @param {() => unknown} script
 */
export async function untilTrue(page, script) {
  for (const deadline = Date.now() + 60_000; !(await page.evaluate(script)); await sleep(50)) {
    assert.ok(Date.now() < deadline, `never ${script}`);
  }
}

/** @param {Scriptable} page */
export function untilFinished(page) {
  return untilTrue(page, () => window.endlessAisle?.finished);
}

/** @typedef {{last: Telemetry, picture: PNG}} Run */

/**
 * Waits for the scripted run that the page is showing.
 * @param {Scriptable} page
 * @returns {Promise<Run>}
 */
export async function finishedRun(page) {
  await untilFinished(page);
  const last = await until(page);
  const { url, error } = await page.evaluate(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    return { url: canvas.toDataURL(), error: canvas.getContext("webgl2")?.getError() };
  });
  assert.equal(error, 0, "a WebGL error");
  return { last, picture: PNG.sync.read(Buffer.from(url.split(",")[1], "base64")) };
}

/**
 * A scripted run always ends the same way, so each is made only once.
 * @template Result
 * @param {(query: string) => Result} run
 */
function remembered(run) {
  const results = new Map();
  /** @type {(query: string) => Result} */
  return (query) => results.get(query) ?? results.set(query, run(query)).get(query);
}

/** A scripted run in Chromium. */
export const runInBrowser = remembered((query) => withPage(query, {}, finishedRun));

/** The same run in the native program. */
export const runNatively = remembered((query) => {
  const folder = mkdtempSync(join(tmpdir(), "endless-aisle-"));
  try {
    const file = join(folder, "last.png");
    const flags = [...new URLSearchParams(query)].map(([name, value]) =>
      value ? `--${name}=${value}` : `--${name}`,
    );
    const words = [...flags, "--screenshot", file, "--telemetry", "-"];
    const lines = execFileSync(nativeProgram, words, { encoding: "utf8" }).trim().split("\n");
    return {
      last: /** @type {Telemetry} */ (JSON.parse(lines[lines.length - 1])),
      picture: PNG.sync.read(readFileSync(file)),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
});

/**
 * Asserts that a run at 320x180, with the HUD and the exhibits hidden, ended with the native
 * build's position, shifts, layout and picture. Returns a line that says how near the picture was.
 * @param {Run} web
 * @param {Run} native
 */
export function assertSameRun(web, native) {
  for (const field of ["world", "engine", "shifts", "tick", "chunk", "chunk_hash"]) {
    assert.deepEqual(web.last[field], native.last[field], field);
  }

  // Two rasterisers pick different pixels along edges, and different mipmaps at a slant. A picture
  // from half a metre away, or a floor in flat colour, changes several times as many as this allows.
  const levels = 24;
  const mostChanged = 0.03;
  const [x, y, z] = native.last.world;
  const aside = runNatively(
    `size=320x180&hide=hud,exhibits&quality=low&frames=2&at=${x},${Number(y) + 0.5},${z}`,
  );
  const [same, other] = [native, aside].map((run) =>
    changedShare(web.picture, run.picture, levels),
  );
  assertBelow(same, mostChanged, "pixels that differ");
  assertBelow(2 * mostChanged, other, "the tolerance, against a wrong picture");
  return `pixels that differ: ${same}; from half a metre higher: ${other}`;
}

/**
 * The share of pixels in which some channel differs by more than `levels`, of 255.
 * @param {PNG} a
 * @param {PNG} b
 * @param {number} levels
 */
export function changedShare(a, b, levels) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let changed = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    const differs = [0, 1, 2].some((c) => Math.abs(a.data[at + c] - b.data[at + c]) > levels);
    if (differs) changed++;
  }
  return changed / (a.width * a.height);
}

/**
 * @param {number} value
 * @param {number} limit
 * @param {string} what
 */
export function assertBelow(value, limit, what) {
  assert.ok(value < limit, `${what}: ${value} is not below ${limit}`);
}
