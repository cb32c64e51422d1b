/** Speaks a room's games aloud: script.js words what feed.js sees, and reader.js reads it out. */

import { unlockSpeech } from "../lib/device.js";
import { recall } from "../lib/memory.js";
import { redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { loadGame } from "../room/play.js";
import { captions, openOptions } from "./captions.js";
import { Feed } from "./feed.js";
import { NightSound } from "./night.js";
import { Reader } from "./reader.js";
import { Script } from "./script.js";

/** @import { Update } from "../protocol.js" */

/** What is said with so many seconds left, in a phase that is at least twice as long. */
const WARNINGS = { "narrator.minute": 60, "narrator.hurry": 10 };

export class Narrator {
  reader = new Reader();
  #script = new Script();
  #night = new NightSound();
  /** @type {import("../room/play.js").LoadedGame | undefined} */
  #game;
  /** @type {number[]} */
  #warnings = [];
  #feed;
  #greets;
  #signal;

  /** @param {{room: string, tapped: boolean, signal: AbortSignal, turnOff: () => void}} given */
  constructor({ room, tapped, signal, turnOff }) {
    this.tapped = this.#greets = tapped;
    this.turnOff = turnOff;
    this.#signal = signal;
    this.#feed = new Feed(room, {
      updated: (update, live) => this.#updated(update, live),
      interrupted: () => this.refresh(),
      dismissed: turnOff,
    });
    addEventListener("click", () => this.#tap(), { signal });
    signal.addEventListener("abort", () => this.#close());
  }

  captions = () => captions(this);

  openOptions = () => openOptions(this);

  /** Bring the night's sound and the warnings into line with the game. */
  refresh() {
    const { state, scene, live, timed } = this.#feed;
    const game = this.#game?.name === state.room?.game ? this.#game : undefined;
    // With no connection there is no telling whether the night, or its countdown, has ended.
    const running = scene && !scene.paused && !scene.board.outcome && live;
    const night = running && recall("night_sound", true) && game?.play.narrate(scene).night;
    this.#night.play(night || undefined);
    this.#forgetWarnings();
    if (!running || !state.timer) return;
    const { seconds, limit } = state.timer;
    for (const [key, mark] of Object.entries(WARNINGS)) {
      const delay = timed + (seconds - mark) * 1000 - performance.now();
      if (delay > 0 && limit >= 2 * mark)
        this.#warnings.push(setTimeout(() => this.reader.add([{ text: t(key) }]), delay));
    }
  }

  /** @param {Update} update @param {boolean} live */
  async #updated(update, live) {
    const { state, scene } = this.#feed;
    if (!state.room) return;
    if (this.#game?.name !== state.room.game) this.#game = await loadGame(state.room.game);
    if (this.#signal.aborted) return;
    const { deal } = state.room;
    const { cut, moved, lines } = this.#script.follow(this.#game, { deal, scene, update, live });
    if (cut) this.reader.stop();
    if (moved) this.reader.moveOn();
    this.reader.add(this.#greets ? [{ text: t("narrator.hello") }] : lines);
    this.#greets = false;
    this.refresh();
  }

  /** A page that was reloaded may make no sound before a tap, and iOS pauses sound for a call. */
  #tap() {
    unlockSpeech();
    this.#night.wake();
    if (!this.tapped) redraw();
    this.tapped = true;
  }

  #forgetWarnings() {
    for (const timer of this.#warnings.splice(0)) clearTimeout(timer);
  }

  #close() {
    this.#feed.close();
    this.#forgetWarnings();
    this.#night.play(undefined);
    this.reader.close();
  }
}
