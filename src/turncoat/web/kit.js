/**
 * All that a game's web folder may import from the shared client, as `../../kit.js`.
 * Other people's games depend on these names: see docs/adding-a-game.md.
 */

export { icon, ring } from "./art/icons.js";
export { body, FACES, HATS, HEAD, paper, portrait, rays } from "./art/portrait.js";
export { submitting } from "./lib/page.js";
export { known, t, theme } from "./lib/words.js";
export {
  choiceButton,
  confirmButton,
  moveForm,
  picks,
  same,
  submitButton,
} from "./room/choices.js";
export { badge, mention, player, withPlayers } from "./room/player.js";
export { acquaintances } from "./room/seats.js";
export { lineList, withStandIns } from "./room/story.js";
export { html, nothing, svg } from "./vendor/lit-html.js";
