// Unpacks the program, and starts it. It reads the link's flags itself.

import { showCover } from "./cover.js";
import { element } from "./dom.js";
import { Host } from "./host.js";
import { FrameLoop } from "./loop.js";

const host = new Host();
/** @type {Program | undefined} */
let program;
/** @type {FrameLoop | undefined} */
let loop;
/** True if there will be no frames at all, as after ?help or a bad link. */
let endedAtLaunch = false;

window.endlessAisle = {
  get telemetry() {
    return JSON.parse(program?.telemetry() || "null");
  },
  get controls() {
    return JSON.parse(program?.controls() || "{}");
  },
  get finished() {
    return loop?.finished ?? endedAtLaunch;
  },
};

/** The WebAssembly module, which pack.mjs has gzipped into the page. */
function unpackModule() {
  const parts = [...document.querySelectorAll('script[type="application/gzip"]')].map((script) => {
    script.remove();
    const text = atob(script.textContent ?? "");
    // Uint8Array.from() would make a string of each byte, which is many times slower.
    return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  });
  const unzipped = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

async function start() {
  await host.embed.waitForPlay();
  program = await startProgram({
    wasmBinary: await unpackModule(),
    host,
    print: (line) => host.print(`${line}\n`),
    printErr: (line) => console.log(line),
  });
  element("p", "message").textContent = "Building the warehouse";
  element("progress").value = 1;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

  host.screen.fit();
  endedAtLaunch = !program.launch();
  if (!endedAtLaunch) {
    host.embed.launched(program.isFigure());
    loop = new FrameLoop(program, host);
  } else if (!host.failed) {
    showCover("", host.printed);
  }
}

start().catch((error) => {
  endedAtLaunch = true;
  host.fail(`${error}. It needs WebAssembly and WebGL 2, as in a browser from 2023 or later.`);
});
