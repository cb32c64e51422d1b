/** The people in the room. */

import { closeSheet, iconButton, openSheet, redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { menuItem } from "../screens/frame.js";
import { html, nothing } from "../vendor/lit-html.js";
import { manageButton } from "./manage.js";
import { nameplate } from "./seats.js";

/** @import { Tag } from "../game.js" */
/** @import { BotView, PlayerView } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit @param {PlayerView} player @returns {Tag[]} */
export function presence({ room, me }, player) {
  const minor = room.stage !== "lobby";
  /** @type {[boolean, Tag][]} */
  const tags = [
    [player === me, { text: t("player.you"), tone: "you" }],
    [
      player.id === room.host && !(minor && player === me),
      { text: t("player.host"), icon: "house", minor },
    ],
    [player.bot, { text: player.kind ?? t("player.bot"), icon: "bot", minor }],
    [player.stand_in, { text: t("player.stand_in"), icon: "bot" }],
    [player.muted, { text: t("player.muted"), icon: "ban", minor }],
    [isAway(player), { text: t("player.away"), icon: "away", tone: "alert" }],
  ];
  return tags.filter(([applies]) => applies).map(([, tag]) => tag);
}

/** @param {PlayerView} player */
export const isAway = (player) => !player.here && !player.bot && !player.stand_in;

/** @param {Visit} visit */
export function roster(visit, { managed = Boolean(visit.me) || visit.hosting } = {}) {
  const { players, stage } = visit.room;
  const arranging = visit.hosting && stage === "lobby" && players.length > 1;
  /** @param {number} from @param {"up" | "down"} way */
  const mover = (from, way) => {
    const to = (from + (way === "up" ? players.length - 1 : 1)) % players.length;
    return iconButton(way, t(`host.${way}`, { name: players[from].name }), () => {
      const order = players.map(({ id }) => id);
      order.splice(to, 0, ...order.splice(from, 1));
      visit.send({ type: "arrange", order });
      // The focus follows the player, so that a second press moves them on.
      redraw(`.roster li:nth-child(${to + 1}) button:nth-of-type(${way === "up" ? 1 : 2})`);
    });
  };
  /** @param {PlayerView} player @param {number} seat */
  const tools = (player, seat) => html`
    ${arranging ? [mover(seat, "up"), mover(seat, "down")] : nothing}
    ${manageButton(visit, player) ?? html`<span class="square"></span>`}
  `;
  return html`
    <ol class="roster">
      ${players.map(
        (player, seat) => html`
          <li>
            ${nameplate(seat + 1, player.name, [...presence(visit, player), ...score(player)])}
            ${managed ? tools(player, seat) : nothing}
          </li>
        `,
      )}
      ${Array.from(
        { length: visit.game.players[0] - players.length },
        (_, n) =>
          html`<li class="vacant" aria-hidden="true">${nameplate(players.length + n + 1, "", [])}</li>`,
      )}
    </ol>
    ${modelNotices(visit.room.bots?.filter(({ name }) => players.some(({ kind }) => kind === name)))}
  `;
}

/** Where the chat goes, for each language model among these bots. @param {BotView[]} [bots] */
const modelNotices = (bots = []) =>
  bots.map(({ name, endpoint }) =>
    endpoint ? html`<p>${t("lobby.model", { name, endpoint })}</p>` : nothing,
  );

/** @param {PlayerView} player @returns {Tag[]} */
export const score = ({ wins }) =>
  wins ? [{ text: t("player.wins", { count: wins }), icon: "star" }] : [];

/** Asks which, if the server offers more than the standard bot. @param {Visit} visit */
export function addBot(visit) {
  const { bots = [] } = visit.room;
  if (!bots.length) return visit.send({ type: "add_bot" });
  /** @param {string} label @param {string?} kind */
  const choice = (label, kind) =>
    menuItem(label, "bot", () => {
      closeSheet();
      visit.send({ type: "add_bot", kind });
    });
  openSheet({
    title: () => t("host.which_bot"),
    body: () => html`
      ${choice(t("host.standard_bot"), null)} ${bots.map(({ name }) => choice(name, name))}
      ${modelNotices(bots)}
    `,
  });
}

/** Takes a spectator back to the form that asks for a name. @param {Visit} visit */
export function joinButton(visit) {
  const { closed } = visit.room;
  if (closed) return html`<p class="hint">${t(`refusal.${closed}`)}</p>`;
  const join = () => {
    visit.watching = false;
    redraw();
  };
  return html`<button class="primary" @click=${join}>${t("door.join")}</button>`;
}
