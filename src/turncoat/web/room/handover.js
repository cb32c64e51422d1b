/** Taking a seat from its owner: asking for one, and the table's vote. */

import { icon } from "../art/icons.js";
import { closeSheet, openSheet, submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { nameField } from "../screens/frame.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { HandoverView } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit @param {HandoverView} open */
export function proposal({ room }, { player, newcomer }) {
  const name = room.players.find(({ id }) => id === player)?.name ?? "";
  return newcomer === null
    ? t("handover.bot", { name })
    : t("handover.newcomer", { name, newcomer });
}

/** @param {Visit} visit */
export function handover(visit) {
  const open = visit.room.handover;
  if (!open) return nothing;
  const passed = (performance.now() - visit.session.received.room) / 1000;
  const progress =
    open.seconds === null
      ? t("handover.votes", { count: open.agreed.length, needed: open.needed })
      : t("handover.countdown", { count: Math.max(0, Math.ceil(open.seconds - passed)) });
  return html`
    <div class="banner handover">
      ${icon("people")}
      <p>${proposal(visit, open)} <b>${progress}</b></p>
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
      @click=${() => visit.send({ type: "answer_handover", agree })}
    >
      ${t(key)}
    </button>
  `;
  const { player, asking } = visit.state.you;
  if (asking) return answer("handover.withdraw", false);
  if (player === null) return nothing;
  if (player === open.player) return answer("handover.keep", false);
  return [
    answer("handover.agree", true, open.agreed.includes(player)),
    answer("handover.refuse", false, open.refused.includes(player)),
  ];
}

/** @param {Visit} visit */
export function askForSeat(visit) {
  const ask = submitting(({ name, player }) => {
    if (visit.send({ type: "ask_seat", name, player: Number(player) })) closeSheet();
  });
  /** Those who are missed least come first. @param {import("../protocol.js").PlayerView} player */
  const standing = ({ here, bot }) => (bot ? "bot" : here ? "here" : "away");
  const players = [...visit.room.players].sort((a, b) => standing(a).localeCompare(standing(b)));
  openSheet({
    title: () => t("handover.ask"),
    body: () => html`
      <p>${t("handover.how")}</p>
      <form class="stack" @submit=${ask}>
        ${nameField()}
        <label class="field">
          <span>${t("handover.whose")}</span>
          <select name="player">
            ${players.map(
              (player) => html`<option value=${player.id}>
                ${player.name} (${t(`player.${standing(player)}`)})
              </option>`,
            )}
          </select>
        </label>
        <button class="primary">${t("handover.send")}</button>
      </form>
    `,
  });
}
