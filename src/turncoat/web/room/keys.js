/** The secrets that this browser keeps for a room. */

import { recall, remember } from "../lib/memory.js";

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {string} name */
function keptKey(name) {
  const key = recall(name, "") || newKey();
  remember(name, key);
  return key;
}

/** By this a locked room knows a spectator who was there before, and any a removed player. */
export const spectatorKey = () => keptKey("spectator");

/**
 * The key to make a room with. The same order has the same key until it is answered, even after a
 * reload, and the server makes one room for each key.
 * @param {object} order
 */
export function orderKey(order) {
  const wanted = JSON.stringify(order);
  const last = recall("order", { wanted: "", key: "" }, "tab");
  const key = last.wanted === wanted ? last.key : newKey();
  remember("order", { wanted, key }, "tab");
  return key;
}

export const forgetOrder = () => remember("order", null, "tab");

/** However it was typed. @param {string} room */
const plain = (room) => room.toLowerCase().replace(/%..|[^a-z0-9]/g, "");

/** @param {string} room */
export const storedToken = (room) => recall(`seat.${plain(room)}`, "");

/**
 * The key to ask for a seat with. It becomes the token, and is stored before it is sent, so a seat
 * whose `seated` is lost on the way can still be resumed.
 * @param {string} room
 */
export const offerKey = (room) => keptKey(`offer.${plain(room)}`);

/** @param {string} room */
export const offeredKey = (room) => recall(`offer.${plain(room)}`, "");

/** @param {string} room @param {string} token */
export function keepSeat(room, token) {
  remember(`seat.${plain(room)}`, token);
  remember(`offer.${plain(room)}`, null);
  remember("room", room);
}

/** Unless another tab has stored a newer token. @param {string} room @param {string} token */
export function forgetSeat(room, token) {
  if (storedToken(room) !== token) return;
  remember(`seat.${plain(room)}`, null);
  if (plain(recall("room", "")) === plain(room)) remember("room", null);
}
