/** Mafia's faces and its town, in both themes. */

import { body, FACES, HATS, HEAD, portrait, rays, ring } from "../../kit.js";

/** @import { Layers } from "../../game.js" */

/** @satisfies {Record<string, Layers>} */
const MIENS = {
  ...FACES,
  dazed: [
    ["p-paper", ring(42, 46, 4.5) + ring(58, 46, 3.5)],
    ["p-ink", `${ring(43.5, 47, 1.7)}${ring(57, 45, 1.5)}M43 57h14q-2 6-7 6t-7-6z`],
  ],
  haunted: [
    ["p-gold", "M52 46q6-6 12-3-3 8-12 3z"],
    ["p-ink", ring(42, 46, 1.9) + ring(58, 45, 1.5)],
    ["l-ink", "M38 42l8-2M45 61q5-3 10 0M37 51l3 6m1-7l3 6"],
  ],
};

/** @satisfies {Record<string, (paint: string, trim: string) => Layers>} */
const HEADWEAR = {
  ...HATS,
  pointed: (paint, trim) => [
    ["p-slate", "M33 34q-8 18-6 36l9-6q-3-14 1-28zM67 34q8 18 6 36l-9-6q3-14-1-28z"],
    [paint, "M35 31L48 6q9-5 22 4-9-1-12 3l7 18q12 1 20 5-35 8-70 0 8-4 20-5z"],
    [trim, "M38 25h24.7l2.3 6H35z"],
  ],
  curls: (paint) => [
    ["p-paper", "M30 74Q8 70 5 44q9 12 22 13-5 6 3 17zM70 74q22-4 25-30-9 12-22 13 5 6-3 17z"],
    [paint, [34, 40, 50, 60, 66].map((x) => ring(x, 24 + Math.abs(x - 50) ** 2 / 22, 8)).join("")],
  ],
  funnel: (paint, trim) => [
    [paint, "M29 36l8-13 12-7 1-12 6 1-1 12 9 6 6 12z"],
    [trim, "M28 33h43v5H28z"],
  ],
  tousled: (paint) => [
    ["p-slate", "M56 24L71 9l-1 27z"],
    [paint, "M32 43l-4-15 6 1 1-11 7 3 6-8 5 7 9-2 1 8 6 2-1 15-6-10-6 3-5-5-7 5-5-3z"],
  ],
};

/** @type {Record<string, [coat: string, face: keyof typeof MIENS, hat: keyof typeof HEADWEAR, paint: string, badge: string]>} */
const LOOKS = {
  citizen: ["p-slate", "frank", "cap", "p-tan", "house"],
  detective: ["p-tan", "stern", "fedora", "p-tan", "lens"],
  doctor: ["p-paper", "glasses", "bob", "p-slate", "cross"],
  bodyguard: ["p-ink", "shades", "cap", "p-slate", "shield"],
  vigilante: ["p-slate", "masked", "bob", "p-ink", "target"],
  hunter: ["p-tan", "stern", "cap", "p-ink", "bow"],
  mayor: ["p-slate", "frank", "topper", "p-ink", "key"],
  mason: ["p-tan", "frank", "bowler", "p-slate", "wall"],
  miller: ["p-paper", "sly", "cap", "p-paper", "sun"],
  tracker: ["p-slate", "stern", "hood", "p-tan", "steps"],
  witch: ["p-ink", "sly", "pointed", "p-ink", "flask"],
  cupid: ["p-paper", "frank", "curls", "p-gold", "heart"],
  idiot: ["p-tan", "dazed", "funnel", "p-slate", "leaf"],
  cursed: ["p-slate", "haunted", "tousled", "p-ink", "claws"],
  mafia: ["p-ink", "sly", "fedora", "p-ink", "knife"],
  godfather: ["p-ink", "shades", "bowler", "p-paper", "crown"],
  roleblocker: ["p-ink", "stern", "bowler", "p-ink", "ban"],
  framer: ["p-ink", "sly", "bob", "p-ink", "frame"],
  minion: ["p-slate", "sly", "cap", "p-ink", "eye"],
  jester: ["p-tan", "frank", "bells", "p-slate", "mask"],
  serial_killer: ["p-slate", "masked", "hood", "p-ink", "grave"],
};
const PACK = ["mafia", "godfather", "roleblocker", "framer"];
/** @type {Record<string, keyof typeof HATS>} The village has no fedoras. */
const VILLAGE_HATS = { detective: "hood", bodyguard: "hood", minion: "hood" };

