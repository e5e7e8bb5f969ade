import { isCovered } from "./cover.js";
import { element } from "./dom.js";

/** The keys whose usual effect, such as scrolling or moving the focus, is replaced. */
const ownKeys =
  /^(Key.|Digit.|Numpad.|Arrow.*|Page.*|Home|End|Backspace|Delete|.*Enter|Tab|Space)$/;

/** With Ctrl or Cmd, these edit a text field. V is left out: only the paste event has the text. */
const editingKeys = /^(Key[ACXYZ]|Arrow(Left|Right)|Backspace|Delete|Home|End)$/;

/** The textarea starts with this text, so that a phone's Backspace has something to delete. */
const padding = " ".repeat(64);

/**
 * The key that a shortcut such as Ctrl+A means, as a KeyboardEvent code. On a Latin layout that is
 * the key that types the letter. A layout of another script has no A, so the position counts.
 * @param {KeyboardEvent} event
 */
function shortcutKey({ key, code }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return /^[\p{ASCII}\p{Script=Latin}]+$/u.test(key) ? key : code;
}

/**
 * Keys, typing and pasting. The function keys, and chords with Ctrl, Alt or Cmd, stay the
 * browser's.
 */
export class Keyboard {
  pasted = "";
  #send;
  #embed;
  /** This is invisible. It has the focus while a HUD field does, which opens a phone's keyboard. */
  #area = element("textarea");
  #typed = padding;
  #typing = false;
  #controlDown = false;
  /** How often Tab has been pressed since any other key was, or since the pointer moved. */
  #tabsInARow = 0;
  /** @type {Map<string, string>} */
  #labels = new Map();

  /**
   * @param {(event: PageEvent) => void} send
   * @param {import("./embed.js").Embed} embed
   */
  constructor(send, embed) {
    this.#send = send;
    this.#embed = embed;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("blur", () => {
      this.#tabsInARow = 0;
      send({ type: "blur" });
    });
    addEventListener("pointermove", () => (this.#tabsInARow = 0));
    addEventListener("pointerdown", (event) => this.#moveAreaTo(event));
    addEventListener("paste", (event) => this.#paste(event));
    this.#area.addEventListener("input", () => this.#readArea());
    // iOS opens its keyboard only if the focus is taken during a tap.
    element("canvas").addEventListener("click", () => {
      if (!this.#typing) return;
      this.#area.blur();
      this.#area.focus();
    });
    // Someone used to the desktop program may hold Ctrl to fly down, and then press W. No page can
    // stop that from closing the tab, but it can have the browser ask first.
    addEventListener("beforeunload", (event) => {
      if (this.#controlDown && document.pointerLockElement) event.preventDefault();
    });
    navigator.keyboard?.getLayoutMap().then(
      (layout) => (this.#labels = layout),
      () => {}, // A cross-origin iframe is refused the layout, and shows the US names.
    );
  }

  /** @param {string} code */
  label(code) {
    return this.#labels.get(code)?.toUpperCase() ?? "";
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    if (typing === this.#typing) return;
    this.#typing = typing;
    this.#area.value = this.#typed = padding;
    if (document.activeElement === this.#area) element("canvas").focus({ preventScroll: true });
    this.#area.hidden = !typing;
    if (typing) this.#area.focus();
  }

  /**
   * A field is opened by a press on it, so this puts the textarea where the field is.
   * @param {PointerEvent} event
   */
  #moveAreaTo({ clientX, clientY }) {
    const { left, top } = element("canvas").getBoundingClientRect();
    /** @param {number} centre */
    const edge = (centre) => `clamp(0px, ${centre - 24}px, 100% - 48px)`;
    Object.assign(this.#area.style, { left: edge(clientX - left), top: edge(clientY - top) });
  }

  /**
   * Tab is the lab's key, but it must not trap someone who gets around by keyboard. So Shift+Tab
   * moves the focus as usual, and so does a third Tab, after two have opened and closed the lab.
   * @param {KeyboardEvent} event
   */
  #movesFocus(event) {
    // In a field, Tab goes to the next field. Escape leaves the field.
    if (this.#typing) return false;
    this.#tabsInARow = event.key === "Tab" ? this.#tabsInARow + 1 : 0;
    // While the mouse is captured, Shift is being held to fly fast.
    if (event.key !== "Tab" || document.pointerLockElement) return false;
    return event.shiftKey || this.#tabsInARow > 2;
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    this.#controlDown = event.ctrlKey;
    if (isCovered() && event.key === "Escape") this.#embed.releaseInput();
    if (isCovered() || !this.#embed.hasInput || event.isComposing) return;
    if (this.#embed.isFigure && !/^Arrow(Left|Right)$/.test(event.key)) return;
    if (this.#movesFocus(event)) return;
    const isCharacter = /^\P{Surrogate}$/u.test(event.key);
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    // AltGr, and Option on a Mac, type characters.
    const types = isCharacter && !event.metaKey && (!event.ctrlKey || event.altKey);
    if (this.#typing && isChord && !types) return this.#edit(event);
    if (isChord && !this.#typing) {
      // macOS reports no release of a key while Cmd is down.
      if (event.metaKey) this.#send({ type: "blur" });
      // Ctrl does not fly here, but it makes a click on a slider ask for a number.
      else if (event.key === "Control")
        this.#send({ type: "key", code: event.code, down: true, control: true });
      return;
    }

    // A phone's keyboard gives no code.
    const code = event.code || event.key;
    if (!event.repeat) this.#send({ type: "key", code, down: true, shift: event.shiftKey });
    if (isCharacter) this.#type(event.key);
    if (ownKeys.test(code) || (isCharacter && this.#typing)) event.preventDefault();
    if (code === "Escape" && !this.#typing) this.#embed.releaseInput();
  }

  /** @param {KeyboardEvent} event */
  #keyUp(event) {
    this.#controlDown = event.ctrlKey;
    this.#send({ type: "key", code: event.code || event.key, down: false, shift: event.shiftKey });
  }

  /** @param {KeyboardEvent} event */
  #edit(event) {
    const code = shortcutKey(event);
    if (event.altKey || !editingKeys.test(code)) return;
    event.preventDefault();
    this.#tap(code, { control: true, shift: event.shiftKey });
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (!this.#typing) return;
    event.preventDefault();
    this.pasted = event.clipboardData?.getData("text/plain") ?? "";
    this.#tap("KeyV", { control: true });
  }

  /** A phone's keyboard or an input method may rewrite whole words, so this sends what changed. */
  #readArea() {
    // An emoji is two UTF-16 units, which may arrive in two events. Half of one is not sent.
    const text = this.#area.value.replace(/\p{Surrogate}/gu, "");
    const [before, after] = [[...this.#typed], [...text]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (let count = same; count < before.length; count++) this.#tap("Backspace");
    const added = after.slice(same).join("");
    if (added === "\n") this.#tap("Enter");
    else this.#type(added.replace(/[\t\n]/g, " "));
    this.#typed = text;
  }

  /** @param {string} text */
  #type(text) {
    for (const character of text) {
      this.#send({ type: "text", codePoint: character.codePointAt(0) ?? 0 });
    }
  }

  /**
   * @param {string} code
   * @param {{control?: boolean, shift?: boolean}} [modifiers]
   */
  #tap(code, modifiers = {}) {
    this.#send({ type: "key", code, down: true, ...modifiers });
    this.#send({ type: "key", code, down: false });
  }
}
