/** What CSS cannot do alone: it cannot size text to its box, nor count what is out of sight. */

import { redraw } from "../lib/page.js";

const SMALLEST = 0.3;
const HALVINGS = 6;

/** @type {WeakMap<Element, string>} What each box held, and its size, when it was last fitted. */
const fitted = new WeakMap();

/** @param {Element} box */
const overflows = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/** Find the largest `--fit`, up to 1, at which all of a box's content shows. @param {HTMLElement} box */
function shrink(box) {
  const state = [box.textContent, box.clientWidth, box.clientHeight, document.fonts.status].join();
  if (fitted.get(box) === state) return;
  fitted.set(box, state);
  const fits = (/** @type {number} */ scale) => {
    box.style.setProperty("--fit", String(scale));
    return !overflows(box);
  };
  if (fits(1)) return;
  let [low, high] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}

/** The parts of a box that its lower edge cuts or hides. @param {Element} box @param {string} parts */
function beyond(box, parts, slack = 0) {
  const edge = box.getBoundingClientRect().bottom + slack;
  return [...box.querySelectorAll(parts)].filter(
    (part) => part.getBoundingClientRect().bottom > edge,
  );
}

/** Nobody scrolls a TV, so the oldest entries give way, whole. @param {Element} box */
function trim(box) {
  const entries = "li, tr, .latest > p, caption";
  const late = beyond(box, entries);
  for (const entry of box.querySelectorAll(entries))
    entry.toggleAttribute("data-trimmed", late.includes(entry));
}

/** Phones show no scroll bar, so a row must say on which side it has more. @param {HTMLElement} row */
function pointOn(row) {
  const after = row.scrollWidth - row.clientWidth - row.scrollLeft;
  row.dataset.more = after > 2 ? "after" : row.scrollLeft > 0 ? "before" : "";
}

/** How many players are below the edge of a phone's scrolling part. */
export let playersBelow = 0;

export function measure() {
  for (const box of document.querySelectorAll(".fit")) shrink(/** @type {HTMLElement} */ (box));
  for (const box of document.querySelectorAll(".trim")) trim(box);
  for (const row of document.querySelectorAll(".sideways"))
    pointOn(/** @type {HTMLElement} */ (row));
  const scene = document.querySelector(".scene");
  const count = scene ? beyond(scene, ".seat .name", 2).length : 0;
  if (count !== playersBelow) redraw();
  playersBelow = count;
}

/** For a view to call, so that what it draws is measured before it is painted. */
export const measureSoon = () => void requestAnimationFrame(measure);

addEventListener("resize", measure);
document.fonts.addEventListener("loadingdone", measure);
