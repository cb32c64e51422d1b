/**
 * What the player has asked for and the server has not yet answered.
 *
 * Commands go out one at a time, each with an id, and the server remembers a player's last id. So
 * the first one can be sent again on a new socket, or by a reloaded page, and is carried out once.
 */

import { recall, remember } from "../lib/memory.js";
import { same } from "./choices.js";

/** @import { AnyCommand } from "../protocol.js" */
/** @typedef {{id: number, made: number, command: AnyCommand}} Entry */

/** Milliseconds without an answer until the player is told, and until a new socket is tried. */
const LATE = 800;
const OVERDUE = 4000;
/** After this long the table has moved on, and the player no longer expects it to be sent. */
const STALE = 120000;

export class Outbox {
  /** The first command's answer is taking long enough to say so. */
  late = false;
  /** @type {Entry[]} */
  #entries = [];
  /** Whose commands these are: a room and a player. */
  #owner = "";
  #connected = false;
  #patience = OVERDUE;
  #timer = 0;
  #listener;

  /**
   * @param {object} listener
   * @param {(command: AnyCommand) => void} listener.send
   * @param {() => void} listener.late
   * @param {() => void} listener.overdue
   * @param {(command: AnyCommand) => void} listener.abandoned
   */
  constructor(listener) {
    this.#listener = listener;
  }

  get commands() {
    return this.#entries.map(({ command }) => command);
  }

  /** @param {AnyCommand} command @returns False if it only repeats the last, which still waits. */
  add(command) {
    if (same(command, this.#entries.at(-1)?.command)) return false;
    const id = 1 + crypto.getRandomValues(new Uint32Array(1))[0];
    this.#keep([...this.#entries, { id, made: Date.now(), command }]);
    if (this.#entries.length === 1) this.#sendFirst();
    return true;
  }

  /** The server has said who this socket is. @param {string} owner */
  connect(owner) {
    if (this.#connected && owner === this.#owner) return;
    if (!this.#owner) {
      const kept = recall("outbox", { owner, entries: this.#entries }, "tab");
      [this.#owner, this.#entries] = [kept.owner, kept.entries];
    }
    const holds = (/** @type {Entry} */ { made }) =>
      owner === this.#owner && Date.now() - made < STALE;
    const abandoned = this.#entries.filter((entry) => !holds(entry));
    const entries = this.#entries.filter(holds);
    [this.#owner, this.#connected] = [owner, true];
    this.#keep(entries);
    for (const { command } of abandoned) this.#listener.abandoned(command);
    this.#sendFirst();
  }

  disconnect() {
    this.#connected = false;
    clearTimeout(this.#timer);
  }

  /** Take out the first command, if an answer fits it. @param {(entry: Entry) => boolean} fits */
  settle(fits) {
    const [first, ...rest] = this.#entries;
    if (!first || !fits(first)) return undefined;
    [this.late, this.#patience] = [false, OVERDUE];
    this.#keep(rest);
    this.#sendFirst();
    return first.command;
  }

  /** @param {Entry[]} entries */
  #keep(entries) {
    this.#entries = entries;
    remember("outbox", entries.length ? { owner: this.#owner, entries } : null, "tab");
  }

  #sendFirst() {
    clearTimeout(this.#timer);
    const [first] = this.#entries;
    if (!first || !this.#connected) return;
    this.#listener.send({ ...first.command, id: first.id });
    this.#timer = setTimeout(() => {
      this.late = true;
      this.#timer = setTimeout(() => {
        this.#patience *= 2; // The line may be only slow, and a new socket would be no faster.
        this.#listener.overdue();
      }, this.#patience - LATE);
      this.#listener.late();
    }, LATE);
  }
}
