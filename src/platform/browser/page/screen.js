import { element } from "./dom.js";

/** Sizes the canvas so that each of its pixels is one pixel of the display. */
export class CanvasScreen {
  /** How many of the canvas's pixels make one CSS pixel. */
  scale = 1;
  offersFullScreen = document.fullscreenEnabled === true;
  reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #canvas = element("canvas");
  #fixed = false;

  /** Call it before each frame: a change of size clears the picture. */
  fit() {
    if (this.#fixed) return;
    const box = this.#canvas.getBoundingClientRect();
    this.scale = devicePixelRatio;
    this.#resize(Math.round(box.width * this.scale), Math.round(box.height * this.scale));
  }

  /**
   * Gives the canvas a scripted run's size for good. The browser scales the picture to the window.
   * @param {number} width
   * @param {number} height
   */
  fixSize(width, height) {
    this.#fixed = true;
    this.scale = 1;
    this.#resize(width, height);
  }

  toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch((refusal) => console.info(`No full screen: ${refusal}`));
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resize(width, height) {
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
  }
}
