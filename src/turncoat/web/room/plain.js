/** Any game on screen, from its data alone. A game's own game.js replaces as much as it likes. */

import { body, FACES, HEAD, portrait } from "../art/portrait.js";
import { readable, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { choiceButton, confirmButton, moveForm } from "./choices.js";
import { mention, withPlayers } from "./player.js";

/** @import { Game, Scene } from "../game.js" */

/** A seat is a number like any other, so only its field's name can tell it apart. */
const SEATS = /(^|_)(seat|target|player)s?$|^living$/;
/** The frame around the game already shows these. */
const SHOWN = ["type", "step", "phase", "awaited", "outcome", "options", "role", "roles"];

/** @param {unknown} value @param {string[]} names @param {string} key @returns {string} */
function spell(value, names, key) {
  if (value === null) return "–";
  if (typeof value === "boolean") return value ? "✓" : "✗";
  if (typeof value === "number")
    return SEATS.test(key) && value in names ? mention({ names }, value) : String(value);
  if (Array.isArray(value)) return value.map((each) => spell(each, names, key)).join(", ") || "–";
  return typeof value === "object" ? `(${describe(value, names)})` : readable(String(value));
}

/** @param {unknown} thing @param {string[]} names @returns {[string, string][]} */
const fields = (thing, names, skipped = SHOWN) =>
  Object.entries(thing ?? {})
    .filter(([key]) => !skipped.includes(key))
    .map(([key, value]) => [readable(key), spell(value, names, key)]);

/** A move or a fact in one line. @param {any} thing @param {string[]} names */
function describe(thing, names) {
  const parts = fields(thing, names, ["type", "outcome"]).map((pair) => pair.join(": "));
  return [...(thing.type ? [readable(thing.type)] : []), ...parts].join(" · ");
}

/** @param {unknown} thing @param {string[]} names */
const table = (thing, names) => html`
  <dl class="plain-data">
    ${fields(thing, names).map(([term, text]) => html`<div><dt>${term}</dt><dd>${withPlayers(text)}</dd></div>`)}
  </dl>
`;

/** @param {Scene} scene @param {object[]} moves @param {import("../game.js").Turn} turn */
const choices = ({ names }, moves, turn) =>
  moves.map((move) => choiceButton(turn, move, describe(move, names)));

/** @param {import("../lib/games.js").Listing} listing @returns {Game<any>} */
export function plainGame({ private_facts }) {
  /** @param {{type: string}} fact @param {Scene} scene */
  const tell = (fact, { names }) => {
    const secret = private_facts.includes(fact.type);
    return { text: describe(fact, names), icon: secret ? "eye" : "log", secret };
  };
  return {
    board: ({ board, names }) => table(board, names),
    status: ({ board }) => readable(board.phase),
    seat: ({ board }, seat) => ({ out: board.living?.includes(seat) === false, tags: [] }),
    target: () => undefined,
    closed: () => undefined,
    action(scene, turn) {
      const claim = () =>
        turn.open(t("plain.claim"), (now, sheet) =>
          moveForm(sheet, now.claims, (move) => describe(move, now.names), t("plain.confirm")),
        );
      const named = turn.chosen ? `: ${describe(turn.chosen, scene.names)}` : "";
      return {
        body: html`
          ${
            scene.moves.length
              ? html`<div class="plain-moves">${choices(scene, scene.moves, turn)}</div>
                  ${confirmButton(turn, t("plain.confirm") + named)}`
              : nothing
          }
          ${scene.claims.length ? html`<button class="small" @click=${claim}>${t("plain.claim")}</button>` : nothing}
        `,
      };
    },
    card(scene) {
      const knowledge = table(scene.secrets, scene.names);
      return { role: scene.secrets.role ?? "", knowledge };
    },
    roles: ({ reveal }) => reveal?.roles ?? [],
    tell,
    result: () => ({}),
    narrate: ({ board }) => (board.phase === "night" ? { night: "forest" } : {}),
    history: (_, story) => story,
    recap: () => null,
    claim: (fact, scene) => ({ topic: "", content: tell(fact, scene).text }),
    hidden: ({ reveal, names }) => table(reveal, names),
    whispers: true,
    privateBoxes: () => 1,
    portrait: () => portrait([...body("p-slate", "p-tone"), ...HEAD, ...FACES.frank]),
    side: (role) => role,
    theme: () => "",
    headlines: [],
  };
}
