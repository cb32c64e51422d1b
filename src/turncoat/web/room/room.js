/** A room on this screen: its session, its game's code and what the player has half done. */

import { keepTheme } from "../lib/games.js";
import { recall, remember } from "../lib/memory.js";
import { closeSheet, keepInSight, loadStyles, notify, redraw, show } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { speakOf, t, theme } from "../lib/words.js";
import { showCard } from "./card.js";
import { Cues } from "./cues.js";
import { explainTooFew } from "./handover.js";
import { HouseRules } from "./house-rules.js";
import { storedToken } from "./keys.js";
import { showTransfer } from "./menu.js";
import { Moves } from "./moves.js";
import { Narration } from "./narration.js";
import { loadGame } from "./play.js";
import { reminder } from "./question.js";
import { screen } from "./screen.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";
import { explain } from "./summary.js";
import { Talk } from "./talk.js";
import { sceneOf } from "./updates.js";

/** @import * as wire from "../protocol.js" */
/** @import { EarlyJoin } from "../screens/join.js" */
/**
 * @typedef {object} Circumstances
 * @property {Promise<unknown>} loading The messages that the room cannot be shown without.
 * @property {EarlyJoin} [early]
 * @property {() => void} [made]
 * @property {(reason: string) => void} [refused]
 */

export class Visit {
  /** @type {import("./play.js").LoadedGame} Set before any of the room is drawn. */
  game = /** @type {any} */ (null);
  /** A visitor without a seat is first asked whether they want one. */
  watching = false;
  talk = new Talk(this);
  houseRules = new HouseRules(this);
  /** The server has the room, but could not open it at the last try. */
  unavailable = false;
  /** @type {typeof import("./tv.js").tv | undefined} Draws the shared screen, if this is one. */
  tv;
  /** @type {wire.Create | undefined} The order for this room, until it has been made. */
  #order;
  #orderMade;
  #orderRefused;
  #shown = false;
  #closed = false;
  /** @type {Record<string, number>} The last deal that this browser sat at, by its room. */
  #seen = recall("deal", {});
  /** @type {number | undefined} */
  #step;
  /** @type {number | undefined} */
  #deal;
  #moves = new Moves(this);
  stage = new Stage();
  narration = new Narration(this);
  #cues = new Cues(this);
  #clock = setInterval(() => this.#tick(), 500);

  /** @param {import("./session.js").Way & Circumstances} way */
  constructor(way) {
    keepInSight(() => reminder(this));
    this.early = way.early;
    this.#order = way.create;
    this.#orderMade = way.made;
    this.#orderRefused = way.refused;
    this.session = new Session(
      way,
      {
        changed: () => this.#changed(),
        updated: (update, live) => this.#updated(update, live),
        refused: (refusal) => this.#refused(refusal),
        undone: (command) => command.type === "say" && this.talk.takeBack(command),
        notice: (key) => notify(t(key)),
        transfer: showTransfer,
      },
      Promise.all([way.loading, way.tv && this.#loadTv()]),
    );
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
    return this.me ? this.room.host === this.me.id : this.state.you.screen === true;
  }

  get mayStart() {
    return this.hosting || (this.me !== undefined && this.room.host === null);
  }

  get scene() {
    return sceneOf(this.state);
  }

  get turn() {
    return this.#moves.turn;
  }

  /** @param {wire.AnyCommand} command */
  send(command) {
    return this.session.send(command);
  }

  close() {
    this.#closed = true;
    this.session.close();
    this.#cues.close();
    this.stage.close();
    this.narration.close();
    keepInSight(() => null);
    clearInterval(this.#clock);
  }

  async #loadTv() {
    [{ tv: this.tv }] = await orReload(
      Promise.all([import("./tv.js"), loadStyles("styles/tv.css")]),
    );
  }

  #show() {
    if (this.early) this.early.screen = () => screen(this);
    else if (!this.#shown) show(() => screen(this));
    this.#shown = true;
  }

  #changed() {
    if (this.session.ended) closeSheet();
    if (!this.#shown && this.session.status === "lost") notify(t("status.lost"));
    this.houseRules.carryOn();
    this.#cues.refresh();
    this.narration.refresh();
    redraw();
  }

  /** @param {wire.Update} update @param {boolean} live */
  async #updated(update, live) {
    // This browser keeps its seat under the room's true name, which the server found by a likeness.
    const path = `/r/${this.room.name}`;
    if (this.early && !this.me && location.pathname !== path && storedToken(this.room.name))
      return location.replace(path);
    this.#show();
    if (this.#order?.bots && !this.room.problem) this.send({ type: "start" });
    if (this.#order) this.#orderMade?.();
    this.#order = undefined;
    this.unavailable = false;
    if (!this.hosting || this.room.stage === "playing") this.houseRules.forget();
    this.#moves.updated(live);
    this.talk.updated();
    const moved = this.#step !== this.state.board?.step;
    // What has just happened is told at the top.
    if (moved) document.querySelector(".scene")?.scrollTo(0, 0);
    this.#step = this.state.board?.step;
    const playing = this.room.stage === "playing";
    const missed = update.room && this.#isNewDeal();
    const dealt = update.reset && playing && this.state.secrets && (live || missed);
    // The name field that they may be typing in is about to go.
    if (playing && this.early && !this.me && !this.watching) notify(t("refusal.game_started"));
    this.watching ||= playing;
    // What a sheet offers was meant for the last deal, whether or not the socket saw it end.
    if (this.#deal !== undefined && this.#deal !== this.room.deal) closeSheet();
    this.#deal = this.room.deal;
    // No sheet or notice may hide the button that keeps a seat, or withdraws a request for one.
    if (update.you?.asking || (this.me && update.room?.handover?.player === this.me.id)) {
      closeSheet();
      notify("");
    }
    this.#joinIfAsked();
    if (!this.ready) {
      const game = await loadGame(this.room.game);
      // Meanwhile the host may have chosen another game, or the player may have left the room.
      if (this.#closed || game.name !== this.state.room?.game) return;
      this.game = game;
    }
    speakOf(this.game.name, this.game.theme(this.room.options));
    if (update.room) keepTheme(this.game, theme);
    if (dealt && !this.session.clash) showCard(this, { faceUp: false });
    this.#cues.updated(update);
    this.stage.updated(this, update);
    this.narration.refresh();
    redraw();
  }

  /** It is remembered, since a phone that sleeps through a deal may also unload the page. */
  #isNewDeal() {
    const { name, deal } = this.room;
    const before = this.#seen[name];
    if (!this.me || before === deal) return false;
    this.#seen = { [name]: deal };
    remember("deal", this.#seen);
    return before !== undefined;
  }

  #joinIfAsked() {
    if (!this.early || this.early.name === null) return;
    this.session.join(this.early.name);
    this.early.name = null;
  }

  /** @param {wire.Refusal} refusal */
  #refused({ reason, command, problem }) {
    const game = this.#order?.game ?? this.state.room?.game ?? "";
    const why = problem ? explain(game, problem) : t(`refusal.${reason}`);
    if (command === "configure" && this.houseRules.refused(why)) return;
    if (reason === "too_few_voters") explainTooFew(command === "ask_seat");
    else if (reason === "try_later" && !this.ready && !this.#order) this.unavailable = true;
    else if (reason === "name_taken" && command === "rename") notify(t("rename.taken"));
    else notify(why);
    if (command !== "create") return;
    this.close();
    this.#orderRefused?.(reason);
  }

  #tick() {
    if (this.state.timer || this.state.room?.handover) redraw();
  }
}
