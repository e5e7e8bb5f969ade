import { element } from "./dom.js";

/**
 * How the page behaves in another page's iframe: it starts, and takes input, only when the reader
 * asks. Until then a button lies over the canvas, so the wheel and swipes scroll the host page.
 * Outside an iframe the page always has the input and is always on screen.
 */
export class Embed {
  isFramed = window.self !== window.top;
  /**
   * A figure has one control, which moves sideways. So it keeps the input, but leaves to the host
   * page everything that scrolls: the wheel, upright swipes, and all keys but two arrows.
   */
  isFigure = false;
  /** Whether keys, the wheel and fingers go to the demo. */
  hasInput = false;
  onScreen = true;
  /** Called when `onScreen` has changed. */
  onScreenChanged = () => {};
  #canvas = element("canvas");
  #button = element("button", "play");
  #exits = element("div", "exits");
  #byFinger = matchMedia("(pointer: coarse)").matches;
  #launched = false;
  #send;

  /** @param {(event: PageEvent) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Until this is called there is only the cover, over which the host page still scrolls.
   * @param {boolean} isFigure
   */
  launched(isFigure) {
    this.#launched = true;
    this.isFigure = isFigure;
    this.#setHasInput(this.hasInput || isFigure);
    if (!isFigure) return;
    document.documentElement.classList.add("figure");
    this.#canvas.ariaLabel = "A live figure. The left and right arrow keys move its control.";
  }

  /**
   * In an iframe, shows the still and waits for a click on it. A host page that makes the iframe
   * only when its own still is clicked says so with #play.
   */
  async waitForPlay() {
    if (this.isFramed) {
      this.#offerExits();
      this.#button.hidden = false;
      element("main").hidden = true;
      await new Promise((played) => {
        this.#button.addEventListener("click", played, { once: true });
        if (location.hash === "#play") played(null);
      });
      element("main").hidden = false;
      this.#button.classList.remove("still");
      this.#watchReader();
    }
    this.#takeInput();
  }

  /** Gives the input back to the host page. The demo goes on running while it is on screen. */
  releaseInput() {
    if (!this.isFramed || !this.hasInput) return;
    this.#send({ type: "blur" });
    if (this.isFigure) return;
    this.#setHasInput(false);
    if (document.fullscreenElement && this.#byFinger) document.exitFullscreen();
    // Enter then takes the input again.
    if (document.hasFocus()) this.#button.focus({ preventScroll: true });
  }

  #takeInput() {
    this.#setHasInput(true);
    this.#canvas.focus({ preventScroll: true });
  }

  /** @param {boolean} hasInput */
  #setHasInput(hasInput) {
    this.hasInput = hasInput;
    this.#button.hidden = hasInput;
    this.#canvas.tabIndex = hasInput ? 0 : -1;
    const takesSwipes = hasInput && this.#launched && !this.isFigure;
    this.#exits.hidden = !(takesSwipes && this.isFramed && this.#byFinger);
    document.documentElement.classList.toggle("takes-swipes", takesSwipes);
    document.documentElement.classList.toggle("has-exits", !this.#exits.hidden);
  }

  #offerExits() {
    this.#button.addEventListener("pointerdown", (event) => {
      this.#byFinger = event.pointerType !== "mouse";
    });
    // The demo listens on the window, and must not take these presses for its own.
    for (const type of ["pointerdown", "pointerup", "mousedown"]) {
      this.#exits.addEventListener(type, (event) => event.stopPropagation());
    }
    element("button", "done").addEventListener("click", () => this.releaseInput());
    // An iPhone gives no page the full screen, so there the link opens the demo in a tab of its own.
    const enlarge = element("a", "enlarge");
    enlarge.href = location.href;
    if (!document.fullscreenEnabled) return;
    enlarge.addEventListener("click", (event) => {
      event.preventDefault();
      document.documentElement.requestFullscreen();
    });
  }

  #watchReader() {
    this.#button.addEventListener("click", () => this.#takeInput());
    // A mouse need not click twice: its press goes on to the HUD or the scene. A finger that comes
    // down may be starting a swipe, so it has to finish its tap.
    this.#button.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse" && event.button === 0) this.#takeInput();
    });
    addEventListener("blur", () => this.releaseInput());
    new IntersectionObserver((changes) => {
      this.onScreen = changes[changes.length - 1].isIntersecting;
      if (!this.onScreen) {
        this.releaseInput();
        this.#button.blur(); // Space must scroll the host page, and not press a button out of sight.
      }
      this.onScreenChanged();
    }).observe(this.#canvas);
  }
}
