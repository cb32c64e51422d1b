/** The host's form for the house rules, drawn from the schema of the game's options. */

import { icon } from "../art/icons.js";
import { setupLink } from "../lib/address.js";
import {
  frontKey,
  inUsualTheme,
  listingOf,
  listings,
  usualSetup,
  usualTheme,
} from "../lib/games.js";
import { closeSheet, field, openSheet } from "../lib/page.js";
import { optional, t, theme } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { linkToCopy } from "./invite.js";
import { explain, objections, presetOf, valueName } from "./summary.js";

/** @import { Option } from "../lib/games.js" */
/** @import { Visit } from "./room.js" */

const TIMES = [0, 15, 30, 45, 60, 90, 120, 180, 300, 600];

/** @param {Visit} visit */
export const openSetup = (visit) =>
  openSheet({
    title: () => t("setup"),
    body: () => (visit.ready ? form(visit) : nothing),
  });

/** @param {Visit} visit */
function form(visit) {
  const { room, game, houseRules } = visit;
  const { name, presets } = game;
  const options = game.options.filter(([key]) => key !== "theme" || !game.neutral?.only);
  /** @param {[string, Option]} entry */
  const row = ([key, option]) => {
    if (option.properties) return roles(visit, key, option.properties);
    const value = houseRules.changes[key] ?? room.options?.[key] ?? option.default;
    return setting(
      key,
      t(`${name}.option.${key}`),
      optional(`${name}.option.${key}.help`),
      control(name, key, option, value, (to) => houseRules.change(key, to)),
    );
  };
  /** @param {string} group */
  const section = (group) => html`
    <details data-group=${group}>
      <summary>${t(`setup.group.${group}`)}</summary>
      ${options.filter(([, option]) => option.group === group).map(row)}
    </details>
  `;
  const gameChoice = select(
    "game",
    name,
    listings.map((g) => [g.name, t(frontKey(g, usualTheme(g), "name"))]),
    (to) => houseRules.replace(usualSetup(listingOf(to) ?? game), to),
  );
  const presetChoice = select(
    "preset",
    presetOf(visit),
    presets.map((preset) => [preset, t(`${name}.preset.${preset}`)]),
    (preset) => {
      // A preset brings its own line-up, so the host's counts of roles give way to it.
      const counts = options.filter(([, option]) => option.properties).map(([key]) => key);
      const kept = Object.entries(room.setup.changes).filter(
        ([key]) => !counts.includes(key.split(".")[0]),
      );
      houseRules.replace({ preset, changes: Object.fromEntries(kept) });
    },
  );
  const problem = room.problem?.code === "too_few_players" ? null : room.problem;
  // A table that chose the neutral theme would not want the original back along with the rules.
  const reset = () =>
    houseRules.replace(inUsualTheme(game, { preset: room.setup.preset, changes: {} }));
  return html`
    <div>
      ${setting("game", t("setup.game"), "", gameChoice)}
      ${setting("preset", t("setup.preset"), optional(`${name}.preset.${presetOf(visit)}.help`), presetChoice)}
      ${[...new Set(options.map(([, option]) => option.group))].map(section)}
      <details>
        <summary>${t("setup.link")}</summary>
        <p class="hint">${t("setup.link.help")}</p>
        ${linkToCopy(setupLink(new URL(room.link).origin, game, room.setup, theme))}
      </details>
    </div>
    <div class="sheet-foot">
      <div role="status">
        ${objections(visit)}${problem && html`<p class="note">${explain(name, problem)}</p>`}
      </div>
      <div class="row">
        <button @click=${reset}>${t("setup.reset")}</button>
        <button class="primary" @click=${closeSheet}>${t("done")}</button>
      </div>
    </div>
  `;
}

/** @param {string} key @param {string} title @param {string} help @param {unknown} input */
const setting = (key, title, help, input, picture = /** @type {unknown} */ (nothing)) => html`
  <div class="setting" data-option=${key}>
    ${picture}<span id="option-${key}">${title}</span>${input}
    ${help && html`<p class="hint">${help}</p>`}
  </div>
`;

/**
 * @param {string} game
 * @param {string} key
 * @param {Option} option
 * @param {any} value
 * @param {(value: unknown) => void} set
 */
function control(game, key, option, value, set) {
  /** @param {unknown[]} values @returns {[string, string][]} */
  const named = (values) => values.map((each) => [String(each), valueName(game, option, each)]);
  if (option.enum) return select(key, value, named(option.enum), set);
  if (option.group === "timers") {
    const times = [...new Set([...TIMES, value])].sort((a, b) => a - b);
    return select(key, String(value), named(times), (seconds) => set(Number(seconds)));
  }
  if (option.type === "integer") return counter(key, value, option, set);
  return html`<input
    type="checkbox"
    aria-labelledby="option-${key}"
    .checked=${value}
    @change=${(/** @type {Event} */ event) => set(field(event).checked)}
  />`;
}

/**
 * @param {string} key
 * @param {string} value
 * @param {[string, string][]} choices
 * @param {(value: string) => void} set
 */
function select(key, value, choices, set) {
  // lit-html sets only what differs from its last render, so a choice by hand is undone for it.
  const change = (/** @type {Event} */ event) => {
    const chosen = field(event).value;
    field(event).value = value;
    set(chosen);
  };
  return html`
    <select aria-labelledby="option-${key}" @change=${change}>
      ${choices.map(
        ([code, label]) =>
          html`<option value=${code} .selected=${code === value}>${label}</option>`,
      )}
    </select>
  `;
}

/**
 * @param {string} key
 * @param {number} value
 * @param {{minimum?: number, maximum?: number}} bounds
 * @param {(value: number) => void} set
 */
function counter(key, value, { minimum = 0, maximum = Infinity }, set) {
  /** @param {"minus" | "plus"} sign @param {number} to */
  const step = (sign, to) => {
    const allowed = minimum <= to && to <= maximum;
    return html`<button
      class="square ${sign}"
      aria-label=${t(`setup.${sign}`)}
      aria-disabled=${!allowed}
      @click=${() => allowed && set(to)}
    >${icon(sign)}</button>`;
  };
  return html`
    <div class="counter" role="group" aria-labelledby="option-${key}">
      ${step("minus", value - 1)}<output>${value}</output>${step("plus", value + 1)}
    </div>
  `;
}

/**
 * A count that the host sets is fixed. The others go on following the preset as people come.
 * @param {Visit} visit
 * @param {string} key
 * @param {NonNullable<Option["properties"]>} offered
 */
function roles({ room, game, houseRules }, key, offered) {
  const { changes } = houseRules;
  /** @param {[string, (typeof offered)[string]]} entry */
  const row = ([role, bounds]) => {
    const fixed = changes[`${key}.${role}`];
    const set = (/** @type {unknown} */ count) => houseRules.change(`${key}.${role}`, count);
    const release = html`<button class="small release" @click=${() => set(undefined)}>
      ${icon("lock")}${t("setup.release")}
    </button>`;
    return setting(
      role,
      t(`${game.name}.role.${role}`),
      optional(`${game.name}.role.${role}.about`),
      html`${counter(role, fixed ?? room.lineup[role] ?? 0, bounds, set)}${fixed === undefined ? nothing : release}`,
      html`<i class="tone-${bounds.side}">${game.play.portrait(role, room.options)}</i>`,
    );
  };
  return html`
    <p class="hint">${t(key in changes ? "setup.roles.own" : "setup.roles.scale")}</p>
    ${Object.entries(offered).map(row)}
  `;
}
