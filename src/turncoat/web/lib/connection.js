/** A socket to /play that comes back by itself, and notices when it has silently died. */

import { nextSocket } from "./sockets.js";

/** @import { AnyCommand, AnyMessage } from "../protocol.js" */

const PING_EVERY = 15000;
const PATIENCE = 6000;
const LONGEST_RETRY = 3000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #ended = new AbortController();
  #listener;
  #ready;

  /**
   * @param {{opened(): void, received(message: AnyMessage): void, lost(): void}} listener
   * @param {Promise<unknown>} ready Messages wait for this, so that the socket need not.
   */
  constructor(listener, ready) {
    this.#listener = listener;
    this.#ready = ready;
    const { signal } = this.#ended;
    const wake = () => document.hidden || (this.#socket ? this.#probe() : this.#open());
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    this.#open();
  }

  /** @param {AnyCommand} command @returns Whether it went out. */
  send(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }

  close() {
    this.#ended.abort();
    this.#drop();
  }

  /** Start again on a new socket. @param {number} delay */
  reopen(delay) {
    this.#drop();
    this.#after(delay, this.#open);
  }

  #open() {
    const socket = nextSocket();
    this.#socket = socket;
    this.#after(PATIENCE * 2, this.#retry);
    const opened = () => socket === this.#socket && this.#listener.opened();
    // Not at once, since the listener may still be under construction.
    if (socket.readyState === WebSocket.OPEN) queueMicrotask(opened);
    else socket.onopen = opened;
    socket.onclose = () => this.#retry();
    socket.onmessage = async ({ data }) => {
      this.#failures = 0;
      this.#after(PING_EVERY, this.#probe);
      await this.#ready;
      if (socket === this.#socket) this.#listener.received(JSON.parse(data));
    };
  }

  #probe() {
    if (this.send({ type: "ping" })) this.#after(PATIENCE, this.#retry);
  }

  #retry() {
    this.#drop();
    // Spread out, so that a restarted server is not met by every phone at once.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY);
    this.#after(wait * (0.5 + Math.random() / 2), this.#open);
    this.#listener.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
  }

  /** @param {number} delay @param {() => void} method */
  #after(delay, method) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => method.call(this), delay);
  }
}
