/** The sheets on which a spectator asks the table for a seat. */

import { closeSheet, openSheet, redraw, submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { nameField } from "../screens/frame.js";
import { html } from "../vendor/lit-html.js";
import { picks, submitButton } from "./choices.js";
import { mentionIn, withPlayers } from "./player.js";
import { nameplate } from "./seats.js";

/** @import { PlayerView } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** For a player whose browser lacks their key. @param {Visit} visit */
export function askToReturn(visit) {
  const people = () => visit.room.players.filter(({ bot }) => !bot);
  /** @param {PlayerView} player */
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
  /** @param {PlayerView} player */
  const standing = ({ here, bot }) => (bot ? "bot" : here ? "here" : "away");
  // Those who are missed least come first. The order then stays, so no row moves under a thumb.
  const players = [...visit.room.players].sort((a, b) => standing(a).localeCompare(standing(b)));
  let chosen = players[0];
  /** @param {PlayerView} player */
  const choose = (player) => {
    chosen = player;
    redraw();
  };
  const ask = submitting(({ name }) => {
    if (visit.send(visit.session.seatRequest(chosen.id, name))) closeSheet();
  });
  /** @param {PlayerView} player */
  const owner = ({ id, name }) => mentionIn(visit.room, id, name);
  /** @param {PlayerView} player */
  const row = (player) =>
    html`<span>${withPlayers(owner(player))} <span class="hint">${t(`player.${standing(player)}`)}</span></span>`;
  openSheet({
    title: () => t("handover.ask"),
    body: () => html`
      <p>${t("handover.how")}</p>
      <form class="stack" @submit=${ask}>
        ${nameField()}
        <h3 class="eyebrow">${t("handover.whose")}</h3>
        ${picks(t("handover.whose"), players, row, { chosen, choose })}
        ${submitButton(t("handover.send"), owner(chosen))}
      </form>
    `,
  });
}
