/** The host's form for the house rules, drawn from the schema of the game's options. */

import { icon } from "../art/icons.js";
import { setupLink } from "../lib/address.js";
import { listGames, usualSetup } from "../lib/games.js";
import { closeSheet, field, openSheet, redraw } from "../lib/page.js";
import { optional, t } from "../lib/words.js";

import { html, nothing } from "../vendor/lit-html.js";
import { linkToCopy } from "./invite.js";
import { explain, presetOf, valueName } from "./summary.js";

/** @import { Listing, Option } from "../lib/games.js" */
/** @import { Setup } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

const TIMES = [0, 15, 30, 45, 60, 90, 120, 180, 300, 600];

/** @param {Visit} visit */
export async function openSetup(visit) {
  const games = await listGames();
  // Every change is sent at once. One that is refused stays here, for the next to complete.
  let draft = visit.room.setup;
  /** @param {Setup} setup @param {string} game */
  const propose = (setup, game = visit.room.game) => {
    draft = setup;
    visit.objection = "";
    visit.send({ type: "configure", game, setup });
    redraw();
  };
  visit.objection = "";
  openSheet({
    kind: "setup-sheet",
    title: () => t("setup"),
    body: () => (visit.ready ? form(visit, games, draft, propose) : nothing),
  });
}

/**
 * @param {Visit} visit
 * @param {Listing[]} games
 * @param {Setup} draft
 * @param {(setup: Setup, game?: string) => void} propose
 */
function form(visit, games, draft, propose) {
  const { room, game } = visit;
  const { name, options, presets } = game;
  /** @param {[string, Option]} entry */
  const row = ([key, option]) => {
    const value = draft.changes[key] ?? room.options?.[key] ?? option.default;
    const set = (/** @type {unknown} */ to) =>
      propose({ ...draft, changes: { ...draft.changes, [key]: to } });
    if (option.properties) return roles(visit, key, option.properties, draft.changes[key], set);
    const title = t(`${name}.option.${key}`);
    return setting(
      key,
      title,
      optional(`${name}.option.${key}.help`),
      control(name, key, option, value, set),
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
    games.map((g) => [g.name, t(`${g.name}.name`)]),
    (to) => propose(usualSetup(games.find((listed) => listed.name === to) ?? game), to),
  );
  const presetChoice = select(
    "preset",
    presetOf(visit),
    presets.map((preset) => [preset, t(`${name}.preset.${preset}`)]),
    (preset) => {
      // A preset brings its own line-up, so the host's counts of roles give way to it.
      const changes = { ...draft.changes };
      for (const [key, option] of options) if (option.properties) delete changes[key];
      propose({ preset, changes });
    },
  );
  const waiting = room.problem && room.problem.code !== "too_few_players";
  const trouble = visit.objection
    ? t("setup.refused", { why: visit.objection })
    : waiting && room.problem && explain(name, room.problem);
  return html`
    <div>
      ${setting("game", t("setup.game"), "", gameChoice)}
      ${setting("preset", t("setup.preset"), optional(`${name}.preset.${presetOf(visit)}.help`), presetChoice)}
      ${[...new Set(options.map(([, option]) => option.group))].map(section)}
      <details>
        <summary>${t("setup.link")}</summary>
        <p class="hint">${t("setup.link.help")}</p>
        ${linkToCopy(setupLink(new URL(room.link).origin, name, room.setup))}
      </details>
    </div>
    <div class="sheet-foot">
      <div role="status">${trouble ? html`<p class="note">${trouble}</p>` : nothing}</div>
      <div class="row">
        <button @click=${() => propose({ ...draft, changes: {} })}>${t("setup.reset")}</button>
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
const select = (key, value, choices, set) => html`
  <select aria-labelledby="option-${key}" @change=${(/** @type {Event} */ event) => set(field(event).value)}>
    ${choices.map(
      ([code, label]) => html`<option value=${code} .selected=${code === value}>${label}</option>`,
    )}
  </select>
`;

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
 * @param {Visit} visit
 * @param {string} key
 * @param {NonNullable<Option["properties"]>} offered
 * @param {Record<string, number> | undefined} own The host's counts, once they differ from the preset.
 * @param {(counts: Record<string, number>) => void} set
 */
function roles({ room, game }, key, offered, own, set) {
  const counts = own ?? room.lineup;
  /** @param {string} role @param {number} count */
  const change = (role, count) => {
    const wanted = Object.entries({ ...counts, [role]: count });
    set(Object.fromEntries(wanted.filter(([name, n]) => n > 0 && name in offered)));
  };
  return html`
    <p class="hint">${optional(`${game.name}.option.${key}.help`)}</p>
    ${Object.entries(offered).map(([role, bounds]) =>
      setting(
        role,
        t(`${game.name}.role.${role}`),
        optional(`${game.name}.role.${role}.about`),
        counter(role, counts[role] ?? 0, bounds, (count) => change(role, count)),
        html`<i class="tone-${bounds.side}">${game.play.portrait(role, room.options)}</i>`,
      ),
    )}
  `;
}
