/** Short rules, drawn from public data alone. */

import { openSheet } from "../lib/page.js";
import { known, optional, t, theme } from "../lib/words.js";
import { credit } from "../screens/credit.js";
import { html } from "../vendor/lit-html.js";
import { summary } from "./summary.js";

/** @import { Visit } from "./room.js" */

/** @param {Visit} visit */
function rules(visit) {
  const { name, play, side } = visit.game;
  const { lineup, options } = visit.room;
  const sections = [];
  for (let n = 1; known(`${name}.rules.${n}`); n++) {
    sections.push(html`
      <h3>${t(`${name}.rules.${n}.title`)}</h3>
      <p>${t(`${name}.rules.${n}`)}</p>
    `);
  }
  /** @param {string} role */
  const entry = (role) => html`
    <li class="tone-${side(role)}">
      ${play.portrait(role, options)}
      <p>
        <b>${lineup[role]}× ${t(`${name}.role.${role}`)}</b> ${optional(`${name}.role.${role}.about`)}
      </p>
    </li>
  `;
  return html`
    <div class="prose">
      ${sections}
      <h3>${t("rules.roles")}</h3>
      <ul class="cast">${Object.keys(lineup)
        .filter((role) => lineup[role])
        .map(entry)}</ul>
      <h3>${t("setup")}</h3>
      ${summary(visit)}
      ${credit(visit.game, theme, optional(`${name}.credit`))}
    </div>
  `;
}

/** @param {Visit} visit */
export const openRules = (visit) =>
  openSheet({ title: () => t("rules"), body: () => rules(visit) });
