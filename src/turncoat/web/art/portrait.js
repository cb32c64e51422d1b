/** Portraits in cut paper: each is a stack of flat shapes on a 100-unit square. */

import { html, svg } from "../vendor/lit-html.js";
import { ICONS, ring } from "./icons.js";

/** @import { Layers } from "../game.js" */

/** @param {Layers} layers */
export const paper = (layers) => layers.map(([paint, d]) => svg`<path class=${paint} d=${d} />`);

/** Wedges that fan out from a point. @param {number} x @param {number} y @param {number} r */
export function rays(x, y, r) {
  const point = (/** @type {number} */ n) =>
    `${(x + r * Math.cos((n * Math.PI) / 16)).toFixed(1)} ${(y + r * Math.sin((n * Math.PI) / 16)).toFixed(1)}`;
  return Array.from(
    { length: 16 },
    (_, n) => `M${x} ${y}L${point(2 * n)} ${point(2 * n + 1)}z`,
  ).join("");
}

/** @param {string} coat @param {string} tie @returns {Layers} */
export const body = (coat, tie = "none") => [
  [coat, "M10 101c1-17 10-25 29-30h22c19 5 28 13 29 30z"],
  ["p-shade", "M43 60h14v14l-7 6-7-6z"],
  ["p-paper", "M39 71l11 27 11-27-4-3-7 9-7-9z"],
  [tie, "M50 77l3.5 4-1.5 3 2 9-4 6-4-6 2-9-1.5-3z"],
  ["p-dim", "M39 71l-7 9 6 3-3 3 15 15v-3zM61 71l7 9-6 3 3 3-15 15v-3z"],
];

/** @type {Layers} */
export const HEAD = [
  // A ring winds the other way, so in one path with the face it would cut a hole.
  ["p-skin", ring(34, 47, 3)],
  ["p-skin", "M34 40c0-12 7-19 16-19s16 7 16 19v8c0 11-8 19-16 19s-16-8-16-19z"],
  ["p-shade", `M50 21c9 0 16 7 16 19v8c0 11-8 19-16 19V54h-4l4-12z`],
  ["p-shade", ring(66, 47, 3)],
];

/** @satisfies {Record<string, Layers>} */
export const FACES = {
  frank: [
    ["p-ink", ring(42, 45, 1.9) + ring(58, 45, 1.9)],
    ["l-ink", "M45 58.5q5 3.5 10 0"],
  ],
  sly: [
    ["p-ink", "M37.5 43l9 2q-6 5-9-2zM62.5 43l-9 2q6 5 9-2z"],
    ["l-ink", "M45 60q7 1 11-3"],
  ],
  stern: [
    ["p-ink", ring(42, 46, 1.7) + ring(58, 46, 1.7)],
    ["l-ink", "M38 41.5l8 2m16-2l-8 2M45 60h10"],
  ],
  glasses: [
    ["l-ink", `${ring(42, 45, 5)}${ring(58, 45, 5)}M47 44.5h6M46 59q4 2 8 0`],
    ["p-ink", ring(42, 45, 1.5) + ring(58, 45, 1.5)],
  ],
  shades: [
    ["p-ink", "M34 41h32v3h-2q0 7-6 7t-7-7h-2q-1 7-7 7t-6-7h-2z"],
    ["l-ink", "M45 60h10"],
  ],
  masked: [
    ["p-ink", "M33 40h34v8q-9 5-17-1-8 6-17 1z"],
    ["p-paper", "M38 43l8 1.5q-5 4-8-1.5zM62 43l-8 1.5q5 4 8-1.5z"],
    ["l-ink", "M45 60q6 1 10-2"],
  ],
};

/** @satisfies {Record<string, (paint: string, trim: string) => Layers>} */
export const HATS = {
  fedora: (paint, trim) => [
    [paint, "M33 33l3-19q7-4 14 0 7-4 14 0l3 19q10-1 16-4-3 11-33 11T17 33q8 1 16 0z"],
    [trim, "M33.9 27q16 3 32.2 0l.9 6q-17 3-34 0z"],
  ],
  bowler: (paint, trim) => [
    [paint, "M33 33c0-26 34-26 34 0h8q-1 5-25 5t-25-5z"],
    [trim, "M33.4 28.5h33.2l.4 4.5H33z"],
  ],
  topper: (paint, trim) => [
    [paint, "M35 32L32 5h36l-3 27h11q-2 6-26 6t-26-6z"],
    [trim, "M34.2 25h31.6l-.8 7H35z"],
  ],
  cap: (paint, trim) => [
    [paint, "M32 36c-9-12 4-20 20-19s25 10 16 19z"],
    [trim, "M30 38q20-10 40 0-20 3-40 0z"],
  ],
  bob: (paint, trim) => [
    [
      paint,
      "M50 17c-22 0-23 22-23 42q5 5 12 2-5-9-3-21 14-1 21-10 2 7 7 10 2 12-3 21 7 3 12-2c0-20-1-42-23-42z",
    ],
    [trim, ring(66, 28, 4.5)],
  ],
  bells: (paint, trim) => [
    [
      paint,
      "M33 37C32 26 26 22 16 28c4-16 20-16 27-6 0-8 3-13 7-16 4 3 7 8 7 16 7-10 23-10 27 6-10-6-16-2-17 9q-17-6-34 0z",
    ],
    [trim, ring(16, 30, 4) + ring(84, 30, 4) + ring(50, 7, 4)],
  ],
  hood: (paint, trim) => [
    [
      paint,
      "M50 8C28 16 22 44 24 72l26 12-6-19q-9-5-9-19 2-12 15-16 13 4 15 16 0 14-9 19L50 84l26-12C78 44 72 16 50 8z",
    ],
    [trim, ring(50, 82, 3.5)],
  ],
};

/**
 * @param {Layers} layers
 * @param {string} badge An icon for the corner, so that roles differ in more than their hats.
 */
export const portrait = (layers, badge = "") => html`
  <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    ${paper([["p-ground", "M0 0h100v100H0z"], ["p-ray", rays(50, 48, 80)], ...layers])}
    ${
      badge &&
      svg`<g class="badge" transform="translate(71 71) scale(.85)">
        ${paper([
          ["p-paper l-edge", ring(12, 12, 16)],
          ["l-ink l-bold", ICONS[badge]],
        ])}
      </g>`
    }
  </svg>
`;

/** The house's own figure, whose coat is turned. */
export const turncoat = () =>
  portrait([
    ...body("p-blue", "p-ink"),
    ["p-red", "M61 71c19 5 28 13 29 30H50v-3z"],
    ...HEAD,
    ...FACES.sly,
    ["p-red", "M37 72l-9-17 22 24v19z"],
    ["p-blue", "M63 72l9-17-22 24v19z"],
    ...HATS.fedora("p-ink", "p-paper"),
  ]);
