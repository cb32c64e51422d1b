/** Loads the code, styles and words of the game that is on this screen. */

import { gameFile, listingOf } from "../lib/games.js";
import { recall, remember } from "../lib/memory.js";
import { closeSheet, loadStyles, redraw } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { loadMessages } from "../lib/words.js";
import { plainGame } from "./plain.js";

/** @import { Game, Turn } from "../game.js" */
/** @import { Listing } from "../lib/games.js" */
/** @typedef {Listing & {play: Game, side: (role: string) => string, theme: Game["theme"]}} LoadedGame */

/**
 * A dropped line and a broken file fail alike, and only a fresh page can try again. So the first
 * failure is thrown, which reloads the page, and after a second the plain screen is used.
 * @param {string} name @returns {Promise<Partial<Game>>}
 */
async function ownScreens(name) {
  const [address, failed] = [gameFile(name, "game.js"), `failed.${name}`];
  try {
    const { game } = await import(address);
    remember(failed, null);
    return game;
  } catch (error) {
    console.error(error);
    if (recall(failed, "") === address) return {};
    remember(failed, address);
    throw error;
  }
}

/**
 * The page is drawn in one piece, so a game's code that throws would freeze all of it. The game's
 * members rely on each other, so after one has thrown the plain screen replaces them all.
 * @param {Game} plain @param {Partial<Game>} own @returns {Game}
 */
function withFallback(plain, own) {
  const play = { ...plain, ...own };
  /** @param {Function} draw @param {Function} instead @returns {(...given: any[]) => any} */
  const guard =
    (draw, instead) =>
    (...given) => {
      try {
        return draw.apply(play, given.map(guardSheets));
      } catch (error) {
        console.error(error);
        Object.assign(play, plain);
        redraw();
        return instead(...given);
      }
    };
  /** A turn opens sheets, which are drawn later. @param {Turn | undefined} given */
  const guardSheets = (given) => {
    if (typeof given?.open !== "function") return given;
    /** @type {Turn["open"]} */
    const open = (title, body, options) => given.open(title, guard(body, closeSheet), options);
    return { ...given, open };
  };
  for (const [key, instead] of Object.entries(plain)) {
    const draw = Reflect.get(play, key);
    if (typeof instead === "function" && draw !== instead)
      Reflect.set(play, key, guard(draw, instead));
  }
  return play;
}

/** @type {Record<string, Promise<LoadedGame>>} */
const games = {};

/** @param {string} name */
export function loadGame(name) {
  remember("played", name);
  games[name] ??= download(name);
  return games[name];
}

/** A room most likely plays what this browser last did, and the server takes a while to say. */
export function preloadLastGame() {
  const name = recall("played", "");
  if (listingOf(name)) loadGame(name);
}

/** @param {string} name @returns {Promise<LoadedGame>} */
async function download(name) {
  const listing = /** @type {Listing} */ (listingOf(name));
  const [own] = await orReload(
    Promise.all([
      listing.web.includes("game.js") ? ownScreens(name) : {},
      listing.web.includes("game.css") && loadStyles(`games/${name}/game.css`),
      loadMessages(name, listing.web.includes("locales")),
    ]),
  );
  const play = withFallback(plainGame(listing), own);
  const counted = Object.assign({}, ...listing.options.map(([, option]) => option.properties));
  return {
    ...listing,
    play,
    side: (role) => counted[role]?.side ?? play.side(role),
    // Games that were dealt before the server became neutral are shown in that theme too.
    theme: (options) => (listing.neutral?.only ? listing.neutral.theme : play.theme(options)),
  };
}
