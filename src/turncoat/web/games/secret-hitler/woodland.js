/** The faces of the neutral theme, Owls and Foxes. */

import { body, portrait, ring } from "../../kit.js";

/** @import { Layers } from "../../game.js" */

/** @type {Layers} */
const OWL = [
  [
    "p-tan",
    "M23 13q10 3 16 9 11-3 22 0 6-6 16-9 1 11-3 18 4 8 3 17c-1 16-13 25-27 25S24 64 23 48q-1-9 3-17-4-7-3-18z",
  ],
  ["p-dim", "M50 20.5q6 0 11 1.5 6-6 16-9 1 11-3 18 4 8 3 17c-1 16-13 25-27 25z"],
  ["p-paper", "M50 39C42 27 26 32 27 46q1 14 15 14l8 5 8-5q14 0 15-14c1-14-15-19-23-7z"],
  ["p-gold l-ink", ring(39, 45, 7) + ring(61, 45, 7)],
  ["p-ink", ring(39.5, 45, 3.6) + ring(60.5, 45, 3.6)],
  ["p-paper", ring(41, 43.5, 1.2) + ring(62, 43.5, 1.2)],
  ["p-rust l-ink", "M50 49l4 4.5-4 8.5-4-8.5z"],
  ["l-ink", "M46 27l4 3 4-3"],
];

/** @param {string} fur @returns {Layers} */
const fox = (fur) => [
  [fur, "M25 8q13 5 19 18h12q6-13 19-18 4 16-1 29l9 15-16 7-17 15-17-15-16-7 9-15q-5-13-1-29z"],
  ["p-ink", "M28 14q8 5 11 13l-9 6q-3-9-2-19zM72 14q-8 5-11 13l9 6q3-9 2-19z"],
  ["p-paper", "M17 52q11-6 21 0 6 5 8 13h8q2-8 8-13 10-6 21 0l-16 8-11 12q-6 5-12 0L33 60z"],
  ["p-shadow", "M50 26h6q6-13 19-18 4 16-1 29l9 15-16 8-11 12q-3 2.5-6 2.5z"],
  ["p-ink", "M45 64q5-2 10 0-1 6-5 6t-5-6z"],
];

/** @type {Record<string, () => unknown>} By the roles' own names. */
export const WOODLAND = {
  liberal: () => portrait([...body("p-slate", "p-gold"), ...OWL], "feather"),
  fascist: () =>
    portrait(
      [
        ...body("p-ink", "p-rust"),
        ...fox("p-rust"),
        ["p-ink", "M34 42l11 5q-8 4-11-5zM66 42l-11 5q8 4 11-5z"],
        ["l-ink", "M57 67q5-2 7-7"],
      ],
      "paw",
    ),
  // Grey with age, and half behind an owl's mask.
  hitler: () =>
    portrait(
      [
        ...body("p-ink", "p-gold"),
        ...fox("p-silver"),
        ["p-ink", "M66 42l-11 5q8 4 11-5z"],
        ["l-ink", "M55 40l11-4M57 67q5-2 7-7"],
        ["l-tone l-bold", "M24 62l-5 36"],
        [
          "p-tan l-ink",
          "M6 28q7 1 11 5 8-3 16-2 3-5 9-8 2 7 0 12 5 6 4 14-2 14-17 16-16 1-20-12-2-8 1-14-3-5-4-11z",
        ],
        ["p-paper", "M27 43c-7-7-17-2-15 7q3 9 12 7l5 3 5-4q10-2 9-11c-2-10-13-10-16-2z"],
        ["p-gold l-ink", ring(20, 48.5, 4.5) + ring(35, 46.5, 4.5)],
        ["p-ink", ring(20, 48.5, 2.2) + ring(35, 46.5, 2.2)],
        ["p-rust", "M28 50l3.5 3-2 6-4-5z"],
      ],
      "mask",
    ),
};
