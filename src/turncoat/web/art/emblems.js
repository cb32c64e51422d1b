/** A colour and an emblem for each seat. No emblem is one that a game uses for a side or a power. */

import { ring } from "./icons.js";

const [INK, PAPER] = ["#201b26", "#fff"];

/**
 * Neighbours alternate between light and deep, so that they differ without colour vision too.
 * Emblems are filled shapes on a 24-unit grid, in which an overlap is a hole.
 * @type {[ground: string, figure: string, emblem: string][]}
 */
const LIVERIES = [
  ["#ffd23f", INK, "M14 1L4 14h6l-1 9 11-14h-7z"], // Lightning
  ["#6a3fb5", PAPER, "M12 22C-4 11 4-2 12 6c8-8 16 5 0 16z"], // Heart
  ["#5fd4c4", INK, `M1 12q8-11 16-2l6-5v14l-6-5q-8 9-16-2z${ring(7, 11, 1.4)}`], // Fish
  ["#b3206b", PAPER, "M3 2l6 5h6l6-5v13q-1 7-9 7t-9-7zM7 12v3h3v-3zm7 0v3h3v-3z"], // Cat
  ["#ff9d47", INK, "M12 1l2 2q5 2 5 11l3 5H2l3-5q0-9 5-11zM9 20h6q0 3-3 3t-3-3z"], // Bell
  ["#1d6b3c", PAPER, "M12 1l6 8h-3l7 10h-8v4h-4v-4H2L9 9H6z"], // Fir
  ["#9cc9ff", INK, "M1 13C2-2 22-2 23 13h-9.5v7c0 5-8 4-8 0h3q1 1.5 2 0v-7z"], // Umbrella
  ["#7a4a21", PAPER, "M2 5h21v10h-5q-1 6-8 6t-8-8zm16 3v4h2.5V8z"], // Cup
  ["#ffb3d1", INK, "M12 10Q8 0 1 3q0 8 5 10-5 8 1 9 4-1 5-6 1 5 5 6 6-1 1-9 5-2 5-10-7-3-11 7z"], // Butterfly
  ["#233a8f", PAPER, "M13 1l8 14h-8zM11 5v10H4zM1 17h22l-4 6H5z"], // Boat
  ["#b5e04a", INK, "M12 7C1 2-1 16 8 23l4-1 4 1c9-7 7-21-4-16zm0-1q0-5 5-5 0 5-5 5z"], // Apple
  ["#3b3a45", PAPER, "M8 4l14-3v16a4 4 0 1 1-3-4V7l-8 2v10a4 4 0 1 1-3-4z"], // Notes
  ["#cdb4ff", INK, "M6 3h12l5 7-11 13L1 10z"], // Gem
  ["#0b6e75", PAPER, "M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14z"], // Drop
  ["#ff8577", INK, `M1 14C1-2 23-2 23 14h-8l1 9H8l1-9z${ring(8, 9, 2)}${ring(15, 7, 2)}`], // Toadstool
  ["#66660f", PAPER, "M3 2h4v3h3V2h4v3h3V2h4v7l-3 2 2 12h-6v-6h-4v6H4l2-12-3-2z"], // Tower
  ["#d9d9de", INK, "M6 20a5 5 0 0 1-1-10c1-9 13-8 14 0a5 5 0 0 1-1 10z"], // Cloud
  ["#a8430a", PAPER, "M12 1q2 0 2 8l9 6v2l-9-2v4l3 4-5-1-5 1 3-4v-4l-9 2v-2l9-6q0-8 2-8z"], // Plane
  ["#8fe3a0", INK, "M1 5l9 4h4l9-4v14l-9-4h-4l-9 4z"], // Bow tie
  ["#5c1a3d", PAPER, "M3 2h18q0 10-7.5 12v6H18v3H6v-3h4.5v-6Q3 12 3 2z"], // Goblet
];

/** @param {number} seat */
export const livery = (seat) => LIVERIES[seat % LIVERIES.length];
