/** The host's changes to the house rules, on their way to the server. */

import { keepSetup } from "../lib/games.js";

/** @import { Setup } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/**
 * The server takes a set-up whole or not at all. So changes that it refuses together are tried one
 * by one, and a bad value holds back no other. It stays in the form, for a next change to complete.
 */
export class HouseRules {
  /** @type {Map<string, unknown>} Not applied yet. `undefined` leaves an option to the preset. */
  wanted = new Map();
  /** @type {Map<string, string>} Why, for those that were refused. */
  objections = new Map();
  /** @type {(() => Attempt)[]} Each is made from the set-up that the room has by its turn. */
  #waiting = [];
  /** @typedef {{game: string, setup: Setup, changes: [string, unknown][], why?: string}} Attempt */
  /** @type {Attempt | undefined} */
  #sent;
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** The set-up's changes as the form shows them. @returns {Setup["changes"]} */
  get changes() {
    return this.#with([...this.wanted]).setup.changes;
  }

  /** @param {string} key @param {unknown} value */
  change(key, value) {
    this.wanted.set(key, value);
    this.objections.delete(key);
    this.#waiting.push(() => this.#with([...this.wanted]));
    this.carryOn();
  }

  /** @param {Setup} setup */
  replace(setup, game = this.#visit.room.game) {
    this.forget();
    this.#waiting.push(() => ({ game, setup, changes: [] }));
    this.carryOn();
  }

  forget() {
    this.wanted.clear();
    this.objections.clear();
    this.#waiting = [];
  }

  /** @param {string} why @returns Whether a place in the form will show it. */
  refused(why) {
    if (this.#sent) this.#sent.why = why;
    return Boolean(this.#sent?.changes.length);
  }

  /** Once the last attempt has its answer, make the next. */
  carryOn() {
    if (this.#visit.session.unanswered.some(({ type }) => type === "configure")) return;
    if (this.#sent) this.#settle(this.#sent);
    this.#sent = this.#waiting.shift()?.();
    if (this.#sent)
      this.#visit.send({ type: "configure", game: this.#sent.game, setup: this.#sent.setup });
  }

  /** @param {Attempt} attempt */
  #settle({ changes, why }) {
    const { room } = this.#visit;
    const current = changes.filter(
      ([key, to]) => this.wanted.has(key) && this.wanted.get(key) === to,
    );
    for (const [key] of current) {
      if (!why) for (const map of [this.wanted, this.objections]) map.delete(key);
      else if (changes.length === 1) this.objections.set(key, why);
      else this.#waiting.push(() => this.#with([...this.wanted].filter(([each]) => each === key)));
    }
    // A deputy only tends the host's rules, so their browser keeps its own.
    if (!why && room.away_host === null) keepSetup(room.game, room.setup);
  }

  /** @param {[string, unknown][]} changes @returns {Attempt} */
  #with(changes) {
    const { game, setup } = this.#visit.room;
    const all = Object.entries({ ...setup.changes, ...Object.fromEntries(changes) });
    const kept = Object.fromEntries(all.filter(([, value]) => value !== undefined));
    return { game, setup: { preset: setup.preset, changes: kept }, changes };
  }
}
