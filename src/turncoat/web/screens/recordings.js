/** The games of the file that `turncoat view` was given. */

import { icon } from "../art/icons.js";
import { listings } from "../lib/games.js";
import { field, iconButton, redraw, show } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { loadMessages, speakOf, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { bar, openSettings } from "./frame.js";

/**
 * @typedef {object} Listed
 * @property {number} number
 * @property {string} game
 * @property {string[]} players
 * @property {{winner: string, winners: number[]} | null} outcome
 * @property {number} speeches
 * @property {number} thoughts
 * @property {string} theme
 * @property {string} fault
 */

const PAGE = 50;

/** @param {Listed} listed */
function title({ number, game, outcome, theme, fault }) {
  if (fault) return `${number} · ${fault}`;
  speakOf(game, theme);
  const ending = outcome ? t(`${game}.winner.${outcome.winner}`) : t("replay.unfinished");
  return `${number} · ${t(`${game}.name`)} · ${ending}`;
}

/** @param {string} name @param {string} label @param {number} count */
const tally = (name, label, count) =>
  count ? html`<span>${icon(name)} ${label} · ${count}</span>` : nothing;

/** @param {Listed} listed */
function row(listed) {
  const { number, players, outcome, speeches, thoughts, fault } = listed;
  if (fault) return html`<li><p class="chapter hint">${title(listed)}</p></li>`;
  /** @param {string} name @param {number} seat */
  const player = (name, seat) =>
    outcome?.winners.includes(seat)
      ? html`<b>${icon("crown")} <bdi>${name}</bdi></b>`
      : html`<bdi>${name}</bdi>`;
  return html`
    <li>
      <a class="chapter" href="/replay/${number}">
        <strong>${title(listed)}</strong>
        <span class="parts">${players.map(player)}</span>
        <span class="parts hint">
          ${tally("chat", t("recordings.talk"), speeches)} ${tally("lock", t("replay.reasoning"), thoughts)}
        </span>
      </a>
    </li>
  `;
}

export async function open() {
  const response = await orReload(fetch("/api/recordings"));
  /** @type {{name: string, games: Listed[]}} */
  const { name, games } = await orReload(response.json());
  const played = listings.filter((listing) => games.some(({ game }) => game === listing.name));
  // The list asks for words that a plug-in game need not have.
  await orReload(Promise.all(played.map((listing) => loadMessages(listing.name, false))));
  document.title = name;

  // In the address, so that coming back from a game finds the list as it was.
  const kept = new URLSearchParams(location.search);
  let [search, page, found] = ["", 0, games];
  /** @param {string} text @param {number} wanted */
  const go = (text, wanted) => {
    const words = text.toLowerCase().split(/\s+/);
    found = games.filter((listed) => {
      const about = `${title(listed)} ${listed.players.join(" ")}`.toLowerCase();
      return words.every((word) => about.includes(word));
    });
    [search, page] = [text, Math.max(0, Math.min(wanted, Math.ceil(found.length / PAGE) - 1))];
    scrollTo(0, 0);
  };
  /** @param {string} text @param {number} wanted */
  const change = (text, wanted) => {
    go(text, wanted);
    history.replaceState(null, "", `?${new URLSearchParams({ search, page: String(page + 1) })}`);
    redraw();
  };
  go(kept.get("search") ?? "", (Number.parseInt(kept.get("page") ?? "", 10) || 1) - 1);

  show(() => {
    const [first, last] = [page * PAGE, Math.min((page + 1) * PAGE, found.length)];
    return html`
      <div class="room">
        ${bar(name, iconButton("sliders", t("settings"), openSettings))}
        <main class="recordings">
          <label class="field">
            <span>${t("recordings.search")}</span>
            <input
              type="search"
              .value=${search}
              @input=${(/** @type {Event} */ event) => change(field(event).value, 0)}
            />
          </label>
          <ul>
            ${found.slice(first, last).map(row)}
          </ul>
        </main>
        <nav class="controls pages">
          ${iconButton("back", t("recordings.previous"), () => change(search, page - 1))}
          <span aria-live="polite">${Math.min(first + 1, last)}–${last} / ${found.length}</span>
          ${iconButton("forward", t("recordings.next"), () => change(search, page + 1))}
        </nav>
      </div>
    `;
  });
  return undefined;
}
