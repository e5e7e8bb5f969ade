// Runs the program's frames, and rests whenever nobody could see them.

import { Announcer } from "./announcer.js";
import { hideCover, showCover } from "./cover.js";
import { element } from "./dom.js";

export class FrameLoop {
  finished = false;
  #program;
  #host;
  #announcer = new Announcer();
  #request = 0;
  #contextLost = false;
  /** The cover lifts only once there is a picture behind it. */
  #needsUncovering = true;

  /**
   * @param {Program} program
   * @param {import("./host.js").Host} host
   */
  constructor(program, host) {
    this.#program = program;
    this.#host = host;
    element("canvas").addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Without this, the browser never restores the context.
      this.#guard(() => this.#loseContext());
    });
    element("canvas").addEventListener("webglcontextrestored", () => {
      this.#guard(() => this.#restoreContext());
    });
    host.pointer.isOverScene = (x, y) => host.flying && program.capturesMouseAt(x, y);
    document.addEventListener("visibilitychange", () => this.#restOrResume());
    host.embed.onScreenChanged = () => this.#restOrResume();
    // A browser lets sound start only after a click or a key.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#updateSound());
    // The program stores the preferences in its last step.
    addEventListener("pagehide", (event) => {
      host.closing = !event.persisted;
      if (host.closing && !this.#contextLost) this.#guard(() => program.step());
    });

    host.flying = true;
    this.#restOrResume();
  }

  get #resting() {
    return this.finished || document.hidden || !this.#host.embed.onScreen;
  }

  /**
   * Calls into the program, and ends the run if that throws. The window's error event would not
   * do, since it also reports the scripts that extensions and in-app browsers add to every page.
   * @param {() => void} work
   */
  #guard(work) {
    if (this.finished) return;
    try {
      work();
    } catch (error) {
      console.error(error);
      this.#stop();
      this.#host.fail(`${error}`);
    }
  }

  #restOrResume() {
    this.#updateSound();
    this.#schedule();
  }

  #updateSound() {
    const audio = this.#program.AL.currentCtx?.audioCtx;
    if (this.#resting) audio?.suspend();
    else if (navigator.userActivation?.hasBeenActive !== false) audio?.resume();
  }

  #schedule() {
    cancelAnimationFrame(this.#request);
    if (this.#resting || this.#contextLost) return;
    this.#request = requestAnimationFrame(() => this.#guard(() => this.#drawFrame()));
  }

  #drawFrame() {
    const host = this.#host;
    if (host.contextLost()) return; // The webglcontextlost event is on its way.
    host.screen.fit();
    const more = this.#program.step();
    host.pointer.afterFrame();
    // In an iframe, it must not talk over the post that the reader has gone back to.
    const { hasInput, isFigure } = host.embed;
    if (hasInput) this.#announcer.update(this.#program.announcement(), isFigure);
    if (this.#needsUncovering && !host.failed) hideCover();
    this.#needsUncovering = false;
    if (!more && (host.failed || !host.contextLost())) this.#stop();
    this.#schedule();
  }

  #loseContext() {
    this.#contextLost = true;
    this.#program.graphicsLost();
    showCover("The browser has reset its graphics. The flight goes on as soon as they are back.");
  }

  #restoreContext() {
    this.#contextLost = false;
    this.#needsUncovering = true;
    if (!this.#program.graphicsRestored() && this.#host.failed) this.#stop();
    this.#schedule();
  }

  #stop() {
    this.finished = true;
    this.#host.flying = false;
    this.#updateSound();
  }
}
