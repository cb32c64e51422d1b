/** One visit to a room: what the server has said so far, kept current across reconnections. */

import { Connection } from "../lib/connection.js";
import { recall } from "../lib/memory.js";
import {
  forgetOrder,
  forgetSeat,
  keepSeat,
  offeredKey,
  offerKey,
  orderKey,
  spectatorKey,
  storedToken,
} from "./keys.js";
import { Outbox } from "./outbox.js";
import { blank, updated } from "./updates.js";

/** @import * as wire from "../protocol.js" */

/** @typedef {{room?: string, tv?: boolean, create?: wire.Create}} Way How the page came here. */
/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(update: wire.Update, live: boolean) => void} updated `live` is false on catching up.
 * @property {(refusal: wire.Refusal) => void} refused
 * @property {(command: wire.AnyCommand) => void} undone It was refused, or given up on.
 * @property {(key: string) => void} notice
 * @property {(transfer: wire.Transfer) => void} transfer
 */

/** What every entrance says. @type {{protocol: wire.Protocol, browser: string}} */
const greeting = { protocol: 1, browser: spectatorKey() };
/** Refusals that waiting cures: a whole party may arrive at once, or the store may be away. */
const PASSING = ["too_fast", "server_full", "try_later"];

export class Session {
  state = blank();
  /** @type {"connecting" | "open" | "lost" | "stalled"} */
  #line = "connecting";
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
  #outbox = new Outbox({
    send: (command) => this.#connection.send(command),
    late: () => this.#listener.changed(),
    overdue: () => this.#lose(0),
    abandoned: (command) => {
      if (command.type === "join") return; // The screen shows whether there is a seat.
      this.#listener.undone(command);
      this.#listener.notice("status.unsent");
    },
  });

  /** @param {Way} way @param {Listener} listener @param {Promise<unknown>} ready For the listener to hear anything. */
  constructor(way, listener, ready) {
    this.#way = way;
    this.#listener = listener;
    // Only at a room's own address is a fragment a move link: other sites add theirs to any link.
    const room = way.tv ? "" : way.room;
    this.#code = room ? location.hash.slice(1) : "";
    this.#token = room ? storedToken(room) : "";
    this.#connection = new Connection(
      {
        opened: () => this.#enter(),
        received: (message) => {
          this.#receive(message);
          listener.changed();
        },
        lost: () => this.#lose(),
      },
      ready,
    );
  }

  /**
   * Have a command carried out once, whatever the network does.
   * @param {wire.AnyCommand} command
   * @returns False if the same is already on its way.
   */
  send = (command) => {
    // These mean something else in another game, and may be under way for a while.
    const dated = ["start", "end", "move_on", "remove", "stand_in"].includes(command.type);
    const taken = this.#outbox.add(dated ? { ...command, deal: this.state.room?.deal } : command);
    this.#listener.changed();
    return taken;
  };

  get unanswered() {
    return this.#outbox.commands;
  }

  /** What to tell the player about the connection. */
  get status() {
    if (this.#line === "open" && this.#outbox.late) return "sending";
    return this.#line === "lost" && this.unanswered.length ? "queued" : this.#line;
  }

  get #room() {
    return this.#way.room ?? "";
  }

  /** A move link was opened in a browser that turns out to have a seat here. */
  get clash() {
    return this.#code !== "" && this.state.you.player !== null;
  }

  /** @param {string} name */
  join = (name) =>
    this.send({ type: "join", room: this.#room, name, key: offerKey(this.#room), ...greeting });

  /** @param {number} player @param {string} name @returns {wire.AskSeat} */
  seatRequest = (player, name) => ({ type: "ask_seat", player, name, key: offerKey(this.#room) });

  useLink = () => {
    this.#moving = true;
    this.#line = "connecting";
    this.#outbox.disconnect();
    this.state = blank();
    this.#connection.reopen(0);
    this.#listener.changed();
  };

  dropLink = () => {
    this.#code = "";
    history.replaceState(null, "", location.pathname);
    this.#listener.changed();
  };

  close = () => {
    this.#outbox.disconnect();
    this.#connection.close();
  };

  /** @param {number} [delay] Until a new socket is tried, if the old one still seems open. */
  #lose(delay) {
    this.#line = "lost";
    this.#outbox.disconnect();
    if (delay !== undefined) this.#connection.reopen(delay);
    this.#listener.changed();
  }

  #enter() {
    const { room = "", create, tv } = this.#way;
    if (create) {
      this.#connection.send({ ...create, key: orderKey(create), ...greeting });
      return;
    }
    // A link comes last until the player says otherwise, as its token would replace the others.
    const own = tv ? [] : [this.#token, offeredKey(room)];
    this.#keys = (this.#moving ? [this.#code, ...own] : [...own, this.#code]).filter(Boolean);
    this.#tryKey();
  }

  #tryKey() {
    const [room, [token], tv] = [this.#room, this.#keys, this.#way.tv];
    const name = tv ? "" : recall("name", "");
    this.#connection.send(
      token
        ? { type: "resume", room, token, ...greeting }
        : {
            type: "watch",
            room,
            key: spectatorKey(),
            token: tv ? storedToken(room) : "",
            name,
            tv,
            ...greeting,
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
      case "receipt":
        return this.#outbox.settle(({ id }) => id === message.id);
      case "transfer":
        return this.#listener.transfer(message);
      case "stalled":
        this.#line = "stalled";
        this.#outbox.disconnect(); // No answer can come before the next update.
        return;
      case "gone":
        this.#outbox.settle(({ command }) => command.type === "leave");
        if (message.reason === "removed" && !this.#token) return this.#end("gone.sent_away");
        if (message.reason !== "displaced") this.#forgetSeat();
        return this.#end(`gone.${message.reason}`);
    }
  }

  /** @param {wire.Seated} seated */
  #seated({ room, token }) {
    this.#token = token;
    keepSeat(room, token);
    this.#outbox.settle(({ command }) => command.type === "join" || command.type === "ask_seat");
    if (this.#code === this.#keys[0]) {
      this.#code = "";
      this.#connection.send({ type: "here" }); // The link works until the server hears this.
    }
    forgetOrder();
    const move = this.#way.create ? "pushState" : "replaceState";
    history[move](null, "", `/r/${room}${this.#code && `#${this.#code}`}`);
    this.#way = { room };
  }

  /** @param {wire.Update} update */
  #update(update) {
    if (this.#way.create?.screen && update.room) {
      forgetOrder();
      history.pushState(null, "", `/tv/${update.room.name}`);
      this.#way = { room: update.room.name, tv: true };
    }
    const live = this.#line === "open";
    this.state = updated(this.state, update);
    if (update.room) this.received.room = performance.now();
    if (update.timer) this.received.timer = performance.now();
    this.#line = "open";
    this.#outbox.connect(`${this.state.room?.name} ${this.state.you.player}`);
    this.#listener.updated(update, live);
  }

  /** @param {wire.Refusal} refusal */
  #refused(refusal) {
    const { reason, command } = refusal;
    if (command !== "resume" && command !== "watch") {
      const undone = this.#outbox.settle(
        (sent) => (command ?? sent.command.type) === sent.command.type,
      );
      if (undone) this.#listener.undone(undone);
      return this.#listener.refused(refusal);
    }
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
    this.#tryKey();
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
