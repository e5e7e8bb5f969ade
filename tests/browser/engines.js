// Drives Debian's Chromium, Firefox and WebKit in one way. Playwright, which the other tests use,
// supports only its own builds of the last two.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { findProgram } from "./support.js";

/**
 * One browser with one tab. Positions are in CSS pixels.
 * @typedef {object} Tab
 * @property {(url: string) => Promise<unknown>} goto
 * @property {<Result>(script: () => Result) => Promise<Result>} evaluate
 * @property {(key: "r" | "w", down: boolean) => Promise<unknown>} key
 * @property {(x: number, y: number) => Promise<unknown>} moveMouse
 * @property {(down: boolean) => Promise<unknown>} button
 * @property {() => Promise<unknown>} close
 */

/** Small, since every pixel is drawn in software. */
const viewport = { width: 480, height: 270 };

/**
 * @param {import("puppeteer-core").LaunchOptions} options
 * @returns {Promise<Tab>}
 */
async function launchWithPuppeteer(options) {
  const browser = await puppeteer.launch({ defaultViewport: viewport, ...options });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    key: (key, down) => (down ? page.keyboard.down(key) : page.keyboard.up(key)),
    moveMouse: (x, y) => page.mouse.move(x, y),
    button: (down) => (down ? page.mouse.down() : page.mouse.up()),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * WebKitGTK's MiniBrowser, through the WebDriver protocol.
 * @returns {Promise<Tab>}
 */
async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], {
    stdio: "ignore",
  });
  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  const ask = async (method, path, body) => {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };

  let session = "";
  try {
    while (!(await ask("GET", "/status").catch(() => false))) {
      assert.equal(driver.exitCode ?? driver.signalCode, null, "WebKitWebDriver has ended");
      await sleep(50);
    }
    session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }

  /**
   * @param {"key" | "pointer"} type
   * @param {object} action
   */
  const act = (type, action) =>
    ask("POST", `${session}/actions`, { actions: [{ type, id: type, actions: [action] }] });
  return {
    goto: (url) => ask("POST", `${session}/url`, { url }),
    evaluate: (script) =>
      ask("POST", `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
    key: (value, down) => act("key", { type: down ? "keyDown" : "keyUp", value }),
    moveMouse: (x, y) => act("pointer", { type: "pointerMove", x, y }),
    button: (down) => act("pointer", { type: down ? "pointerDown" : "pointerUp", button: 0 }),
    close: () => ask("DELETE", session).finally(() => driver.kill()),
  };
}

/** @type {Record<string, () => Promise<Tab>>} */
export const engines = {
  Chromium: () =>
    launchWithPuppeteer({
      executablePath: findProgram("CHROMIUM", "chromium"),
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        // Chromium will not start as root with its sandbox on.
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    }),
  Firefox: () =>
    launchWithPuppeteer({
      browser: "firefox",
      executablePath: findProgram("FIREFOX", "firefox-esr"),
      headless: false, // Headless, it has no WebGL.
      // The first allows a software renderer. The second keeps Firefox from calling home.
      extraPrefsFirefox: { "webgl.force-enabled": true, "network.dns.disabled": true },
    }),
  WebKit: launchWebKit,
};
