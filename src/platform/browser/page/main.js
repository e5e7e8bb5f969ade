// Unpacks the program, and starts it with the link's flags.

import { showCover } from "./cover.js";
import { element } from "./dom.js";
import { Host } from "./host.js";
import { wordsOfQuery } from "./link.js";
import { FrameLoop } from "./loop.js";

/** This goes above the program's help, which is written for a command line. */
const linkSyntax = "A link takes these without their dashes:\n?at=1e20,1e20&compare=off&outlines";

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
    return Uint8Array.from(atob(script.textContent ?? ""), (byte) => byte.charCodeAt(0));
  });
  const unzipped = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/** A scripted run gets the window's size. A size in the link comes later, and so overrides it. */
function commandLine() {
  const words = wordsOfQuery(location.search);
  if (!words.some((word) => /^--(frames|video)=/.test(word))) return words;
  const sides = [innerWidth, innerHeight].map((side) => Math.min(Math.max(side, 64), 8192));
  return [`--size=${sides.join("x")}`, ...words];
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
  endedAtLaunch = !program.launch(commandLine());
  if (!endedAtLaunch) loop = new FrameLoop(program, host);
  else if (!host.failed) showCover(host.printed.includes("Usage:") ? linkSyntax : "", host.printed);
}

start().catch((error) => {
  endedAtLaunch = true;
  host.fail(`${error}. It needs WebAssembly and WebGL 2, as in a browser from 2023 or later.`);
});
