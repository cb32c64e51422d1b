/** The page's address, and what it carries. */

import { leftSheet } from "./back.js";
import { closeSheet, sheet } from "./page.js";

/** @import { Setup } from "../protocol.js" */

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
  const [place, code] = typed.split("#");
  const name = place.split("?")[0].split("/").filter(Boolean).pop() ?? "";
  return `/r/${encodeURIComponent(name)}${code ? `#${code}` : ""}`;
}

/** @param {string} origin @param {string} game @param {Setup} setup */
export function setupLink(origin, game, { preset, changes }) {
  const pairs = Object.entries({ game, preset, ...changes }).filter(([, value]) => value !== null);
  return `${origin}/?${new URLSearchParams(pairs.map(([key, value]) => [key, spell(value)]))}`;
}

/** Counts of roles become `doctor.1-mafia.2`, which a link carries unescaped. @param {unknown} value */
const spell = (value) =>
  typeof value === "object"
    ? Object.entries(value ?? {})
        .map((pair) => pair.join("."))
        .join("-")
    : String(value);

/** @type {Record<string, (text: string) => unknown>} */
const READERS = {
  boolean: (text) => text === "true",
  integer: Number,
  object: (text) =>
    Object.fromEntries([...text.matchAll(/(\w+)\.(\d+)/g)].map(([, role, n]) => [role, Number(n)])),
};

/**
 * The set-up in the page's address, if it is one of this game.
 * @param {import("./games.js").Listing} game
 * @returns {Setup | null}
 */
export function linkedSetup(game) {
  const query = new URLSearchParams(location.search);
  if (query.get("game") !== game.name) return null;
  /** @type {Setup["changes"]} */
  const changes = {};
  for (const [key, option] of game.options) {
    const text = query.get(key);
    if (text !== null) changes[key] = (READERS[option.type ?? ""] ?? String)(text);
  }
  return { preset: query.get("preset"), changes };
}
