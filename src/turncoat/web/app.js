/** The entry: picks the screen for the address, and loads only what that screen needs. */

import { onNavigate } from "./lib/address.js";
import { listGames } from "./lib/games.js";
import { loadStyles, show } from "./lib/page.js";
import { orReload } from "./lib/reload.js";
import { applyScheme } from "./lib/scheme.js";
import { loadLanguage, speakOf, t } from "./lib/words.js";
import { offeredKey, storedToken } from "./room/keys.js";
import { notice } from "./screens/frame.js";
import { EarlyJoin } from "./screens/join.js";

/** @type {(() => void) | undefined} */
let leave;

/** @param {string} name @param {boolean} tv */
async function openRoom(name, tv) {
  const mayHaveSeat = storedToken(name) || offeredKey(name) || location.hash;
  const early = tv || mayHaveSeat ? undefined : new EarlyJoin();
  if (!early) show(() => notice(t("status.connecting")));
  const [room] = await orReload(
    Promise.all([import("./room/room.js"), loadStyles("styles/room.css"), words, games]),
  );
  return room.enter({ room: name, tv, early });
}

async function route() {
  leave?.();
  leave = undefined;
  speakOf("");
  // Left as it is in the address: the server reads a room's name however it is spelled.
  const [, kind, name = ""] = location.pathname.split("/");
  if (kind === "r" || kind === "tv") {
    leave = await openRoom(name, kind === "tv");
  } else if (kind === "replay") {
    const [replay] = await orReload(Promise.all([import("./screens/replay.js"), words]));
    leave = await replay.open(name);
  } else if (kind === "recordings") {
    const [list] = await orReload(Promise.all([import("./screens/recordings.js"), words]));
    leave = await list.open();
  } else {
    const [home] = await orReload(Promise.all([import("./screens/home.js"), words, games]));
    leave = await home.open();
  }
}

applyScheme();
const words = orReload(loadLanguage());
const games = listGames();
onNavigate(route);
route();
