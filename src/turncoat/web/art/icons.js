/** Line drawings on a 24-unit grid. They decorate: the words beside them carry the meaning. */

import { html } from "../vendor/lit-html.js";

/** @param {number} x @param {number} y @param {number} r */
export const ring = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
export const ICONS = {
  away: "M3 3l18 18M2 9q2-2 5-3m5-1q6 0 10 4M6 13q2-2 5-2.5M9 16.5q3-2 6 0M12 20v.1",
  back: "M15 5l-7 7 7 7",
  ballot: "M4 13h16v8H4zM8 13V3h8v10M10.5 8l1 1.5 2-3",
  ban: `${ring(12, 12, 9)}M6 6l12 12`,
  bot: "M5 8h14v11H5zM12 8V4M9 12v2m6-2v2M2 12v3m20-3v3",
  bow: "M6 3q16-1 15 15zM4 20L19 5M4 16v4h4",
  card: "M6 3h12v18H6zM12 8l3 4-3 4-3-4z",
  chain: "M8 5.5a4 4 0 0 1 8 0V8a4 4 0 0 1-8 0zM8 16a4 4 0 0 1 8 0v2.5a4 4 0 0 1-8 0zM12 8v8",
  chat: "M4 4h16v12H11l-5 4v-4H4z",
  check: "M4 13l5 5L20 6",
  claws: "M9 3Q5 9 4 16M15 3q-5 8-6 18M20 7q-4 6-5 13",
  clock: `${ring(12, 12, 9)}M12 7v5l3 3`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  cross: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  deck: "M4 8h11v13H4zM8 5V3h12v14h-2",
  dots: "M5 12h.1M12 12h.1M19 12h.1",
  down: "M5 9l7 7 7-7",
  download: "M12 3v12m-5-5l5 5 5-5M4 20h16",
  exit: "M10 4H4v16h6m0-8h11m-4-4l4 4-4 4",
  eye: `M2 12q10-14 20 0-10 14-20 0z${ring(12, 12, 2.5)}`,
  first: "M18 5l-7 7 7 7M6 5v14",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  flask: "M8 3h8m-6 0v6L4 20h16L14 9V3M7 15h10",
  forward: "M9 5l7 7-7 7",
  frame: "M3 3h18v18H3zM8 8h8v8H8zM3 3l5 5m13-5l-5 5M3 21l5-5m13 5l-5-5",
  gavel: "M13 3l8 8-4 4-8-8zM13 11l-9 9m9 1h8",
  grave: "M6 20V9a6 6 0 0 1 12 0v11M3 20.5h18M9.5 10h5m-5 4h5",
  heart: "M12 20C0 12 3 4 8 4.5q3 .3 4 3.5 1-3.2 4-3.5c5-.5 8 7.5-4 15.5z",
  help: `${ring(12, 12, 9.5)}M9 9.5a3 3 0 1 1 4.5 2.5Q12 13 12 14m0 3v.1`,
  hourglass: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  house: "M3 11l9-8 9 8M6 9v12h12V9m-8 12v-6h4v6",
  key: `${ring(8, 16, 4.5)}M11.5 12.5L20 4m-4 4l3 3`,
  knife: "M21 3L9 15l3 3q9-6 9-15zM10 17l-5 4-2-2 5-5",
  last: "M6 5l7 7-7 7M18 5v14",
  leaf: "M4 21L15 9M7 17C3 8 11 3 21 3c0 10-5 18-14 14zM11 13.5h4",
  lens: `${ring(10, 10, 6.5)}M15 15l6 6`,
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  log: "M5 3h14v18H5zM9 8h6m-6 4h6m-6 4h3",
  mask: "M4 4q8 3 16 0v8q0 7-8 10-8-3-8-10zM8 10h2m4 0h2m-7 5q3 3 6 0",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  moon: "M20 14A8.5 8.5 0 1 1 10 3.5 7 7 0 0 0 20 14z",
  pause: "M8 5v14m8-14v14",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  people: `${ring(9, 8, 3.5)}M2 20q1-6 7-6t7 6M16 4.5q5 3.5 0 7m3 3q3 1.5 3 5.5`,
  phone: "M7 2h10v20H7zM11 18h2",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  send: "M3 11l18-8-7 18-3-7zM11 14l10-11",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  shield: "M12 3l8 3v6q0 6-8 10-8-4-8-10V6z",
  shuffle: "M3 7h4l9 10h5m-3-3l3 3-3 3M3 17h4l9-10h5m-3-3l3 3-3 3",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  star: "M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5-5.6-3.4-5.6 3.4 1.4-6.5L3 9.6 9.3 9z",
  steps: "M7 3q4 2 2 10H5Q3 5 7 3zM6 17h2M17 7q4 2 2 10h-4q-2-8 2-10zM16 21h2",
  sun: `${ring(12, 12, 4)}M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5`,
  target: `${ring(12, 12, 7)}M12 2v6m0 8v6M2 12h6m8 0h6`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  tv: "M3 5h18v12H3zM8 21h8",
  up: "M5 15l7-7 7 7",
  wall: "M3 5h18v14H3zM3 12h18M9 5v7m6 0v7",
};

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
