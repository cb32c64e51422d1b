/** The entry: picks the screen for the address, and loads only what that screen needs. */

import { onNavigate } from "./lib/address.js";
import { show } from "./lib/page.js";
import { applyScheme } from "./lib/scheme.js";
import { loadLanguage, speakOf } from "./lib/words.js";

/** @type {(() => void) | undefined} */
let leave;

async function route() {
  leave?.();
  leave = undefined;
  speakOf("");
  // Left as it is in the address: the server reads a room's name however it is spelled.
  const [, kind, name = ""] = location.pathname.split("/");
  if (kind === "r" || kind === "tv") {
    const [room] = await Promise.all([import("./room/room.js"), words]);
    leave = await room.enter({ room: name, tv: kind === "tv" });
  } else if (kind === "replay") {
    const [replay] = await Promise.all([import("./screens/replay.js"), words]);
    leave = await replay.open(name);
  } else {
    const [home] = await Promise.all([import("./screens/home.js"), words]);
    leave = await home.open();
  }
}

/** A module that failed to load stays failed, so only a fresh page can mend this. */
async function reloadWhenBack() {
  await new Promise((resolve) => setTimeout(resolve, 3000));
  fetch("/healthz").then(() => location.reload(), reloadWhenBack);
}

addEventListener("unhandledrejection", () => {
  show(() => "…");
  reloadWhenBack();
});

applyScheme();
const words = loadLanguage();
onNavigate(route);
route();
