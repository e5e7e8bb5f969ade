import { element } from "./dom.js";

/** The mouse, its wheel, and fingers. */
export class Pointer {
  #touchDevice = matchMedia("(pointer: coarse)");
  #fingerLast = false;
  #canvas = element("canvas");
  #send;
  #dragging = false;

  /** @param {(event: PageEvent) => void} send */
  constructor(send) {
    this.#send = send;
    const canvas = this.#canvas;
    canvas.addEventListener("pointerdown", (event) => this.#press(event, true));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#press(event, false));
    }
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    // A press must not take the focus from the typing area, nor a long one open a menu.
    canvas.addEventListener("mousedown", (event) => {
      event.preventDefault();
      focus();
    });
    canvas.addEventListener("contextmenu", (event) => this.#fingerLast && event.preventDefault());
  }

  /** Whether this is a device for fingers, or one was used on it last. */
  get isFinger() {
    return this.#touchDevice.matches || this.#fingerLast;
  }

  get captured() {
    return document.pointerLockElement === this.#canvas;
  }

  /** @param {boolean} wanted */
  async capture(wanted) {
    if (!wanted) {
      if (this.captured) document.exitPointerLock();
      return;
    }
    try {
      await this.#canvas.requestPointerLock();
    } catch {
      // Refused, as in a sandboxed frame or just after Escape. This press looks around instead.
      this.#dragging = true;
    }
  }

  /** @param {string} shape */
  setShape(shape) {
    this.#canvas.style.cursor = shape;
  }

  /** @param {PointerEvent} event */
  #pixel(event) {
    return { x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio };
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} down
   */
  #press(event, down) {
    this.#fingerLast = event.pointerType !== "mouse";
    this.#dragging = false;
    if (this.#fingerLast) {
      this.#send({ type: "touch", finger: event.pointerId, down, ...this.#pixel(event) });
    } else if (event.button === 0 || !down) {
      if (!this.captured) this.#send({ type: "cursor", ...this.#pixel(event) });
      this.#send({ type: "button", down });
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerType !== "mouse") {
      if (event.buttons !== 0) this.#press(event, true);
    } else if (this.captured || (this.#dragging && event.buttons !== 0)) {
      this.#send({ type: "look", x: event.movementX, y: event.movementY });
    } else {
      this.#send({ type: "cursor", ...this.#pixel(event) });
    }
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    if (event.ctrlKey) return; // The browser's zoom.
    event.preventDefault(); // A sideways swipe would go back a page.
    const perNotch = [100, 3, 1][event.deltaMode];
    this.#send({ type: "wheel", x: -event.deltaX / perNotch, y: -event.deltaY / perNotch });
  }
}
