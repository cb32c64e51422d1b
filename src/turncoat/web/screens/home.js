/** The front page: choose a game and host it, or find a friend's room. */

import { turncoat } from "../art/portrait.js";
import { linkedPairs, linkedSetup, roomPath } from "../lib/address.js";
import {
  frontKey,
  inUsualTheme,
  keepSetup,
  keepTheme,
  lastSetup,
  listings,
  poster,
  usualSetup,
  usualTheme,
  variantOf,
} from "../lib/games.js";
import { recall, remember } from "../lib/memory.js";
import { field, iconButton, redraw, show, submitting } from "../lib/page.js";
import { optional, speakOf, t } from "../lib/words.js";
import { loadGame } from "../room/play.js";
import { Visit } from "../room/room.js";
import { html, nothing } from "../vendor/lit-html.js";
import { credit } from "./credit.js";
import { nameField, openSettings, roomFinder, translationNote } from "./frame.js";

/** @import { Listing } from "../lib/games.js" */
/** @typedef {{game: Listing, theme: string}} Offer A game, or with a theme one of its variants. */

/** A neutral theme takes the original's place, so that no page shows the two. @param {Offer} offer */
const shownTheme = ({ game, theme }) => theme || usualTheme(game);

/** @param {Offer} offer @param {string} key */
const keyOf = (offer, key) => frontKey(offer.game, shownTheme(offer), key);

/** @param {Listing} game */
function themeSwitch(game) {
  if (!game.neutral || game.neutral.only) return nothing;
  const { theme } = game.neutral;
  const change = (/** @type {Event} */ event) => {
    keepTheme(game, field(event).checked ? theme : "");
    redraw();
  };
  return html`
    <label class="neutral">
      <input type="checkbox" name="neutral" .checked=${usualTheme(game) !== ""} @change=${change} />
      ${t("home.neutral", { name: t(frontKey(game, theme, "name")) })}
    </label>
  `;
}

/** @param {Listing} game */
function creditOf(game) {
  const theme = usualTheme(game);
  return credit(game, theme, optional(frontKey(game, theme, "credit")));
}

/** The set-up in the page's address, if it is for this offer. @param {Offer} offer */
function linked({ game, theme }) {
  const link = linkedSetup(game);
  return link && variantOf(game, link.setup) === theme ? link : null;
}

/** @param {Offer[]} offers @param {Offer} chosen */
function linkNote(offers, chosen) {
  const link = linked(chosen);
  const game = linkedPairs().filter(([key]) => key === "game");
  const parts = offers.some(linked) ? link?.mistyped : game.map((pair) => pair.join("="));
  if (parts?.length) return html`<p class="note">${t("home.mistyped", { parts })}</p>`;
  return link ? html`<p class="note">${t("home.linked")}</p>` : nothing;
}

/** @param {Offer} offer */
const wasLastHosted = ({ game, theme }) =>
  game.name === recall("game", "") && variantOf(game, lastSetup(game)) === theme;

export function open() {
  const offers = listings.flatMap((game) =>
    ["", ...Object.keys(game.variants)].map((theme) => ({ game, theme })),
  );
  let chosen = offers.find(linked) ?? offers.find(wasLastHosted) ?? offers[0];
  const linkedTheme = linked(chosen)?.setup.changes.theme;
  if (linkedTheme) keepTheme(chosen.game, linkedTheme);
  /** @type {Visit | undefined} */
  let visit;
  /** A room is being made. On a slow network this page stays until it is there. */
  let busy = false;
  const setBusy = (/** @type {boolean} */ now) => {
    busy = now;
    redraw();
  };

  const host = submitting(({ name }, _, button) => {
    if (busy) return;
    setBusy(true);
    const link = linked(chosen);
    const setup = link
      ? inUsualTheme(chosen.game, link.setup)
      : usualSetup(chosen.game, chosen.theme);
    const screen = button === "screen";
    const [game, bots] = [
      chosen.game.name,
      button === "bots" ? chosen.game.suggested_players - 1 : 0,
    ];
    remember("game", game);
    const made = () => link?.mistyped.length || keepSetup(game, setup);
    const refused = (/** @type {string} */ reason) => {
      // A set-up that cannot be played would refuse every further try, so it is dropped.
      if (reason === "bad_setup" && link) history.replaceState(null, "", "/");
      else if (reason === "bad_setup") keepSetup(game, null);
      setBusy(false);
    };
    visit = new Visit({
      create: { type: "create", game, name, setup, bots, screen },
      tv: screen,
      // The set-up may be refused, and the game's own messages say why.
      loading: loadGame(game).then(() => speakOf(game)),
      made,
      refused,
    });
  });

  /** @param {Offer} offer */
  const choice = (offer) => html`
    <label class="poster">
      <input
        type="radio"
        name="game"
        value=${offer.theme || offer.game.name}
        .checked=${offer === chosen}
        @change=${() => {
          chosen = offer;
          redraw();
        }}
      />
      ${poster(offer.game, shownTheme(offer))}
      <strong>${t(keyOf(offer, "name"))}</strong>
      <small>${t("home.players", { least: offer.game.players[0], most: offer.game.players[1] })}</small>
    </label>
  `;

  const last = recall("room", "");
  document.title = "Turncoat";
  show(
    () => html`
      <main class="home">
        <header class="masthead">
          <div class="medal">${turncoat()}</div>
          <div>
            <h1 tabindex="-1" data-focus>Turncoat</h1>
            <p>${t("home.tagline")}</p>
          </div>
          ${iconButton("sliders", t("settings"), openSettings)}
        </header>
        <form class="stack hosting" @submit=${host}>
          <fieldset class="posters">
            <legend class="unseen">${t("home.choose")}</legend>
            ${offers.map(choice)}
          </fieldset>
          <div class="pitch">
            <p>${optional(keyOf(chosen, "pitch"))}</p>
            ${themeSwitch(chosen.game)}
          </div>
          ${linkNote(offers, chosen)}
          ${nameField()}
          <div class="row">
            <button class="primary" value="host" aria-disabled=${busy}>${t(busy ? "status.connecting" : "home.host")}</button>
            <button value="bots" aria-disabled=${busy}>${t("home.bots")}</button>
          </div>
          <button class="plain big-screen" value="screen" formnovalidate aria-disabled=${busy}>${t("home.screen")}</button>
        </form>
        <div class="stack joining">
          ${roomFinder()}
          ${last && html`<a href=${roomPath(last)}>${t("home.return", { room: last })}</a>`}
        </div>
        <footer class="hint">${translationNote()}${listings.map(creditOf)}</footer>
      </main>
    `,
  );
  return () => visit?.close();
}
