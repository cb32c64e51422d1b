/** Secret Hitler's faces and its poster. */

import { body, FACES, HATS, HEAD, paper, portrait, rays } from "../../art/portrait.js";
import { html } from "../../vendor/lit-html.js";

/** @import { Layers } from "../../art/portrait.js" */

/** @type {Record<string, () => unknown>} */
const PORTRAITS = {
  liberal: () =>
    portrait(
      [...body("p-slate", "p-tone"), ...HEAD, ...FACES.glasses, ...HATS.bowler("p-ink", "p-tone")],
      "leaf",
    ),
  fascist: () =>
    portrait(
      [...body("p-ink", "p-tone"), ...HEAD, ...FACES.sly, ...HATS.cap("p-ink", "p-slate")],
      "chain",
    ),
  // No likeness: a shadow behind a respectable mask.
  hitler: () =>
    portrait(
      [
        ...body("p-ink", "p-tone"),
        ["p-ink", "M32 42c0-15 8-23 18-23s18 8 18 23v7c0 12-9 21-18 21s-18-9-18-21z"],
        ["p-paper", "M53 42l11-3q-2 9-11 3z"],
        ["p-paper", "M22 30q13 5 27-2l2 22q0 14-11 20-13-4-16-18z"],
        ["l-ink", "M28 44q3-3 6 0m6-1q3-3 6 0M32 56q7 6 13-1"],
        ["l-tone l-bold", "M25 56l-6 40"],
      ],
      "mask",
    ),
};

const columns = [0, 1, 2, 3, 4, 5].map((n) => `M${47 + n * 12} 68h6v24h-6z`).join("");

/** @type {Layers} A parliament, half of it in shadow. */
const POSTER = [
  ["p-blue", "M0 0h80v110H0z"],
  ["p-red", "M80 0h80v110H80z"],
  ["p-ray", rays(80, 62, 120)],
  ["p-gold", "M80 8l14 4-14 5z"],
  ["p-paper", "M79 8h2v14h3v6c11 2 17 10 17 20H59c0-10 6-18 17-20v-6h3z"],
  ["p-paper", "M14 70h28v-6l14-7v-7h48v7l14 7v6h28v26h6v7h8v7H0v-7h8v-7h6z"],
  ["p-slate", "M44 68h72v24H44zM19 76h5v12h-5zM30 76h5v12h-5zM125 76h5v12h-5zM136 76h5v12h-5z"],
  ["p-paper", columns],
  ["l-ink", "M48 64l32-11 32 11zM14 96.5h132M8 103h144"],
  ["p-night", "M80 22h4v6c11 2 17 10 17 20v2h3v7l14 7v6h28v26h6v7h8v7H80z"],
];

/** @type {import("../../game.js").Cast} */
export const cast = {
  poster: () =>
    html`<svg class="picture" viewBox="0 0 160 110" aria-hidden="true">${paper(POSTER)}</svg>`,
  portrait: (role) => PORTRAITS[role](),
  side: (role) => (role === "liberal" ? "liberal" : "fascist"),
  preset: "classic",
  headlines: [],
  playersWithBots: 7,
};
