/** A game's phrases, which bots understand: one tap for what to say, and one for whom it names. */

import { closeSheet, redraw } from "../lib/page.js";
import { known, optional, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { mention, player, withPlayers } from "./player.js";

/** @import { Scene } from "../game.js" */
/** @import { Phrase } from "../protocol.js" */
/** @import { Visit } from "./room.js" */
/** @typedef {Visit["game"]["phrases"][number]} Offer */
/** @typedef {"panel" | "sheet"} Box */

/** In this player's language, with a gap for each seat that is yet to be named. @param {Scene} scene @param {Phrase} phrase */
export function sentence(scene, { key, seats }, gaps = 0) {
  const names = seats.map((seat) => (seat in scene.names ? mention(scene, seat) : "?"));
  const text = t(
    `phrase.${key}`,
    Object.fromEntries([...names, ...Array(gaps).fill("…")].entries()),
  );
  return gaps ? text.replace(/…[.。]$/, "…") : text;
}

/**
 * While the table is silent, every living player is offered the teams' phrases. If only a team's
 * members were, a neighbour could tell them by their buttons.
 * @param {Visit} visit @param {Scene} scene @param {boolean} whispering
 */
function offers({ game, state }, scene, whispering) {
  const channels = state.prompt?.channels ?? [];
  if (scene.seat === null || scene.board.outcome) return [];
  if (whispering === channels.includes("table")) return [];
  if (whispering && game.play.seat(scene, scene.seat).out) return [];
  return game.phrases.filter(
    ({ key, channels }) =>
      known(`phrase.${key}`) && channels.some((channel) => (channel !== "table") === whispering),
  );
}

/** @param {Visit} visit @param {Box} box @param {Phrase | null} phrase */
function begin({ talk }, box, phrase) {
  talk.phrasing[box] = phrase;
  if (!phrase && box === "sheet" && talk.inPassing) return closeSheet();
  const within = box === "sheet" ? "dialog" : ".talk";
  redraw(`${within} ${phrase ? ".phrasing h3" : ".phrases button"}`);
}

/** @param {Visit} visit @param {Box} box @param {Offer} offer @param {Phrase} phrase @param {boolean} whispering */
function say(visit, box, offer, phrase, whispering) {
  const channel = visit.state.prompt?.channels.find(
    (open) => offer.channels.includes(open) && (open !== "table") === whispering,
  );
  if (channel) visit.send({ type: "say", phrase, channel, deal: visit.room.deal });
  begin(visit, box, null);
  if (!whispering) return;
  // Only a team's member would see the line arrive, so the private talk is put away for everyone.
  visit.talk.whispering[box] = false;
  if (box === "sheet") closeSheet();
}

/** The first tap. @param {Visit} visit @param {boolean} whispering @param {(phrase: Phrase) => void} choose */
export function phraseChoices(visit, whispering, choose) {
  const { scene } = visit;
  if (!scene) return [];
  return offers(visit, scene, whispering).map(
    ({ key, seats }) => html`
      <button class="small" data-phrase=${key} @click=${() => choose({ key, seats: [] })}>
        ${optional(`phrase.${key}.short`) || sentence(scene, { key, seats: [] }, seats)}
      </button>
    `,
  );
}

/** @param {Visit} visit @param {Box} box @param {boolean} whispering */
export function phraseButtons(visit, box, whispering) {
  const buttons = phraseChoices(visit, whispering, (phrase) => begin(visit, box, phrase));
  return buttons.length ? html`<div class="phrases">${buttons}</div>` : nothing;
}

/** The second tap, or null if no phrase is begun. @param {Visit} visit @param {Box} box @param {boolean} whispering */
export function phraseInHand(visit, box, whispering) {
  const [{ scene, game }, phrase] = [visit, visit.talk.phrasing[box]];
  const offer = scene && offers(visit, scene, whispering).find(({ key }) => key === phrase?.key);
  if (!scene || !phrase || !offer) return null;
  const gaps = offer.seats - phrase.seats.length;
  /** @param {number[]} seats */
  const go = (seats) =>
    seats.length < offer.seats
      ? begin(visit, box, { ...phrase, seats })
      : say(visit, box, offer, { ...phrase, seats }, whispering);
  /** @param {number} seat */
  const name = (seat) => html`
    <button class="small" data-names=${seat} @click=${() => go([...phrase.seats, seat])}>
      ${player(scene, seat)}
    </button>
  `;
  const others = [...scene.names.keys()].filter(
    (seat) => seat !== scene.seat && !game.play.seat(scene, seat).out,
  );
  return html`
    <div class="phrasing">
      <div>
        <h3 tabindex="-1">${withPlayers(sentence(scene, phrase, gaps))}</h3>
        <button class="small" @click=${() => begin(visit, box, null)}>${t("cancel")}</button>
      </div>
      <p class="hint">${t(whispering ? "chat.team_only" : "chat.no_move")}</p>
      ${
        gaps
          ? html`<div class="named">${others.map(name)}</div>`
          : html`<button class="primary" @click=${() => go([])}>${t("chat.send")}</button>`
      }
    </div>
  `;
}
