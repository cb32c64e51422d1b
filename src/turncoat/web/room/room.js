/** A room on this screen: its session, its game's code and what the player has half done. */

import { loadGame, themeOf } from "../lib/games.js";
import { closeSheet, loadStyles, notify, redraw, sheet, show } from "../lib/page.js";
import { known, setTheme, t } from "../lib/words.js";
import { showCard } from "./card.js";
import { Cues } from "./cues.js";
import { showTransfer } from "./menu.js";
import { screen } from "./screen.js";
import { Session } from "./session.js";

/** @import { Scene, Turn } from "../game.js" */
/** @import * as wire from "../protocol.js" */

/** @param {wire.Problem} problem */
export const explain = ({ code, text, values }) =>
  known(`problem.${code}`) ? t(`problem.${code}`, values) : text;

/** @param {import("./session.js").Way} way @returns {Promise<() => void>} How to leave. */
export async function enter(way) {
  await loadStyles(...["lobby", "table", "seats", "talk", "tv"].map((n) => `styles/${n}.css`));
  const visit = new Visit(way);
  return () => visit.close();
}

export class Visit {
  /** @type {import("../lib/games.js").LoadedGame} Set before any of the room is drawn. */
  game = /** @type {any} */ (null);
  /** @type {object | null} The move that waits to be confirmed. */
  chosen = null;
  /** A visitor without a seat is first asked whether they want one. */
  watching = false;
  whispering = false;
  chatRead = 0;
  #shown = false;
  #cues = new Cues(this);
  #clock = setInterval(() => this.#tick(), 500);

  /** @param {import("./session.js").Way} way */
  constructor(way) {
    this.tv = Boolean(way.tv);
    this.session = new Session(way, {
      changed: () => this.#changed(),
      updated: (update, live) => this.#updated(update, live),
      refused: (refusal) => this.#refused(refusal),
      transfer: showTransfer,
    });
    // While a room is being made the front page stays, so that a refused name can be mended.
    if (!way.create) this.#show();
  }

  get state() {
    return this.session.state;
  }

  get room() {
    return /** @type {wire.RoomView} */ (this.state.room);
  }

  get ready() {
    return this.state.room !== null && this.game?.name === this.room.game;
  }

  get me() {
    return this.room.players.find(({ id }) => id === this.state.you.player);
  }

  get hosting() {
    return this.me !== undefined && this.room.host === this.me.id;
  }

  get mayStart() {
    return this.hosting || (this.me !== undefined && this.room.host === null);
  }

  /** @returns {Scene | null} */
  get scene() {
    const { board, log, reveal, secrets, prompt, you } = this.state;
    if (!board) return null;
    const { players, options, lineup, paused } = this.room;
    const { moves = [], claims = [], awaited = false } = paused ? {} : (prompt ?? {});
    const names = players.map(({ name }) => name);
    return { names, options, lineup, board, log, reveal, secrets, moves, claims, awaited, ...you };
  }

  /** @returns {Turn} */
  get turn() {
    // The step that was on the screen, so that a late tap cannot answer the next phase.
    const step = this.state.board?.step ?? 0;
    return {
      chosen: this.chosen,
      choose: (move) => {
        this.chosen = move;
        redraw("#confirm");
      },
      play: (move) => {
        if (this.send({ type: "act", step, move })) this.chosen = null;
        redraw();
      },
      showCard: () => showCard(this),
    };
  }

  /** @param {wire.AnyCommand} command */
  send(command) {
    const sent = this.session.send(command);
    if (!sent) notify(t("status.unsent"));
    return sent;
  }

  close() {
    this.session.close();
    this.#cues.close();
    clearInterval(this.#clock);
  }

  #show() {
    if (!this.#shown) show(() => screen(this));
    this.#shown = true;
  }

  #changed() {
    if (this.session.ended) closeSheet();
    if (!this.#shown && this.session.status === "lost") notify(t("status.lost"));
    this.#cues.refresh();
    redraw();
  }

  /** @param {wire.Update} update @param {boolean} live */
  async #updated(update, live) {
    this.#show();
    setTheme(themeOf(this.room.options));
    const legal = JSON.stringify([this.state.prompt?.moves, this.state.prompt?.claims]);
    const moved = this.#step !== this.state.board?.step;
    if (moved || !legal.includes(JSON.stringify(this.chosen))) this.chosen = null;
    this.#step = this.state.board?.step;
    if (update.reset) {
      this.chatRead = this.state.chat.length;
      if (sheet && live) closeSheet();
    }
    if (!this.ready) this.game = await loadGame(this.room.game);
    if (!this.ready) return;
    if (update.reset && live && this.room.stage === "playing" && this.state.secrets) {
      showCard(this, { faceUp: false });
    }
    this.#cues.updated(update);
    redraw();
  }

  /** @type {number | undefined} */
  #step;

  /** @param {wire.Refusal} refusal */
  #refused({ reason, command, problem }) {
    notify(problem ? explain(problem) : t(`refusal.${reason}`));
    if (command === "create") this.close();
  }

  #tick() {
    if (this.state.timer || this.state.room?.handover) redraw();
  }
}
