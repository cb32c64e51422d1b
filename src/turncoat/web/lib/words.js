/** The messages: one file for each language in locales/, and the same in each game's folder. */

import { fileAddress } from "../root.js";
import { recall } from "./memory.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */
/** @typedef {Record<string, string | number | string[]>} Values */

/** @type {Record<string, Record<string, Message>>} The few that come in the page, by language. */
const first = JSON.parse(document.getElementById("first-messages")?.textContent ?? "");
export const languages = Object.keys(first);
export let language = preferredLanguage();
let shared = first[language];
document.documentElement.lang = language;
/** @type {Record<string, {messages: typeof shared, worded: boolean}>} Those that were loaded. */
const games = {};
let game = "";
/** The one that the game on screen is shown in. */
export let theme = "";

/** The language that the player chose, or else the first of the browser's that there is. */
function preferredLanguage() {
  const base = (/** @type {string} */ code) => code.toLowerCase().split("-")[0];
  const matches = [recall("language", ""), ...navigator.languages].map(
    (wish) =>
      languages.find((code) => code === wish) ??
      languages.find((code) => base(code) === base(wish)),
  );
  return matches.find(Boolean) ?? "en";
}

/** @param {string} folder @param {string} code */
export const messagesFile = (folder, code) => fileAddress(`${folder}locales/${code}.json`);

/** @param {string} folder @param {string} code */
const read = async (folder, code) => (await fetch(messagesFile(folder, code))).json();

/** @param {string} name @param {boolean} worded Whether it brings messages of its own. */
export async function loadMessages(name, worded) {
  games[name] ??= { messages: await read(`games/${name}/`, language), worded };
}

export async function loadLanguage() {
  const code = preferredLanguage();
  const again = Object.entries(games).map(async ([name, loaded]) => {
    loaded.messages = await read(`games/${name}/`, code);
  });
  [shared] = await Promise.all([read("", code), ...again]);
  language = code;
  document.documentElement.lang = code;
}

/**
 * Put one game's messages before the shared ones.
 * @param {string} name
 * @param {string} ownTheme It rewords the game: `THEME:KEY` stands in for `KEY`.
 */
export function speakOf(name, ownTheme = "") {
  [game, theme] = [name, ownTheme];
}

/** @param {string} key */
function lookUp(key) {
  const own = games[game]?.messages ?? {};
  return own[`${theme}:${key}`] ?? own[key] ?? shared[key];
}

/** @param {string} key */
export const known = (key) => lookUp(key) !== undefined;

/** A message that a game may leave out. @param {string} key */
export const optional = (key) => (known(key) ? t(key) : "");

/** A name from the code, as words. @param {string} name */
export const readable = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items.map(isolate));

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} text */
const isolate = (text) => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

/**
 * The message for a key. `count` chooses among plural forms, and arrays become lists.
 * @param {string} key
 * @param {Values} values
 */
export function t(key, values = {}) {
  const message = lookUp(key);
  if (message === undefined) {
    if (games[game]?.worded !== false) console.error(`No message for ${key}`);
    return readable(key.slice(key.lastIndexOf(".") + 1));
  }
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(language).select(Number(values.count))] ?? message.other);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    if (value === undefined) console.error(`No {${name}} for ${key}`);
    return Array.isArray(value) ? list(value) : isolate(String(value));
  });
}
