// Unpacks the program, gives it the link's flags, and runs its frames.

import { hideCover, showCover } from "./cover.js";
import { element } from "./dom.js";
import { Host } from "./host.js";
import { wordsOfQuery } from "./link.js";

const host = new Host();
/** @type {Program | undefined} */
let program;
let finished = false;

window.endlessAisle = {
  get telemetry() {
    return JSON.parse(program?.telemetry() || "null");
  },
  get finished() {
    return finished;
  },
};

/** The WebAssembly module, which pack.mjs has gzipped into the page. */
function unpackModule() {
  const parts = [...document.querySelectorAll('script[type="application/gzip"]')].map((script) => {
    script.remove();
    return Uint8Array.from(atob(script.textContent ?? ""), (byte) => byte.charCodeAt(0));
  });
  const unzipped = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/** A scripted run fills the window too, unless the link gives a size: the last one counts. */
function commandLine() {
  const words = wordsOfQuery(location.search);
  if (!words.some((word) => word.startsWith("--frames="))) return words;
  const sides = [innerWidth, innerHeight].map((side) => Math.min(Math.max(side, 64), 8192));
  return [`--size=${sides.join("x")}`, ...words];
}

/**
 * Sound may start only after a click or a key, and must stop while the page is hidden.
 * @param {Program} running
 */
function manageSound(running) {
  const update = () => {
    const audio = running.AL.currentCtx?.audioCtx;
    if (document.hidden || finished) audio?.suspend();
    else if (navigator.userActivation?.hasBeenActive !== false) audio?.resume();
  };
  for (const type of ["pointerup", "keydown", "visibilitychange"]) {
    document.addEventListener(type, update);
  }
  return update;
}

/** @param {Program} running */
function runFrames(running) {
  const updateSound = manageSound(running);
  let request = 0;
  let lost = false;
  let uncover = true;

  const stop = () => {
    finished = true;
    host.flying = false;
    updateSound();
  };
  const schedule = () => {
    cancelAnimationFrame(request);
    if (!finished && !lost && !document.hidden) request = requestAnimationFrame(frame);
  };
  const frame = () => {
    if (host.contextLost()) return; // Its event is on the way.
    host.screen.fit();
    const more = running.step();
    if (uncover && !host.failed) hideCover();
    uncover = false;
    if (!more && (host.failed || !host.contextLost())) stop();
    schedule();
  };

  element("canvas").addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // Which asks for it back.
    if (finished) return;
    lost = true;
    running.graphicsLost();
    showCover("The browser has reset its graphics. The flight goes on as soon as they are back.");
  });
  element("canvas").addEventListener("webglcontextrestored", () => {
    if (finished) return;
    lost = false;
    uncover = true;
    if (!running.graphicsRestored() && host.failed) stop();
    schedule();
  });
  document.addEventListener("visibilitychange", schedule);
  // One last step, in which the program stores the preferences.
  addEventListener("pagehide", (event) => {
    host.closing = !event.persisted;
    if (host.closing && !finished && !lost) running.step();
  });
  addEventListener("error", (event) => {
    stop();
    host.fail(event.message);
  });

  host.flying = true;
  schedule();
}

async function start() {
  program = await startProgram({
    wasmBinary: await unpackModule(),
    host,
    print: (line) => host.print(`${line}\n`),
    printErr: (line) => console.log(line),
  });
  element("p").textContent = "Building the warehouse";
  element("progress").value = 1;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

  host.screen.fit();
  if (program.launch(commandLine())) return runFrames(program);
  finished = true;
  if (!host.failed) showCover("", host.printed);
}

start().catch((error) => {
  finished = true;
  host.fail(`${error}. It needs WebAssembly and WebGL 2, as in a browser from 2023 or later.`);
});
