/** A set-up in words, as every player sees it. */

import { known, language, list, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Option } from "../lib/games.js" */
/** @import { Problem } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** @param {string} game @param {Problem} problem */
export function explain(game, { code, text, values }) {
  if (!known(`problem.${code}`)) return text;
  const worded = Object.entries(values).map(([name, value]) => {
    const role = `${game}.role.${value}`;
    return [name, known(role) ? t(role) : value];
  });
  return t(`problem.${code}`, Object.fromEntries(worded));
}

/** @param {number} seconds */
function duration(seconds) {
  const [count, unit] = seconds % 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(count);
}

/** @param {string} game @param {Option} option @param {unknown} value */
export function valueName(game, option, value) {
  if (option.enum) return t(`${game}.choice.${value}`);
  if (option.type === "boolean") return t(value ? "setup.on" : "setup.off");
  if (option.group === "timers") return value ? duration(Number(value)) : t("setup.off");
  return String(value);
}

/** @param {Visit} visit */
export const presetOf = ({ room, game }) => room.setup.preset ?? game.presets[0];

/** The name of an option, or of the role in `roles.doctor`. @param {string} game @param {string} key */
function changeName(game, key) {
  const [option, role] = key.split(".");
  return t(role ? `${game}.role.${role}` : `${game}.option.${option}`);
}

/** The host's changes that were refused. @param {Visit} visit */
export const objections = ({ room, houseRules }) =>
  [...houseRules.objections].map(
    ([key, why]) =>
      html`<p class="note">${t("setup.refused", { rule: changeName(room.game, key), why })}</p>`,
  );

/** The evening's score by side. @param {Visit} visit */
export function sideWins({ room }) {
  const wins = Object.entries(room.side_wins).sort(([, a], [, b]) => b - a);
  if (!wins.length) return nothing;
  return html`<dl class="summary side-wins">
    ${wins.map(([side, count]) => html`<div><dt>${t(`${room.game}.winner.${side}`)}</dt><dd>${count}×</dd></div>`)}
  </dl>`;
}

/** The roles are left out, since the line-up shows them. @param {Visit} visit */
export function summary(visit) {
  const { name, options, play } = visit.game;
  const values = visit.room.options ?? {};
  const notable = options.filter(
    ([key, option]) =>
      key in values &&
      option.type !== "object" &&
      (values[key] !== option.default || play.headlines.includes(key)),
  );
  /** @param {string} term @param {string} value */
  const row = (term, value) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`;
  const own = options.some(([key, option]) => option.properties && key in visit.room.setup.changes);
  const fixed = Object.keys(visit.room.setup.changes).filter((key) => key.includes("."));
  return html`
    ${objections(visit)}
    <dl class="summary">
      ${row(t("setup.preset"), t(own ? "setup.own" : `${name}.preset.${presetOf(visit)}`))}
      ${fixed.length && !own ? row(t("setup.fixed"), list(fixed.map((key) => changeName(name, key)))) : nothing}
      ${notable.map(([key, option]) =>
        row(t(`${name}.option.${key}`), valueName(name, option, values[key])),
      )}
    </dl>
    <p class="hint">${t("lobby.recorded")}</p>
  `;
}
