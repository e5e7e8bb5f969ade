import { isCovered } from "./cover.js";
import { element } from "./dom.js";

/** The mouse, its wheel, and fingers. */
export class Pointer {
  /**
   * Whether a click at that pixel is on the scene, and not on the HUD.
   * @type {(x: number, y: number) => boolean}
   */
  isOverScene = () => false;
  #touchDevice = matchMedia("(pointer: coarse)");
  #fingerLast = false;
  #canvas = element("canvas");
  #send;
  #embed;
  /**
   * Where the mouse last was in a drag that began on the scene. The drag turns the view, which is
   * the only way to look if the browser refuses to capture the mouse.
   * @type {PointerEvent | undefined}
   */
  #drag;
  /** True from a press on the scene until the program has read that press. */
  #pressUnread = false;
  /** True from the program's request to free the mouse until the browser has freed it. */
  #freeing = false;

  /**
   * @param {(event: PageEvent) => void} send
   * @param {import("./embed.js").Embed} embed
   */
  constructor(send, embed) {
    this.#send = send;
    this.#embed = embed;
    const canvas = this.#canvas;
    // Presses are heard on the window, since the one that takes the input back in an iframe lands
    // on the button over the canvas.
    addEventListener("pointerdown", (event) => this.#active && this.#press(event, true));
    addEventListener("mousedown", (event) => this.#active && this.#mouseDown(event));
    addEventListener("pointerup", (event) => embed.hasInput && this.#press(event, false));
    // The browser has taken the finger, as it does for a scroll. Lifting it would count as a tap.
    addEventListener("pointercancel", () => send({ type: "blur" }));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    // The page hears no key being released while the browser's menu is open, and would fly on.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // A browser keeps to itself the Escape that frees the mouse, so this is the only sign of it.
    document.addEventListener("pointerlockchange", () => {
      if (!this.#locked && !this.#freeing) embed.releaseInput();
      this.#freeing = false;
    });
  }

  /** True on a touch device, and on any other if the last press was a finger's or a pen's. */
  get isFinger() {
    return this.#touchDevice.matches || this.#fingerLast;
  }

  /**
   * The HUD ignores a captured mouse, but must see the press that captured it, since that also
   * closes an open text field. So the program learns of the capture a frame later.
   */
  get captured() {
    return this.#locked && !this.#pressUnread;
  }

  afterFrame() {
    this.#pressUnread = false;
  }

  free() {
    if (!this.#locked) return;
    this.#freeing = true;
    document.exitPointerLock();
  }

  /** @param {string} shape */
  setShape(shape) {
    this.#canvas.style.cursor = shape;
  }

  get #locked() {
    return document.pointerLockElement === this.#canvas;
  }

  get #active() {
    return this.#embed.hasInput && !isCovered();
  }

  /** @param {MouseEvent} event */
  #mouseDown(event) {
    // The press must not take the focus from the textarea, or a phone would close its keyboard.
    event.preventDefault();
    if (!document.hasFocus() || document.activeElement !== element("textarea")) {
      this.#canvas.focus({ preventScroll: true });
    }
    // With Shift held, Firefox opens its menu whatever the page says, so the keys are let go first.
    if (event.button === 2 && !this.#locked) this.#send({ type: "blur" });
  }

  /** @param {PointerEvent} event */
  #pixel(event) {
    // While iOS has panned the page for its keyboard, the canvas does not start at the client's 0.
    const { left, top } = this.#canvas.getBoundingClientRect();
    return {
      x: (event.clientX - left) * devicePixelRatio,
      y: (event.clientY - top) * devicePixelRatio,
    };
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} down
   */
  #press(event, down) {
    this.#fingerLast = event.pointerType !== "mouse";
    this.#drag = undefined;
    if (this.#fingerLast) {
      this.#send({ type: "touch", finger: event.pointerId, down, ...this.#pixel(event) });
    } else if (event.button === 0 || !down) {
      if (!this.#locked) this.#send({ type: "cursor", ...this.#pixel(event) });
      this.#send({ type: "button", down });
      if (down && !this.#locked) this.#startDrag(event);
    }
  }

  /**
   * Asks for pointer lock if the press is on the scene. Safari grants it only inside this handler.
   * @param {PointerEvent} event
   */
  async #startDrag(event) {
    const { x, y } = this.#pixel(event);
    try {
      this.#canvas.setPointerCapture(event.pointerId); // The drag goes on outside an iframe.
      if (!this.isOverScene(x, y)) return;
      this.#drag = event;
      this.#pressUnread = true;
      await this.#canvas.requestPointerLock();
    } catch {
      // A sandboxed iframe is refused, and so is any page just after Escape. An iPad has no such
      // method. The drag looks around all the same.
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerType !== "mouse") {
      if (event.buttons !== 0) this.#press(event, true);
    } else if (this.#locked) {
      this.#send({ type: "look", x: event.movementX, y: event.movementY });
    } else if (this.#drag && event.buttons !== 0) {
      const { clientX, clientY } = this.#drag;
      this.#send({ type: "look", x: event.clientX - clientX, y: event.clientY - clientY });
      this.#drag = event;
    } else {
      this.#send({ type: "cursor", ...this.#pixel(event) });
    }
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    if (event.ctrlKey || this.#embed.isFigure) return; // Ctrl and the wheel zoom the page.
    event.preventDefault(); // A sideways swipe would go back a page.
    const perNotch = [100, 3, 1][event.deltaMode];
    this.#send({ type: "wheel", x: -event.deltaX / perNotch, y: -event.deltaY / perNotch });
  }
}
