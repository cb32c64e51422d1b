/** The message catalogue: one file for each language in locales/. */

import { recall } from "./memory.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */
/** @typedef {Record<string, string | number | string[]>} Values */

/** @type {Record<string, Message>} */
let catalogue = {};
let theme = "";
export let language = "en";
export let languages = ["en"];

/** @param {string} code */
const base = (code) => code.toLowerCase().split("-")[0];

const folders = [".."];

/** @param {string} folder @param {string} code */
const read = async (folder, code) =>
  (await fetch(new URL(`${folder}/locales/${code}.json`, import.meta.url))).json();

/** @param {string} game */
export async function loadMessages(game) {
  const folder = `../games/${game}`;
  if (!folders.includes(folder)) folders.push(folder);
  Object.assign(catalogue, await read(folder, language));
}

/** Load the language that the player chose or else the first of the browser's that there is. */
export async function loadLanguage() {
  languages = await (await fetch("/api/languages")).json();
  const matches = [recall("language", ""), ...navigator.languages].map(
    (wish) =>
      languages.find((code) => code === wish) ??
      languages.find((code) => base(code) === base(wish)),
  );
  const code = matches.find(Boolean) ?? "en";
  catalogue = Object.assign({}, ...(await Promise.all(folders.map((at) => read(at, code)))));
  language = code;
  document.documentElement.lang = code;
}

/** A theme rewords a game: `werewolf:KEY` stands in for `KEY`. @param {string} name */
export function setTheme(name) {
  theme = name;
}

/** @param {string} key */
export const known = (key) => key in catalogue;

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
  const message = catalogue[`${theme}:${key}`] ?? catalogue[key];
  if (message === undefined) {
    console.error(`No message for ${key}`);
    return key;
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
