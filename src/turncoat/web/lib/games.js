/** The games that the server offers, as far as the front page needs them. */

import { fileAddress } from "../root.js";
import { html } from "../vendor/lit-html.js";
import { recall, remember } from "./memory.js";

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
 * @property {string | null} suggested_preset
 * @property {number} suggested_players
 * @property {Record<string, string>} variants By theme, a preset that is a game of its own.
 * @property {{theme: string, links: Record<string, string>, only: boolean} | null} neutral Its
 *   neutral theme, how links spell names in it, and whether the server shows no other.
 * @property {string[]} private_facts
 * @property {{key: string, seats: number, channels: string[]}[]} phrases Those that people may say.
 * @property {string[]} web What is at the top of its web folder.
 */

/** @param {Option} option The form has a control for these kinds alone. */
const isOffered = ({ hidden, type, properties, enum: values }) =>
  !hidden && (type === "integer" || type === "boolean" || properties || values);

/** @param {Omit<Listing, "options"> & {schema: any}} offer @returns {Listing} */
function listing({ schema, ...game }) {
  const { properties } = schema.$defs[schema.$ref.split("/").pop()];
  const options = Object.entries(properties).filter(([, option]) => isOffered(option));
  for (const [, option] of options) option.group ??= "rules";
  return { ...game, options };
}

/** @type {Listing[]} They come in the page, as `/api/games` gives them. */
export const listings = JSON.parse(document.getElementById("games")?.textContent ?? "").map(
  listing,
);

/** @param {string} name */
export const listingOf = (name) => listings.find((game) => game.name === name);

/** @param {string} game @param {string} file */
export const gameFile = (game, file) => fileAddress(`games/${game}/${file}`);

/** @param {Listing} game */
export function posterFile({ name, web }, theme = "") {
  const file = [`poster-${theme}.svg`, "poster.svg"].find((each) => web.includes(each));
  return file ? gameFile(name, file) : fileAddress("icon.svg");
}

/** @param {Listing} game */
export const poster = (game, theme = "") =>
  html`<img class="picture" src=${posterFile(game, theme)} alt="" />`;

/** The key of a message that the front page has. @param {Listing} game @param {string} theme @param {string} key */
export const frontKey = ({ name }, theme, key) => `${theme && `${theme}:`}${name}.${key}`;

/** @param {Listing} game @param {string} theme */
export const isNeutral = ({ neutral }, theme) => neutral?.theme === theme;

/** Neutral if the server says so, or if this browser last saw the game that way. @param {Listing} game */
export const usualTheme = ({ name, neutral }) =>
  neutral && (neutral.only || recall(`neutral.${name}`, false)) ? neutral.theme : "";

/** @param {Listing} game @param {string} theme */
export const keepTheme = (game, theme) =>
  game.neutral && remember(`neutral.${game.name}`, isNeutral(game, theme));

/** @param {Listing} game @param {Setup} setup @returns {Setup} */
export function inUsualTheme(game, { preset, changes }) {
  const { theme: _, ...others } = changes;
  const theme = usualTheme(game);
  return { preset, changes: !game.neutral ? changes : theme ? { ...others, theme } : others };
}

/** The theme of the variant that a set-up belongs to, if any. @param {Listing} game @param {Setup} setup */
export const variantOf = ({ variants }, { preset }) =>
  Object.keys(variants).find((theme) => variants[theme] === preset) ?? "";

/** What this browser last hosted of a game. @param {Listing} game @returns {Setup} */
export const lastSetup = ({ name, suggested_preset }) =>
  recall(`setup.${name}`, { preset: suggested_preset, changes: {} });

/** @param {string} game @param {Setup | null} setup */
export const keepSetup = (game, setup) => remember(`setup.${game}`, setup);

/** The same if it was of this variant, or else the suggestion. @param {Listing} game @returns {Setup} */
export function usualSetup(game, theme = "") {
  const last = lastSetup(game);
  const preset = game.variants[theme] ?? game.suggested_preset;
  return inUsualTheme(game, variantOf(game, last) === theme ? last : { preset, changes: {} });
}
