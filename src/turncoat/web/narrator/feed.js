/**
 * All that the narrator knows of a room. It may run on a player's phone, so it watches through a
 * socket of its own, as a spectator: no secret reaches it, and none can change its words or timing.
 */

import { Connection } from "../lib/connection.js";
import { t } from "../lib/words.js";
import { spectatorKey, storedToken } from "../room/keys.js";
import { stoodInFor } from "../room/story.js";

/** @import { Scene } from "../game.js" */
/** @import { AnyMessage, Update } from "../protocol.js" */

/** A full or busy server refuses for a while, so a refused socket tries again after this long. */
const RETRY = 5000;

export class Feed {
  /** The parts of the updates so far. @type {Partial<Update>} */
  state = {};
  /** Whether `state` is current. */
  live = false;
  /** When the countdown in `state` was current. */
  timed = 0;
  /** @type {Scene["stoodIn"]} */
  #stoodIn = new Map();
  #connection;
  #listener;

  /**
   * @param {string} room
   * @param {object} listener
   * @param {(update: Update, live: boolean) => void} listener.updated `live` is false on catching up.
   * @param {() => void} listener.interrupted
   * @param {() => void} listener.dismissed
   */
  constructor(room, listener) {
    this.#listener = listener;
    this.#connection = new Connection(
      {
        opened: () => {
          // With `watch`, a seat's token only opens a locked room.
          const keys = { key: spectatorKey(), browser: spectatorKey(), token: storedToken(room) };
          this.#connection.send({
            type: "watch",
            room,
            name: t("narrator"),
            tv: true,
            protocol: 1,
            ...keys,
          });
        },
        received: (message) => this.#receive(message),
        lost: () => this.#interrupt(),
      },
      Promise.resolve(),
    );
  }

  /** @returns {Scene | null} */
  get scene() {
    const { room, board, log, reveal = null, judged = [] } = this.state;
    if (!room || !board) return null;
    const { players, seats, options, lineup, paused } = room;
    const names = players.slice(0, seats).map(({ name }) => name);
    const unseated = { seat: null, secrets: null, moves: [], claims: [], awaited: false };
    return {
      names,
      options,
      lineup,
      board,
      log,
      reveal,
      judged,
      paused,
      stoodIn: this.#stoodIn,
      ...unseated,
    };
  }

  close() {
    this.#connection.close();
  }

  /** @param {AnyMessage} message */
  #receive(message) {
    if (message.type === "update") this.#update(message);
    else if (message.type === "stalled") this.#interrupt();
    else if (message.type === "refusal") this.#connection.reopen(RETRY);
    else if (message.type === "gone") this.#listener.dismissed();
  }

  /** @param {Update} update */
  #update(update) {
    const [before, live] = [update.reset ? {} : this.state, this.live];
    this.state = { ...before, ...update, log: [...(before.log ?? []), ...(update.log ?? [])] };
    if (update.reset) this.#stoodIn.clear();
    for (const entry of stoodInFor(update.log ?? [], update.stood_in)) this.#stoodIn.set(...entry);
    if (update.timer) this.timed = performance.now();
    this.live = true;
    this.#listener.updated(update, live);
  }

  #interrupt() {
    this.live = false;
    this.#listener.interrupted();
  }
}
