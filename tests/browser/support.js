// Opens the built page in real Chromium, and runs the native build of the same commit.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

import { wordsOfQuery } from "../../src/platform/browser/page/link.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, any>} Telemetry */

const root = fileURLToPath(new URL("../..", import.meta.url));
export const pageFile = join(root, "build-web/endless-aisle.html");
export const pageUrl = pathToFileURL(pageFile).href;
const nativeProgram = process.env.AISLE_NATIVE ?? join(root, "build/warehouse");

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

/**
 * Opens the page, with storage of its own. Once `visit` is done, the console must have shown no
 * error and no WebGL complaint, and the page must have asked for nothing but itself.
 * @template Result
 * @param {string} query
 * @param {import("playwright-core").BrowserContextOptions & {before?: () => void, url?: string}} options
 * @param {(page: Page) => Promise<Result>} visit
 */
export async function withPage(query, { before, url = pageUrl, ...options }, visit) {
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
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await context.close();
  }
}

/**
 * Waits for a frame whose telemetry passes, and returns that.
 * @param {Page} page
 * @param {(line: Telemetry) => unknown} [passes]
 * @returns {Promise<Telemetry>}
 */
export async function until(page, passes = () => true) {
  for (const deadline = Date.now() + 60_000; ; await page.waitForTimeout(50)) {
    const { telemetry, finished } = await page.evaluate(() => ({ ...window.endlessAisle }));
    if (telemetry && passes(telemetry)) return telemetry;
    if (finished || Date.now() > deadline) {
      const words = finished ? await page.innerText("main") : "";
      assert.fail(`never ${passes}; last ${JSON.stringify(telemetry)} ${words}`);
    }
  }
}

/**
 * Lets that many more frames pass. The HUD takes one press or release in each.
 * @param {Page} page
 * @param {number} count
 */
export async function frames(page, count) {
  const { frame } = await until(page);
  return until(page, (line) => line.frame >= frame + count);
}

/** @param {Page} page */
export async function untilFinished(page) {
  await page.waitForFunction(() => window.endlessAisle?.finished);
}

/** @typedef {{last: Telemetry, picture: PNG}} Run */

/**
 * A scripted run in the browser.
 * @param {string} query
 * @returns {Promise<Run>}
 */
export function runInBrowser(query) {
  return withPage(query, {}, async (page) => {
    await untilFinished(page);
    const last = await until(page);
    const { url, error } = await page.locator("canvas").evaluate((element) => {
      const canvas = /** @type {HTMLCanvasElement} */ (element);
      return { url: canvas.toDataURL(), error: canvas.getContext("webgl2")?.getError() };
    });
    assert.equal(error, 0, "a WebGL error");
    return { last, picture: PNG.sync.read(Buffer.from(url.split(",")[1], "base64")) };
  });
}

/**
 * The same run in the native program.
 * @param {string} query
 * @returns {Run}
 */
export function runNatively(query) {
  const folder = mkdtempSync(join(tmpdir(), "endless-aisle-"));
  try {
    const file = join(folder, "last.png");
    const words = [...wordsOfQuery(query), "--screenshot", file, "--telemetry", "-"];
    const lines = execFileSync(nativeProgram, words, { encoding: "utf8" }).trim().split("\n");
    return {
      last: JSON.parse(lines[lines.length - 1]),
      picture: PNG.sync.read(readFileSync(file)),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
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
