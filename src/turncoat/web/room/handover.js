/** Taking a seat or the hosting from its owner: asking for it, and the table's vote. */

import { icon } from "../art/icons.js";
import { openSheet } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { mentionIn, named, withPlayers } from "./player.js";

/** @import { HandoverView } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** What the table is asked, or what it has just decided. @param {Visit} visit */
export function wordsOfVote({ room, state }) {
  const vote = room.handover ?? room.last_handover;
  if (!vote) return "";
  const { kind, result } = vote;
  const name = mentionIn(room, vote.player, vote.name);
  const names = { name, newcomer: vote.newcomer ?? "", heir: named(room, vote.heir ?? "") };
  if (result) return t(`handover.${result === "carried" ? `carried.${kind}` : result}`, names);
  if (kind === "return" && state.you.asking) return t("handover.returning", names);
  return t(`handover.${kind === "remove" ? "bot" : kind}`, names);
}

/** @param {Visit} visit */
export function handover(visit) {
  const open = visit.room.handover;
  const words = wordsOfVote(visit);
  if (!open)
    return words && html`<div class="banner">${icon("people")}<p>${withPlayers(words)}</p></div>`;
  const passed = (performance.now() - visit.session.received.room) / 1000;
  const progress =
    open.seconds === null
      ? t("handover.votes", { count: open.agreed.length, needed: open.needed })
      : t("handover.countdown", { count: Math.max(0, Math.ceil(open.seconds - passed)) });
  return html`
    <div class="banner handover">
      ${icon("people")}
      <p>${withPlayers(words)} <b>${progress}</b></p>
      <div class="row">${answers(visit, open)}</div>
    </div>
  `;
}

/** @param {Visit} visit @param {HandoverView} open */
function answers(visit, open) {
  /** @param {string} key @param {boolean} agree @param {unknown} pressed */
  const answer = (key, agree, pressed = nothing) => html`
    <button
      class="choice"
      aria-pressed=${pressed}
      @click=${() => visit.send({ type: "answer_handover", agree, player: visit.room.handover?.player })}
    >
      ${t(key)}
    </button>
  `;
  const { player, asking } = visit.state.you;
  if (asking) return answer("handover.withdraw", false);
  if (player === open.player)
    return answer(open.kind === "host" ? "handover.keep_hosting" : "handover.keep", false);
  if (player === null || !open.voters.includes(player)) return nothing;
  return [
    answer("handover.agree", true, open.agreed.includes(player)),
    answer("handover.refuse", false, open.refused.includes(player)),
  ];
}

/** Waiting will not help, so say what does. @param {boolean} forSeat */
export const explainTooFew = (forSeat) =>
  openSheet({
    title: () => t("refusal.too_few_voters"),
    body: () => html`
      <p>${t("way_on.voters")}</p>
      <p>${t(forSeat ? "way_on.seat" : "way_on.vote")}</p>
      <p>${t("way_on.host")}</p>
    `,
  });

/** @param {Visit} visit @param {string} look */
export function returnButton(visit, look) {
  if (visit.room.host === null) return nothing;
  return html`<button class=${look} @click=${async () => (await orReload(import("./asking.js"))).askToReturn(visit)}>
    ${look === "item" ? icon("key") : nothing}${t("return")}
  </button>`;
}

/** @param {Visit} visit */
export const askForSeat = async (visit) =>
  (await orReload(import("./asking.js"))).askForSeat(visit);
