/** One visit to a room: what the server has said so far, kept current across reconnections. */

import { Connection } from "../lib/connection.js";
import { recall, remember } from "../lib/memory.js";

/** @import * as wire from "../protocol.js" */

/** @typedef {{room?: string, tv?: boolean, create?: wire.Create}} Way How the page came here. */
/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(update: wire.Update, live: boolean) => void} updated `live` is false on catching up.
 * @property {(refusal: wire.Refusal) => void} refused
 * @property {(transfer: wire.Transfer) => void} transfer
 */

/** @type {wire.Protocol} */
const protocol = 1;

const blank = () => ({
  room: /** @type {wire.RoomView?} */ (null),
  you: /** @type {wire.You} */ ({ player: null, seat: null, asking: false }),
  board: /** @type {import("../game.js").Types["board"]?} */ (null),
  secrets: null,
  prompt: /** @type {wire.Prompt?} */ (null),
  timer: /** @type {wire.Timer?} */ (null),
  reveal: null,
  log: /** @type {{type: string}[]} */ ([]),
  chat: /** @type {wire.Said[]} */ ([]),
});

/** @param {string} room */
const tokenKey = (room) => `seat.${room.toLowerCase().replace(/%..|[^a-z0-9]/g, "")}`;

export class Session {
  state = blank();
  /** @type {"connecting" | "open" | "lost" | "stalled"} */
  status = "connecting";
  /** Why the visit is over, as a key of the catalogue. */
  ended = "";
  /** When the countdowns in `state` were current. */
  received = { room: 0, timer: 0 };
  #way;
  #listener;
  #connection;
  #code;
  #token;

  /** @param {Way} way @param {Listener} listener */
  constructor(way, listener) {
    this.#way = way;
    this.#listener = listener;
    this.#code = way.tv ? "" : location.hash.slice(1);
    this.#token = way.room && !way.tv ? recall(tokenKey(way.room), "") : "";
    this.#connection = new Connection({
      opened: () => this.#enter(),
      received: (message) => {
        this.#receive(message);
        listener.changed();
      },
      lost: () => {
        this.status = "lost";
        listener.changed();
      },
    });
  }

  /** @param {wire.AnyCommand} command */
  send = (command) => this.status !== "lost" && this.#connection.send(command);

  /** @param {string} name */
  join = (name) => this.send({ type: "join", room: this.#way.room ?? "", name, protocol });

  close = () => this.#connection.close();

  #enter() {
    const { room, create } = this.#way;
    const token = this.#code || this.#token;
    if (room === undefined)
      this.#connection.send({ .../** @type {wire.Create} */ (create), protocol });
    else if (token) this.#connection.send({ type: "resume", room, token, protocol });
    else this.#connection.send({ type: "watch", room, protocol });
  }

  /** @param {wire.AnyMessage} message */
  #receive(message) {
    switch (message.type) {
      case "seated":
        return this.#seated(message);
      case "update":
        return this.#update(message);
      case "refusal":
        return this.#refused(message);
      case "transfer":
        return this.#listener.transfer(message);
      case "stalled":
        this.status = "stalled";
        return;
      case "gone":
        if (message.reason !== "displaced") this.#forgetSeat();
        return this.#end(`gone.${message.reason}`);
    }
  }

  /** @param {wire.Seated} seated */
  #seated({ room, token }) {
    const move = this.#way.create ? "pushState" : "replaceState";
    history[move](null, "", `/r/${room}`);
    this.#way = { room };
    this.#code = "";
    this.#token = token;
    remember(tokenKey(room), token);
    remember("room", room);
  }

  /** @param {wire.Update} update */
  #update(update) {
    const { type: _, reset, log = [], chat = [], ...parts } = update;
    const live = this.status === "open";
    const before = reset ? blank() : this.state;
    this.state = {
      ...before,
      ...parts,
      log: [...before.log, ...log],
      chat: [...before.chat, ...chat],
    };
    if (parts.room) this.received.room = performance.now();
    if (parts.timer) this.received.timer = performance.now();
    this.status = "open";
    this.#listener.updated(update, live);
  }

  /** @param {wire.Refusal} refusal */
  #refused(refusal) {
    const { reason, command } = refusal;
    if (command !== "resume" && command !== "watch") return this.#listener.refused(refusal);
    if (reason === "too_fast" || reason === "server_full") {
      // A whole party shares one address, and may all knock at once. The seat is still theirs.
      this.#listener.refused(refusal);
      setTimeout(() => this.#enter(), 3000);
    } else if (reason !== "bad_token") {
      if (reason === "room_not_found") this.#forgetSeat();
      this.#end(`refusal.${reason}`);
    } else {
      if (this.#code) history.replaceState(null, "", location.pathname);
      else this.#forgetSeat();
      this.#code = "";
      if (!this.#token) this.#listener.refused(refusal);
      this.#enter();
    }
  }

  #forgetSeat() {
    const key = tokenKey(this.#way.room ?? "");
    // Another tab may have stored a newer token.
    if (recall(key, "") === this.#token) remember(key, null);
    if (tokenKey(recall("room", "")) === key) remember("room", null);
    this.#token = "";
  }

  /** @param {string} why */
  #end(why) {
    this.ended = why;
    this.close();
  }
}
