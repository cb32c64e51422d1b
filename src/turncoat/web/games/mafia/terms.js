/** Mafia's types and words. */

import { mention, t } from "../../kit.js";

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
export const say = (key, values) => t(`mafia.${key}`, values);

/** @param {Scene} scene @param {number | null} seat */
export const who = (scene, seat) => (seat === null ? say("nobody") : mention(scene, seat));

/** As much as a death revealed, which may be nothing. @param {wire.Death} death */
export const identity = ({ role, side }) =>
  role ? say(`role.${role}`) : side ? say(`side.${side}`) : "";

/** @param {wire.Cast[]} votes @returns {[number | null, number][]} Most votes first. */
export function tally(votes) {
  const totals = new Map();
  for (const { target, weight } of votes) totals.set(target, (totals.get(target) ?? 0) + weight);
  return [...totals].sort(([, a], [, b]) => b - a);
}
