/** Loads the code, styles and words of the game that is on this screen. */

import { gameFile, listGames } from "../lib/games.js";
import { recall, remember } from "../lib/memory.js";
import { loadStyles } from "../lib/page.js";
import { loadMessages } from "../lib/words.js";
import { plainGame } from "./plain.js";

/** @import { Game } from "../game.js" */
/** @import { Listing } from "../lib/games.js" */
/** @typedef {Listing & {play: Game, side: (role: string) => string}} LoadedGame */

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

/** @param {string} name @returns {Promise<LoadedGame>} */
export async function loadGame(name) {
  const listing = /** @type {Listing} */ ((await listGames()).find((game) => game.name === name));
  const [own] = await Promise.all([
    listing.web.includes("game.js") ? ownScreens(name) : {},
    listing.web.includes("game.css") && loadStyles(`games/${name}/game.css`),
    loadMessages(name, listing.web.includes("locales")),
  ]);
  const play = { ...plainGame(listing), ...own };
  const counted = Object.assign({}, ...listing.options.map(([, option]) => option.properties));
  return { ...listing, play, side: (role) => counted[role]?.side ?? play.side(role) };
}
