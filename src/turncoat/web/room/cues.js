/** Reaching a player who is not looking: the tab's title, sound, vibration and screen readers. */

import { stayAwake, unlockSound, vibrate } from "../lib/device.js";
import { announce } from "../lib/page.js";
import { playTune } from "../lib/tunes.js";
import { t } from "../lib/words.js";
import { isPublic, wording } from "./chat.js";
import { wordsOfVote } from "./handover.js";
import { lines } from "./story.js";

/** @import { Update } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

export class Cues {
  #visit;
  #ended = new AbortController();
  #waitedOn = "";
  #status = "";
  #proposal = "";

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    const { signal } = this.#ended;
    addEventListener("click", unlockSound, { signal });
    stayAwake(signal);
  }

  close() {
    this.#ended.abort();
  }

  refresh() {
    const visit = this.#visit;
    if (!visit.ready) return;
    const { scene, room, me, session } = visit;
    const challenged = me !== undefined && room.handover?.player === me.id;
    const turn = scene?.awaited && !session.ended ? `step ${scene.board.step}` : "";
    const waitedOn = challenged ? "seat" : turn;
    const title = `${t(`${room.game}.name`)} · ${room.name}`;
    document.title = waitedOn ? `● ${t("cue.turn")} · ${title}` : title;
    if (waitedOn && waitedOn !== this.#waitedOn) {
      announce(t("cue.turn"));
      playTune("turn");
      vibrate([90, 60, 90]);
    }
    this.#waitedOn = waitedOn;
  }

  /** Only what is public is read out, since a phone may speak aloud. @param {Update} update */
  updated({ reset, log = [], chat = [] }) {
    const visit = this.#visit;
    const { scene, game, room } = visit;
    if (!reset) {
      for (const line of scene ? lines(game, scene, log) : [])
        if (!line.secret) announce(line.text);
      for (const said of chat.filter(isPublic)) announce(`${said.name}: ${wording(visit, said)}`);
    }
    const outcome = scene?.board.outcome;
    const status = outcome
      ? t(`${game.name}.winner.${outcome.winner}`)
      : scene
        ? game.play.status(scene)
        : t("lobby.players", { count: room.players.length });
    const proposed = wordsOfVote(visit);
    if (status !== this.#status) announce(status);
    if (proposed && proposed !== this.#proposal) announce(proposed);
    this.#status = status;
    this.#proposal = proposed;
    this.refresh();
  }
}
