/** Secret Hitler's faces. */

import { body, FACES, HATS, HEAD, portrait } from "../../kit.js";

/** @type {Record<string, () => unknown>} */
export const PORTRAITS = {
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
