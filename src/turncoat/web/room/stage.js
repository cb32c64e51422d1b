/** Gives each result its moment, one after another. */

import { redraw } from "../lib/page.js";
import { playTune } from "../lib/tunes.js";
import { isPublic } from "./chat.js";
import { finale, newsOf, results } from "./results.js";

/** @import { Update } from "../protocol.js" */
/** @import { Told } from "./results.js" */
/** @import { Visit } from "./room.js" */

/** Milliseconds. Bots wait as long: see MOMENT in rooms/clock.py. */
const MOMENT = 3000;

export class Stage {
  /** @type {Told[]} The first is on show. */
  queue = [];
  /** Counts moments, so that each gets elements of its own, whose animations start afresh. */
  count = 0;
  /** Whether the table's talk is newer than the log. */
  talkIsNewer = true;
  #over = false;
  #timer = 0;

  /** @param {Visit} visit @param {Update} update */
  updated({ game, scene }, { reset, log = [], chat = [] }) {
    const ending = scene && !this.#over ? finale(game, scene) : [];
    this.#over = Boolean(scene?.board.outcome);
    if (reset || !scene) return this.#begin([]);
    const fresh = [...results(game, scene, log), ...ending].filter(({ title }) => title);
    // Moments that still wait are dropped, or a quick table would leave its screens behind.
    if (fresh.length) this.#begin(fresh);
    if (chat.some(isPublic)) this.talkIsNewer = true;
    else if (newsOf(game, scene, log).length) this.talkIsNewer = false;
  }

  next = () => this.#begin(this.queue.slice(1));

  close = () => clearTimeout(this.#timer);

  /** @param {Told[]} queue */
  #begin(queue) {
    this.close();
    this.queue = queue;
    if (queue.length) {
      this.count++;
      this.#timer = setTimeout(this.next, MOMENT);
      playTune(queue[0].sound ?? "notice");
    }
    redraw();
  }
}