/** @type {Layers} */
const WOLF = [
  ["p-slate", "M28 8l16 17h12L72 8l2 32 7 12-9 2 3 8-17 10H42L25 62l3-8-9-2 7-12z"],
  ["p-dim", "M50 25h6L72 8l2 32 7 12-9 2 3 8-17 10h-8zM31 17l9 11-9 6z"],
  ["p-paper", "M50 44l11 21-11 12-11-12z"],
  ["p-gold", "M33 41l12 5q-9 4-12-5zM67 41l-12 5q9 4 12-5z"],
  ["p-ink", `M45 60h10l-5 7z${ring(40, 45, 1.4)}${ring(60, 45, 1.4)}`],
];

/** @param {string} role @param {string} theme */
export function likeness(role, theme) {
  const [coat, face, hat, paint, badge] = LOOKS[role] ?? [...LOOKS.citizen.slice(0, 4), "star"];
  const wild = theme === "werewolf";
  if (wild && PACK.includes(role)) {
    return portrait([...body(coat, "p-tone"), ...WOLF], role === "mafia" ? "moon" : badge);
  }
  const headwear = HEADWEAR[(wild && VILLAGE_HATS[role]) || hat](paint, "p-tone");
  return portrait([...body(coat, "p-tone"), ...HEAD, ...MIENS[face], ...headwear], badge);
}

const HEIGHTS = [26, 44, 32, 56, 38, 24, 48, 30, 62, 36, 28, 50, 34, 42, 22, 54, 30, 40];
/** @param {(x: number, height: number, index: number) => string} shape */
const along = (shape) => HEIGHTS.map((height, n) => shape(n * 24, height, n)).join("");

/** @type {Layers} */
const CITY = [
  ["p-far", along((x, h) => `M${420 - x} 110V${92 - h}h-10v-6h-6v6h-8V110z`)],
  [
    "p-near",
    along((x, h, n) => `M${x} 111V${110 - h}${n % 4 === 0 ? "h8l4-12 4 12h8.5" : "h24.5"}V111z`),
  ],
  [
    "p-lit",
    along((x, h, n) => `M${x + 5} ${116 - h}h4v6h-4zM${x + 14} ${116 - h + (n % 3) * 9}h4v6h-4z`),
  ],
];

/** @type {Layers} */
const VILLAGE = [
  [
    "p-far",
    along(
      (x, h) =>
        `M${x - 8} 110l12-${h / 2 + 8}h-6l14-${h / 2 + 14} 14 ${h / 2 + 14}h-6l12 ${h / 2 + 8}z`,
    ),
  ],
  [
    "p-near",
    `M0 102h432v9H0z${along((x, h, n) => (n % 2 ? `M${x - 4} 104V${98 - h / 4}h-4l18-15 18 15h-4V104z` : ""))}`,
  ],
  ["p-lit", along((x, h, n) => (n % 2 ? `M${x + 7} ${98 - h / 4}h6v7h-6z` : ""))],
];

/** The town under its sun or moon. @param {string} theme @param {boolean} night @returns {Layers} */
export const skyline = (theme, night) => [
  ["p-sky", "M0 0h432v110H0z"],
  ["p-ray", rays(300, 42, 340)],
  [
    "p-orb",
    night && theme !== "werewolf"
      ? "M303 18a23 23 0 1 0 19 30 19 19 0 0 1-19-30z"
      : ring(300, 42, 23),
  ],
  ...(theme === "werewolf" ? VILLAGE : CITY),
];
