/** The entry: picks the screen for the address. What it imports is built into one file. */

import "./kit.js"; // Or the build would give the kit a file of its own, for each game to wait for.
import { onNavigate } from "./lib/address.js";
import { orReload } from "./lib/reload.js";
import { applyScheme } from "./lib/scheme.js";
import { loadLanguage, speakOf } from "./lib/words.js";
import { offeredKey, storedToken } from "./room/keys.js";
import { preloadLastGame } from "./room/play.js";
import { Visit } from "./room/room.js";
import { EarlyJoin } from "./screens/join.js";

/** @type {(() => void) | undefined} */
let leave;

/** @param {string} name @param {boolean} tv */
function openRoom(name, tv) {
  const mayHaveSeat = storedToken(name) || offeredKey(name) || location.hash;
  const early = tv || mayHaveSeat ? undefined : new EarlyJoin();
  const visit = new Visit({ room: name, tv, early, loading: words });
  preloadLastGame();
  return () => visit.close();
}

/** @param {string} kind @returns {Promise<{open(name: string): typeof leave | Promise<typeof leave>}>} */
function loadScreen(kind) {
  if (kind === "replay") return orReload(import("./screens/replay.js"));
  if (kind === "recordings") return orReload(import("./screens/recordings.js"));
  return orReload(import("./screens/home.js"));
}

async function route() {
  leave?.();
  leave = undefined;
  speakOf("");
  const path = location.pathname;
  // Left as it is in the address: the server reads a room's name however it is spelled.
  const [, kind, name = ""] = path.split("/");
  if (kind === "r" || kind === "tv") {
    leave = openRoom(name, kind === "tv");
    return;
  }
  const [screen] = await Promise.all([loadScreen(kind), words]);
  if (path === location.pathname) leave = await screen.open(name);
}

applyScheme();
const words = orReload(loadLanguage());
onNavigate(route);
route();
