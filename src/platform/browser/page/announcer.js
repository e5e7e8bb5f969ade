import { element } from "./dom.js";

/**
 * A line in which only a number has changed waits this long for each of its letters. So the count
 * of shifts is said every few seconds, and a caption with a live value in it is not said twice.
 */
const pausePerLetterMs = 400;

/** Tells a screen reader what the canvas shows, through a live region. */
export class Announcer {
  #region = element("div", "announcements");
  /**
   * The lines in the region, each under its text without the numbers.
   * @type {Map<string, {node: HTMLElement, changedAt: number}>}
   */
  #lines = new Map();

  /**
   * A screen reader speaks each line that is added or changed, so the others are left untouched.
   * @param {string} announcement one subject on each line
   * @param {boolean} atOnce whether numbers change only by the reader's hand, and so need not wait
   */
  update(announcement, atOnce) {
    const now = performance.now();
    const texts = new Map(
      announcement.split("\n").map((text) => [text.replace(/[\d.,]/g, ""), text]),
    );
    for (const [subject, { node }] of this.#lines) {
      if (texts.has(subject)) continue;
      node.remove();
      this.#lines.delete(subject);
    }
    for (const [subject, text] of texts) {
      const line = this.#lines.get(subject);
      const pauseMs = atOnce ? 0 : text.length * pausePerLetterMs;
      if (line && (line.node.textContent === text || now < line.changedAt + pauseMs)) continue;
      const node = line?.node ?? this.#region.appendChild(document.createElement("p"));
      node.textContent = text;
      this.#lines.set(subject, { node, changedAt: now });
    }
  }
}
