/** The games that the server offers, each with its folder in games/. */

import { recall } from "./memory.js";
import { loadStyles } from "./page.js";
import { loadMessages } from "./words.js";

/** @import { Cast, Game } from "../game.js" */
/** @import { Setup } from "../protocol.js" */

/**
 * @typedef {object} Option One property of the JSON schema of a game's options.
 * @property {"integer" | "boolean" | "string" | "object"} [type]
 * @property {Record<string, {maximum: number, side: string}>} [properties] For a count of each role.
 * @property {string[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string} group
 * @property {boolean} [hidden]
 * @property {unknown} default
 */
/**
 * @typedef {object} Listing
 * @property {string} name
 * @property {[number, number]} players
 * @property {string[]} presets
 * @property {[string, Option][]} options
 * @property {Cast} cast
 * @property {(role: string) => string} side
 */

/** @typedef {Pick<Listing, "name" | "players" | "presets"> & {schema: any}} Offer */

/** @type {Promise<Offer[]> | undefined} */
let offers;

function fetchOffers() {
  offers ??= fetch("/api/games").then((reply) => reply.json());
  return offers;
}

/** @param {string} name @returns {Promise<Listing>} */
async function listing(name) {
  const [all, { cast }] = await Promise.all([
    fetchOffers(),
    import(`../games/${name}/cast.js`),
    loadMessages(name),
  ]);
  const { schema, ...game } = /** @type {Offer} */ (all.find((offer) => offer.name === name));
  const { properties } = schema.$defs[schema.$ref.split("/").pop()];
  const options = Object.entries(properties).filter(([, option]) => !option.hidden);
  const side = (/** @type {string} */ role) =>
    properties.roles?.properties[role]?.side ?? cast.side(role);
  return { ...game, options, cast, side };
}

export const listGames = async () =>
  Promise.all((await fetchOffers()).map(({ name }) => listing(name)));

/** @param {string} name @returns {Promise<Listing & {play: Game}>} */
export async function loadGame(name) {
  const [listed, { game }] = await Promise.all([
    listing(name),
    import(`../games/${name}/game.js`),
    loadStyles(`games/${name}/game.css`),
  ]);
  return { ...listed, play: game };
}

/** What this browser last hosted, or else the game's default. @param {Listing} game @returns {Setup} */
export const usualSetup = ({ name, presets, cast }) =>
  recall(`setup.${name}`, {
    preset: presets.includes(cast.preset) ? cast.preset : null,
    changes: {},
  });

/** @typedef {Awaited<ReturnType<typeof loadGame>>} LoadedGame */

/** @param {any} options @returns {string} */
export const themeOf = (options) => options?.theme ?? "";
