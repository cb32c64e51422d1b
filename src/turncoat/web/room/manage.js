/** What the host, or a vote, can do about a player or a spectator. */

import { closeSheet, confirmFirst, iconButton, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { menuItem } from "../screens/frame.js";
import { html, nothing } from "../vendor/lit-html.js";
import { mentionIn } from "./player.js";
import { plate } from "./seats.js";

/** @import { AnyCommand, CallVote, PlayerView, SpectatorView } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** What this player may do about that one. @param {Visit} visit @param {PlayerView} player */
function choices(visit, player) {
  const { room, me, hosting } = visit;
  if (room.host === null && !hosting) return [];
  const { id, bot, muted } = player;
  const name = mentionIn(room, id, player.name);
  const playing = room.stage === "playing";
  const other = player !== me;
  const host = room.away_host ?? room.host;
  const heir = player.here && !bot && id !== host;
  // A screen that hosts has no seat: it cannot call a vote, and it outranks the player who hosts.
  const removable = hosting && other && (id !== host || !me);
  const needsNoVote = me || !player.here;
  /** @param {string} key @param {string} picture @param {AnyCommand} command */
  const atOnce = (key, picture, command) =>
    menuItem(t(key, { name }), picture, () => {
      closeSheet();
      visit.send(command);
    });
  /** @param {string} key @param {string} picture @param {AnyCommand} command */
  const asking = (key, picture, command) =>
    menuItem(t(key, { name }), picture, () =>
      confirmFirst(key, () => visit.send(command), { name }),
    );
  /** @param {"stand_in" | "make_host" | "remove"} type */
  const order = (type) => ({ type, player: id });
  /** @param {CallVote["kind"]} kind @returns {CallVote} */
  const vote = (kind) => ({ type: "call_vote", kind, player: id });

  const items = [];
  if (playing && other && !bot && !player.stand_in && needsNoVote)
    items.push(
      hosting && !player.here
        ? atOnce("host.stand_in", "bot", order("stand_in"))
        : asking("vote.stand_in", "bot", vote("stand_in")),
    );
  if (hosting && !bot && (other || muted))
    items.push(
      atOnce(muted ? "host.unmute" : "host.mute", "chat", {
        type: "mute",
        player: id,
        muted: !muted,
      }),
    );
  if (heir)
    items.push(
      !me || me.id === host
        ? asking("host.make_host", "house", order("make_host"))
        : asking("vote.host", "house", vote("host")),
    );
  if (playing && other && !bot && needsNoVote)
    items.push(
      removable && !player.here
        ? asking("host.replace", "trash", order("remove"))
        : asking("host.unseat", "trash", vote("remove")),
    );
  if (!playing && removable)
    items.push((bot ? atOnce : asking)("host.remove", "trash", order("remove")));
  return items;
}

/** @param {Visit} visit @param {PlayerView} player */
export function manageButton(visit, player) {
  // The sheet keeps these, so that a phone that drops cannot change a button under a thumb.
  const items = choices(visit, player);
  if (!items.length) return null;
  const hint =
    visit.room.stage === "playing" ? html`<p class="hint">${t("host.newcomer")}</p>` : nothing;
  const open = () =>
    openSheet({
      title: () => mentionIn(visit.room, player.id, player.name),
      body: () => [items, hint],
    });
  return iconButton("dots", t("host.manage", { name: player.name }), open);
}

/** For the host. @param {Visit} visit */
export function spectators(visit) {
  /** @param {SpectatorView} spectator */
  const row = ({ id, name: given, tv }) => {
    const name = given || t(tv ? "spectators.tv" : "spectators.unnamed", { number: id });
    const remove = () => visit.send({ type: "remove_spectator", spectator: id });
    return html`<li>${plate(name, [])}${iconButton("trash", t("host.remove", { name }), remove)}</li>`;
  };
  // Oldest first, so that an arrival moves no button.
  return html`
    <p class="hint">${t("spectators.help")}</p>
    <ul class="roster">${[...visit.state.spectators].reverse().map(row)}</ul>
  `;
}
