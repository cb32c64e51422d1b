/**
 * All that the narrator knows of a room. It may run on a player's phone, so it watches through a
 * socket of its own, as a spectator: no secret reaches it, and none can change its words or timing.
 */

import { Connection } from "../lib/connection.js";
import { t } from "../lib/words.js";
import { spectatorKey, storedToken } from "../room/keys.js";
import { blank, sceneOf, updated } from "../room/updates.js";

/** @import { AnyMessage, Update } from "../protocol.js" */

/** A full or busy server refuses for a while, so a refused socket tries again after this long. */
const RETRY = 5000;

export class Feed {
  state = blank();
  /** Whether `state` is current. */
  live = false;
  /** When the countdown in `state` was current. */
  timed = 0;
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

  get scene() {
    return sceneOf(this.state);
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
    const { live } = this;
    this.state = updated(this.state, update);
    if (update.timer) this.timed = performance.now();
    this.live = true;
    this.#listener.updated(update, live);
  }

  #interrupt() {
    this.live = false;
    this.#listener.interrupted();
  }
}
