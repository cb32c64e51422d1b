/** The games that the server offers, each with its folder in games/. */

import { loadStyles } from "./page.js";

/** @import { Cast, Game } from "../game.js" */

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

/** @type {Promise<Listing[]> | undefined} */
let listings;

async function fetchListings() {
  /** @type {(Listing & {schema: any})[]} */
  const games = await (await fetch("/api/games")).json();
  return Promise.all(
    games.map(async ({ schema, ...game }) => {
      const { properties } = schema.$defs?.[schema.$ref.split("/").pop()] ?? schema;
      const options = Object.entries(properties).filter(([, option]) => !option.hidden);
      const { cast } = await import(`../games/${game.name}/cast.js`);
      const side = (/** @type {string} */ role) =>
        properties.roles?.properties[role]?.side ?? cast.side(role);
      return { ...game, options, cast, side };
    }),
  );
}

export function listGames() {
  listings ??= fetchListings();
  return listings;
}

/** @param {string} name @returns {Promise<Listing & {play: Game}>} */
export async function loadGame(name) {
  const [games, { game }] = await Promise.all([
    listGames(),
    import(`../games/${name}/game.js`),
    loadStyles(`games/${name}/game.css`),
  ]);
  return { .../** @type {Listing} */ (games.find((listed) => listed.name === name)), play: game };
}

/** @typedef {Awaited<ReturnType<typeof loadGame>>} LoadedGame */

/** @param {any} options @returns {string} */
export const themeOf = (options) => options?.theme ?? "";
