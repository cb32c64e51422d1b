/** Secret Hitler's types, words and policy cards. */

import { html, icon, t, theme } from "../../kit.js";

/** @import * as wire from "./protocol.js" */
/**
 * @typedef {object} Types
 * @property {wire.Board} board
 * @property {wire.Secrets} secrets
 * @property {wire.Reveal} reveal
 * @property {wire.Move} move
 * @property {wire.Fact} fact
 * @property {wire.Options} options
 */
/** @typedef {import("../../game.js").Scene<Types>} Scene */
/** @typedef {import("../../game.js").Turn<Types>} Turn */

/** @type {typeof t} */
export const say = (key, values) => t(`secret-hitler.${key}`, values);

/** Whether the game is on screen as Owls and Foxes. */
export const inWoodland = () => theme === "woodland";

const ICONS = {
  liberal: "leaf",
  fascist: "chain",
  peek: "eye",
  investigation: "lens",
  special_election: "gavel",
  execution: "target",
};
const WOODLAND_ICONS = { ...ICONS, liberal: "feather", fascist: "paw", execution: "exit" };

/** The icon of a party or a power. @param {keyof typeof ICONS} name */
export const emblem = (name) => (inWoodland() ? WOODLAND_ICONS : ICONS)[name];

/** @typedef {"liberal" | "fascist"} Policy */

/** @param {Policy[]} cards */
export const named = (cards) => cards.map((card) => say(`policy.${card}`));

/** @param {Policy} card */
export const policy = (card) => html`
  <span class="policy tone-${card}">${icon(emblem(card))}<span>${say(`policy.${card}`)}</span></span>
`;

/** @param {Policy[]} cards */
export const policies = (cards) => html`<span class="policies">${cards.map(policy)}</span>`;
