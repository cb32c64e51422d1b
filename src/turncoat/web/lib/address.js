/** The page's address, and what it carries. */

import { leftSheet } from "./back.js";
import { closeSheet, sheet } from "./page.js";

/** @import { Setup } from "../protocol.js" */
/** @import { Listing, Option } from "./games.js" */

/** @param {() => void} route */
export const onNavigate = (route) =>
  addEventListener("popstate", (event) => {
    if (!leftSheet(event)) route();
    else if (sheet) closeSheet();
    else history.back();
  });

/** @param {string} path */
export function navigate(path) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The path for a room's name or link, however it was typed. @param {string} typed */
export function roomPath(typed) {
  // People write a code as #K7XM92Q, and a move link has its key after the same sign.
  const [place, code] = typed.trim().replace(/^#/, "").split("#");
  const name = place.split("?")[0].split("/").filter(Boolean).pop() ?? "";
  return `/r/${encodeURIComponent(name)}${code ? `#${code}` : ""}`;
}

/**
 * A neutral theme has its own names for the game and its options, and the game's implies the theme.
 * @param {string} origin @param {Listing} game @param {Setup} setup @param {string} theme
 */
export function setupLink(origin, { name, neutral }, { preset, changes }, theme) {
  const links = neutral?.theme === theme ? neutral.links : {};
  const implied = name in links ? { theme: null } : {};
  const pairs = Object.entries({ game: links[name] ?? name, preset, ...changes, ...implied })
    .filter(([, value]) => value !== null)
    .map(([key, value]) => [links[key] ?? key, spell(value)]);
  return `${origin}/?${new URLSearchParams(pairs)}`;
}

/** Counts of roles become `doctor.1-mafia.2`, which a link carries unescaped. @param {unknown} value */
const spell = (value) =>
  typeof value === "object"
    ? Object.entries(value ?? {})
        .map((pair) => pair.join("."))
        .join("-")
    : String(value);

/**
 * @param {Pick<Option, "type" | "enum" | "minimum" | "maximum" | "properties">} option
 * @param {string} text
 * @returns {unknown} Undefined if the option has no such value.
 */
function read({ type, enum: values, minimum = 0, maximum = Infinity, properties }, text) {
  if (values) return values.find((value) => value === text);
  if (type === "boolean") return [true, false].find((value) => String(value) === text);
  if (!properties)
    return /^\d+$/.test(text) && minimum <= +text && +text <= maximum ? +text : undefined;
  const pairs = (text ? text.split("-") : []).map((pair) => pair.split("."));
  const counts = pairs.map(([role, n = ""]) => [
    role,
    properties[role] && read(properties[role], n),
  ]);
  return counts.some(([, n]) => n === undefined) ? undefined : Object.fromEntries(counts);
}

/** Chat apps and social networks add these to any link. */
const TRACKING = /^utm_|clid$/;

/** What the page's address asks for, however it was typed. */
export const linkedPairs = () =>
  [...new URLSearchParams(location.search)]
    .map((pair) => pair.map((text) => text.trim().toLowerCase()))
    .filter(([key]) => !TRACKING.test(key));

/**
 * The set-up in the page's address, if it is one of this game, and the parts that make no sense.
 * @param {Listing} game
 * @returns {{setup: Setup, mistyped: string[]} | null}
 */
export function linkedSetup(game) {
  const { game: named, ...pairs } = Object.fromEntries(linkedPairs());
  const links = Object.entries(game.neutral?.links ?? {});
  const unaliased = (/** @type {string} */ word) =>
    links.find(([, alias]) => alias === word)?.[0] ?? word;
  if (unaliased(named) !== game.name) return null;
  const options = new Map(game.options);
  /** @type {Setup} */
  const setup = {
    preset: null,
    changes: named === game.name ? {} : { theme: game.neutral?.theme },
  };
  const mistyped = [];
  for (const [key, text] of Object.entries(pairs)) {
    const [name, role] = unaliased(key).split(".");
    const option = role ? options.get(name)?.properties?.[role] : options.get(name);
    const value = option && read(option, text);
    if (key === "preset" && game.presets.includes(text)) setup.preset = text;
    else if (value === undefined) mistyped.push(`${key}=${text}`);
    else setup.changes[unaliased(key)] = value;
  }
  return { setup, mistyped };
}
