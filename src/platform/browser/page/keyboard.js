import { isCovered } from "./cover.js";
import { element } from "./dom.js";

/** The keys whose usual effect, such as scrolling or moving the focus, is replaced. */
const ownKeys =
  /^(Key.|Digit.|Numpad.|Arrow.*|Page.*|Home|End|Backspace|Delete|.*Enter|Tab|Space)$/;

/** The chords of a text field. Pasting is not one: only its own event has the text. */
const editingChords = /^([acxyz]|Arrow(Left|Right)|Backspace|Delete|Home|End)$/;

/** What the typing area holds, so that a phone's Backspace has something to delete. */
const padding = " ".repeat(64);

/**
 * Keys, typing and pasting. The function keys, and chords with Ctrl, Alt or Cmd, stay the
 * browser's.
 */
export class Keyboard {
  pasted = "";
  #send;
  /** Unseen. It has the focus while a field of the HUD does, which brings up a phone's keys. */
  #area = element("textarea");
  #typed = padding;
  #typing = false;
  #controlDown = false;
  /** @type {Map<string, string>} */
  #labels = new Map();

  /** @param {(event: PageEvent) => void} send */
  constructor(send) {
    this.#send = send;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("blur", () => send({ type: "blur" }));
    addEventListener("paste", (event) => this.#paste(event));
    this.#area.addEventListener("input", () => this.#readArea());
    // iOS shows its keys only for a focus that is taken during a tap.
    element("canvas").addEventListener("click", () => {
      if (!this.#typing) return;
      this.#area.blur();
      this.#area.focus();
    });
    // Ctrl flies down on the desktop, and no page can stop Ctrl+W. It can have the browser ask.
    addEventListener("beforeunload", (event) => {
      if (this.#controlDown && document.pointerLockElement) event.preventDefault();
    });
    navigator.keyboard?.getLayoutMap().then(
      (layout) => (this.#labels = layout),
      () => {}, // Not told inside another site's frame, where the US names serve.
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
    if (typing) this.#area.focus();
    else this.#area.blur();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    this.#controlDown = event.ctrlKey;
    if (isCovered() || event.isComposing) return;
    const isCharacter = [...event.key].length === 1;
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

    // A phone's keys have no position.
    const code = event.code || event.key;
    if (!event.repeat) this.#send({ type: "key", code, down: true, shift: event.shiftKey });
    if (isCharacter) this.#type(event.key);
    if (ownKeys.test(code) || (isCharacter && this.#typing)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #keyUp(event) {
    this.#controlDown = event.ctrlKey;
    this.#send({ type: "key", code: event.code || event.key, down: false, shift: event.shiftKey });
  }

  /** @param {KeyboardEvent} event */
  #edit(event) {
    if (event.altKey || !editingChords.test(event.key)) return;
    event.preventDefault();
    const code = event.key.length === 1 ? `Key${event.key.toUpperCase()}` : event.key;
    this.#tap(code, { control: true, shift: event.shiftKey });
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (!this.#typing) return;
    event.preventDefault();
    this.pasted = event.clipboardData?.getData("text/plain") ?? "";
    this.#tap("KeyV", { control: true });
  }

  /** A phone's keys and input methods rewrite whole words, so this sends the difference. */
  #readArea() {
    const [before, after] = [[...this.#typed], [...this.#area.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (let count = same; count < before.length; count++) this.#tap("Backspace");
    const added = after.slice(same).join("");
    if (added === "\n") this.#tap("Enter");
    else this.#type(added.replace(/[\t\n]/g, " "));
    this.#typed = this.#area.value;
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
