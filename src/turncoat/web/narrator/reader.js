/** Reads lines one at a time, as a caption and with the voice if there is one. */

import { redraw } from "../lib/page.js";
import { hush, onVoices, speak } from "./voice.js";

/** @typedef {{text: string, news?: boolean}} Line Unless it is news, it holds only in its phase. */

/** Milliseconds between two lines. Chrome may lose a line that directly follows a `cancel`. */
const BREATH = 200;
/** How long news may wait for its turn, once the game has moved on from it. */
const SHELF_LIFE = 10000;
/** How long the last caption stays. */
const LINGER = 3000;

/** To read or say it. A Chinese character is about three letters' worth. @param {string} text */
const duration = (text) => 1200 + 70 * text.replace(/[\u4e00-\u9fff]/g, "xxx").length;

export class Reader {
  caption = "";
  /** Whether the voice has been heard on this page, which shows that it needs no tap. */
  heard = false;
  /** @type {(Line & {added: number, outrun?: boolean})[]} */
  #queue = [];
  /** @type {"idle" | "speaking" | "silent" | "breathing"} */
  #doing = "idle";
  #timer = 0;

  constructor() {
    // Browsers list their voices late, often after the first line has begun.
    onVoices(() => (this.#doing === "silent" ? this.#read(this.caption) : redraw()));
  }

  /** @param {Line[]} lines */
  add(lines) {
    this.#queue.push(...lines.map((line) => ({ ...line, added: performance.now() })));
    if (lines.length && this.#doing === "idle") this.#next();
  }

  /** The game has left the phase of the lines that wait. The one being read is finished. */
  moveOn() {
    this.#queue = this.#queue.filter(({ news }) => news).map((line) => ({ ...line, outrun: true }));
  }

  stop() {
    this.#queue = [];
    if (this.#doing !== "idle") this.#finish();
  }

  close() {
    onVoices(null);
    clearTimeout(this.#timer);
    hush();
  }

  #next() {
    const now = performance.now();
    this.#queue = this.#queue.filter(({ outrun, added }) => !outrun || now - added < SHELF_LIFE);
    const line = this.#queue.shift();
    if (line) return this.#read(line.text);
    this.#doing = "idle";
    this.#after(LINGER, () => this.#show(""));
  }

  /**
   * A voice may send no event at all, so a timer ends the line if nothing else does. A line whose
   * voice fails is left to that timer, since its caption is then all there is.
   * @param {string} text
   */
  #read(text) {
    this.#show(text);
    this.#after(duration(text), () => this.#finish());
    const voiced = speak(text, {
      started: () => {
        this.heard = true;
        this.#after(2 * duration(text), () => this.#finish());
      },
      ended: () => this.#finish(),
    });
    this.#doing = voiced ? "speaking" : "silent";
  }

  #finish() {
    hush();
    this.#doing = "breathing";
    this.#after(BREATH, () => this.#next());
  }

  /** @param {string} text */
  #show(text) {
    this.caption = text;
    redraw();
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
