/** The sheets on which a spectator asks the table for a seat. */

import { closeSheet, openSheet, submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { nameField } from "../screens/frame.js";
import { html } from "../vendor/lit-html.js";
import { nameplate } from "./seats.js";

/** @import { Visit } from "./room.js" */

/** For a player whose browser lacks their key. @param {Visit} visit */
export function askToReturn(visit) {
  const people = () => visit.room.players.filter(({ bot }) => !bot);
  /** @param {import("../protocol.js").PlayerView} player */
  const row = (player) => {
    const { id, name, here } = player;
    const ask = () => visit.send(visit.session.seatRequest(id, name)) && closeSheet();
    const tags = here ? [] : [{ text: t("player.away") }];
    return html`
      <li>
        ${nameplate(visit.room.players.indexOf(player) + 1, name, tags)}
        <button class="small" aria-label=${t("return.me_named", { name })} @click=${ask}>
          ${t("return.me")}
        </button>
      </li>
    `;
  };
  const body = () => html`<p>${t("return.how")}</p><ul class="roster">${people().map(row)}</ul>`;
  openSheet({ title: () => t("return"), body });
}

/** @param {Visit} visit */
export function askForSeat(visit) {
  const ask = submitting(({ name, player }) => {
    if (visit.send(visit.session.seatRequest(Number(player), name))) closeSheet();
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
