/** Draws the page: one screen, at most one sheet over it, and a passing notice. */

import { icon } from "../art/icons.js";
import { unmarked, withPlayers } from "../room/player.js";
import { fileAddress } from "../root.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { catchBack, resetBack } from "./back.js";
import { t } from "./words.js";

/** @typedef {() => unknown} View */
/** @typedef {{title: () => string, body: View, kind?: string}} Sheet */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {View} */
let screen = () => nothing;
/** @type {View} */
let aboveSheets = () => nothing;
/** @type {Sheet | null} */
export let sheet = null;
let notice = "";
let noticeTimer = 0;
let queued = false;
let nextFocus = "";

/** @param {View} view */
export function show(view) {
  screen = view;
  scrollTo(0, 0);
  sheet = null;
  resetBack();
  redraw();
}

/** @param {View} view What must stay in sight while a sheet covers the screen. */
export function keepInSight(view) {
  aboveSheets = view;
}

/** @param {string} focus A selector for what should have the focus afterwards. */
export function redraw(focus = "") {
  nextFocus = focus || nextFocus;
  if (!queued) queueMicrotask(draw);
  queued = true;
}

function draw() {
  queued = false;
  const focused = document.activeElement;
  const toast = html`<div role="alert">${notice && html`<p class="toast">${withPlayers(notice)}</p>`}</div>`;
  render(html`${screen()}${dialog(toast)}${sheet ? nothing : toast}`, root);
  const element = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
  if (sheet && !element.open) element.showModal();
  if (!sheet && element.open) element.close();
  // A keyboard must not lose its place when the control that it was on goes away or is disabled.
  const now = document.activeElement;
  const lost = now === document.body ? focused !== now : now?.matches(":disabled");
  const selector = nextFocus || (lost && (sheet ? "#sheet-title" : "[data-focus]"));
  if (selector)
    /** @type {HTMLElement?} */ (root.querySelector(selector))?.focus({ preventScroll: true });
  nextFocus = "";
}

/** @param {unknown} toast */
const dialog = (toast) => html`
  <dialog
    class="sheet ${sheet?.kind ?? ""}"
    aria-labelledby="sheet-title"
    @close=${(/** @type {Event} */ event) => {
      if (!(/** @type {HTMLDialogElement} */ (event.target).open)) closeSheet();
    }}
    @click=${(/** @type {Event} */ event) => {
      if (event.target === event.currentTarget) closeSheet();
    }}
  >
    ${
      sheet &&
      html`
        ${aboveSheets()}
        <div class="sheet-head">
          <h2 id="sheet-title" tabindex="-1">${withPlayers(sheet.title())}</h2>
          ${iconButton("close", t("close"), closeSheet)}
        </div>
        <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">
          ${sheet.body()}
        </div>
        ${toast}
      `
    }
  </dialog>
`;

/** @param {Sheet} next */
export function openSheet(next) {
  sheet = next;
  catchBack();
  redraw("#sheet-title");
}

export function closeSheet() {
  sheet = null;
  redraw();
}

/**
 * Ask before something that cannot be undone.
 * @param {string} key The catalogue has `KEY` for the button, `KEY.ask` and `KEY.why`.
 * @param {() => void} action
 * @param {import("./words.js").Values} values
 */
export function confirmFirst(key, action, values = {}) {
  const agree = () => {
    closeSheet();
    action();
  };
  openSheet({
    kind: "confirm-sheet",
    title: () => t(`${key}.ask`, values),
    body: () => html`
      <p>${withPlayers(t(`${key}.why`, values))}</p>
      <div class="row">
        <button @click=${closeSheet}>${t("cancel")}</button>
        <button class="primary" @click=${agree}><span>${withPlayers(t(key, values))}</span></button>
      </div>
    `,
  });
}

/** @param {string} text */
export function notify(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), 5000);
  redraw();
}

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: unmarked(text) });
  document.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), 15000);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} action
 */
export const iconButton = (name, label, action) => html`
  <button type="button" class="plain square" aria-label=${label} title=${label} @click=${action}>
    ${icon(name)}
  </button>
`;

/** @param {(fields: Record<string, string>, form: HTMLFormElement, by: string) => void} action */
export const submitting = (action) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  action(Object.fromEntries(fields), form, event.submitter?.getAttribute("value") ?? "");
};

/** @param {Event} event */
export const field = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @param {string[]} paths Each must be one of the build's entries, or a game's own. */
export const loadStyles = (...paths) =>
  Promise.all(
    paths.map((path) => {
      const href = fileAddress(path);
      const loading =
        stylesheets.get(href) ??
        new Promise((onload, onerror) => {
          const link = { rel: "stylesheet", href, onload, onerror };
          document.head.append(Object.assign(document.createElement("link"), link));
        });
      stylesheets.set(href, loading);
      return loading;
    }),
  );
