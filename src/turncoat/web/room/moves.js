/** The move that a player is making: chosen, then confirmed, then on its way to the server. */

import { closeSheet, openSheet, redraw, sheet } from "../lib/page.js";
import { ignoreTaps } from "../lib/taps.js";
import { showCard } from "./card.js";
import { openChat } from "./chat.js";
import { same } from "./choices.js";

/** @import { Turn } from "../game.js" */
/** @import { Visit } from "./room.js" */

/** An ending offers a new deal where the last move's button was, and may come on any tap. */
const ENDING_PAUSE = 1500;

/** A sheet that gives a role away, and the phase that it is for. @type {{body: unknown, phase: unknown}?} */
let secret = null;

function closeSecretSheet() {
  if (secret && sheet?.body === secret.body) closeSheet();
}

document.addEventListener("visibilitychange", () => document.hidden && closeSecretSheet());

export class Moves {
  /** @type {object | null} */
  #chosen = null;
  /** @type {number | null} */
  #tapped = null;
  /** The seat that was tapped for the move that is on its way. @type {number | null} */
  #tappedToSend = null;
  /** The deal and step that it was chosen at. */
  #moment = "";
  #playing = false;
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** @returns {Turn} */
  get turn() {
    const visit = this.#visit;
    // What was on the screen, so that a late tap cannot answer the next phase or the next game.
    const [step, deal] = [visit.state.board?.step ?? 0, visit.room.deal];
    const sent = visit.session.unanswered.flatMap((command) =>
      command.type === "act" && command.step === step ? [command.move] : [],
    );
    const waiting = sent.find((move) => visit.scene?.moves.some((legal) => same(legal, move)));
    return {
      chosen: waiting ?? this.#chosen,
      tapped: waiting ? this.#tappedToSend : this.#tapped,
      sending: waiting !== undefined,
      paused: visit.room.paused,
      choose: (move, tapped) => {
        if (!waiting) this.#choose(move, tapped);
        redraw("#confirm");
      },
      play: (move) => {
        visit.send({ type: "act", step, deal, move });
        if (same(move, this.#chosen)) {
          this.#tappedToSend = this.#tapped;
          this.#choose(null);
        }
        redraw("[data-focus]");
      },
      showCard: () => showCard(visit),
      unreadWhispers: visit.talk.unread("private"),
      showPrivateChat: () => openChat(visit, true),
      open: (title, body, options) => this.#open(title, body, options),
    };
  }

  /** @param {boolean} live */
  updated(live) {
    const { room, state, session } = this.#visit;
    const moment = `${room.deal} ${state.board?.step}`;
    const moved = moment !== this.#moment;
    // A finger may be on its way to a button that has just given way to another.
    if (moved && (this.#chosen || session.unanswered.length)) ignoreTaps();
    const ended = this.#playing && room.stage === "over";
    if (ended && live) ignoreTaps(ENDING_PAUSE);
    // A yes to "End the game?" would now wipe its ending for everyone.
    if (ended && sheet?.kind === "confirm-sheet") closeSheet();
    const offered = [...(state.prompt?.moves ?? []), ...(state.prompt?.claims ?? [])];
    const withdrawn = this.#chosen && !offered.some((move) => same(move, this.#chosen));
    if (moved || withdrawn) this.#choose(null);
    if (secret?.phase !== state.board?.phase) closeSecretSheet();
    [this.#moment, this.#playing] = [moment, room.stage === "playing"];
  }

  /** @param {object | null} move @param {number | null} tapped */
  #choose(move, tapped = null) {
    [this.#chosen, this.#tapped] = [move, tapped];
  }

  /** A sheet has a choice of its own, which the button under it must not confirm. @type {Turn["open"]} */
  #open(title, draw, options) {
    const visit = this.#visit;
    /** @type {object | null} */
    let chosen = null;
    const choose = (/** @type {object | null} */ move) => {
      chosen = move;
      redraw();
    };
    const play = (/** @type {object} */ move) => {
      closeSheet();
      this.turn.play(move);
    };
    const own = { choose, play, tapped: null, sending: false };
    const body = () => visit.scene && draw(visit.scene, { ...this.turn, ...own, chosen });
    secret = options?.secret ? { body, phase: visit.state.board?.phase } : null;
    openSheet({ title: () => title, body });
  }
}
