/** One visit to a room: what the server has said so far, kept current across reconnections. */

import { Connection } from "../lib/connection.js";
import { recall } from "../lib/memory.js";
import { forgetSeat, keepSeat, offeredKey, offerKey, spectatorKey, storedToken } from "./keys.js";

/** @import * as wire from "../protocol.js" */

/** @typedef {{room?: string, tv?: boolean, create?: wire.Create}} Way How the page came here. */
/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(update: wire.Update, live: boolean) => void} updated `live` is false on catching up.
 * @property {(refusal: wire.Refusal) => void} refused
 * @property {(key: string) => void} notice
 * @property {(transfer: wire.Transfer) => void} transfer
 */

/** @type {wire.Protocol} */
const protocol = 1;
/** Refusals that waiting cures: a whole party may knock at once, or the store may be away. */
const PASSING = ["too_fast", "server_full", "try_later"];

const blank = () => ({
  room: /** @type {wire.RoomView?} */ (null),
  you: /** @type {wire.You} */ ({ player: null, seat: null, asking: false }),
  spectators: /** @type {wire.SpectatorView[]} */ ([]),
  board: /** @type {import("../game.js").Types["board"]?} */ (null),
  secrets: null,
  prompt: /** @type {wire.Prompt?} */ (null),
  timer: /** @type {wire.Timer?} */ (null),
  reveal: null,
  log: /** @type {{type: string}[]} */ ([]),
  chat: /** @type {wire.Said[]} */ ([]),
});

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
  /** From a move link, until it has been used or turned down. */
  #code;
  #token;
  /** The player has agreed to give up this browser's seat for the link's. */
  #moving = false;
  /** What to resume with on this socket. The first is being tried. @type {string[]} */
  #keys = [];

  /** @param {Way} way @param {Listener} listener */
  constructor(way, listener) {
    this.#way = way;
    this.#listener = listener;
    this.#code = way.tv ? "" : location.hash.slice(1);
    this.#token = way.room && !way.tv ? storedToken(way.room) : "";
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

  get #room() {
    return this.#way.room ?? "";
  }

  /** A move link was opened in a browser that turns out to have a seat here. */
  get clash() {
    return this.#code !== "" && this.state.you.player !== null;
  }

  /** @param {string} name */
  join = (name) =>
    this.send({ type: "join", room: this.#room, name, key: offerKey(this.#room), protocol });

  /** @param {number} player @param {string} name @returns {wire.AskSeat} */
  seatRequest = (player, name) => ({ type: "ask_seat", player, name, key: offerKey(this.#room) });

  useLink = () => {
    this.#moving = true;
    this.status = "connecting";
    this.state = blank();
    this.#connection.reopen(0);
    this.#listener.changed();
  };

  dropLink = () => {
    this.#code = "";
    history.replaceState(null, "", location.pathname);
    this.#listener.changed();
  };

  close = () => this.#connection.close();

  #enter() {
    const { room, create, tv } = this.#way;
    if (room === undefined) {
      this.#connection.send({ .../** @type {wire.Create} */ (create), protocol });
      return;
    }
    // A link comes last until the player says otherwise, as its token would replace the others.
    const own = tv ? [] : [this.#token, offeredKey(room)];
    this.#keys = (this.#moving ? [this.#code, ...own] : [...own, this.#code]).filter(Boolean);
    this.#knock();
  }

  #knock() {
    const [room, [token], tv] = [this.#room, this.#keys, this.#way.tv];
    const name = tv ? "" : recall("name", "");
    this.#connection.send(
      token
        ? { type: "resume", room, token, protocol }
        : {
            type: "watch",
            room,
            key: spectatorKey(),
            token: tv ? storedToken(room) : "",
            name,
            tv,
            protocol,
          },
    );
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
        if (message.reason === "removed" && !this.#token) return this.#end("gone.sent_away");
        if (message.reason !== "displaced") this.#forgetSeat();
        return this.#end(`gone.${message.reason}`);
    }
  }

  /** @param {wire.Seated} seated */
  #seated({ room, token }) {
    this.#token = token;
    keepSeat(room, token);
    if (this.#code === this.#keys[0]) {
      this.#code = "";
      this.#connection.send({ type: "here" }); // The link works until the server hears this.
    }
    const move = this.#way.create ? "pushState" : "replaceState";
    history[move](null, "", `/r/${room}${this.#code && `#${this.#code}`}`);
    this.#way = { room };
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
    if (PASSING.includes(reason)) {
      this.#listener.refused(refusal);
      this.#connection.reopen(2000 + Math.random() * 2000);
    } else if (reason === "bad_token") {
      this.#tryNextKey();
    } else {
      if (reason === "room_not_found") this.#forgetSeat();
      this.#end(`refusal.${reason}`);
    }
  }

  #tryNextKey() {
    const failed = this.#keys.shift();
    if (failed === this.#code) {
      this.dropLink();
      this.#listener.notice("transfer.spent");
    } else if (failed === this.#token) {
      this.#forgetSeat();
      if (!this.#keys.length) this.#listener.notice("refusal.bad_token");
    }
    this.#knock();
  }

  #forgetSeat() {
    forgetSeat(this.#room, this.#token);
    this.#token = "";
  }

  /** @param {string} why */
  #end(why) {
    this.ended = why;
    this.close();
  }
}
