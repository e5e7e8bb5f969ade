import { hideCover, showCover } from "./cover.js";
import { element } from "./dom.js";
import { Embed } from "./embed.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { CanvasScreen } from "./screen.js";

/** Everything that the C++ in src/platform/browser calls in the page. */
export class Host {
  /** @type {PageEvent[]} */
  #events = [];
  /** The page's URL, without its query and fragment. */
  address = location.href.replace(/[?#].*/, "");
  screen = new CanvasScreen();
  embed = new Embed((event) => this.#queue(event));
  keyboard = new Keyboard((event) => this.#queue(event), this.embed);
  pointer = new Pointer((event) => this.#queue(event), this.embed);
  /** True while the browser is leaving the page. */
  closing = false;
  /** True once the cover shows a failure. No picture will follow. */
  failed = false;
  /** What the program printed before its first frame. For ?help, the cover shows this. */
  printed = "";
  /** True from the launch until the run ends. Input is queued only in that time. */
  flying = false;

  takeEvents() {
    return this.#events.splice(0);
  }

  /** @param {string} text */
  print(text) {
    if (!this.flying) this.printed += text;
    console.log(text.trimEnd());
  }

  /**
   * @param {string} reason
   * @param {string} usableQuery the link's query without what was refused
   */
  refuseLink(reason, usableQuery) {
    this.failed = true;
    showCover("This link cannot be opened.", reason, {
      label: "Start without it",
      act: () => location.assign(this.address + usableQuery),
    });
  }

  /** @param {string} reason */
  fail(reason) {
    // With the context lost, any call may fail. The run goes on when it is restored.
    if (this.flying && this.contextLost()) return;
    this.failed = true;
    showCover("The demo cannot run.", reason, { label: "Try again", act: () => location.reload() });
  }

  contextLost() {
    return element("canvas").getContext("webgl2")?.isContextLost() ?? false;
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#queue({ type: "clipboard", copied: true });
    } catch {
      this.#queue({ type: "clipboard", copied: false });
      showCover("The browser would not copy this. Select it, and copy it yourself.", text, {
        label: "Back",
        act: hideCover,
      });
    }
  }

  /**
   * Returns null if nothing is stored under the key, or if the browser denies storage.
   * @param {string} key
   */
  load(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * Returns why the browser refused to store the text, or "" if it is stored.
   * @param {string} key
   * @param {string} text
   */
  store(key, text) {
    try {
      localStorage.setItem(key, text);
      return "";
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      return full ? "it is full" : "this page is denied it";
    }
  }

  /** @param {string} name */
  startDownload(name) {
    /** @type {Blob[]} */
    const parts = [];
    return {
      /** @param {Int8Array<ArrayBuffer>} bytes a view of the program's memory, so it is copied */
      write: (bytes) => void parts.push(new Blob([bytes])),
      finish: () => {
        const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      },
    };
  }

  /** @param {PageEvent} event */
  #queue(event) {
    if (this.flying) this.#events.push(event);
  }
}
