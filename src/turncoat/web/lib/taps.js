/**
 * A second tap does nothing. What a button does often puts another button under the finger, so for
 * a moment afterwards the page takes no taps. A keyboard has no such trouble, and is not held up.
 */

/** The longest gap that systems count as a double click by default. */
const DOUBLE_TAP = 500;
/** A choice can be made twice without harm, and the rest are meant to be tapped in a row. */
const REPEATABLE = "[aria-pressed], .counter *, .controls *";

let until = 0;
let timer = 0;

/** @param {number} milliseconds */
export function ignoreTaps(milliseconds = DOUBLE_TAP) {
  until = Math.max(until, performance.now() + milliseconds);
  const { style } = document.body;
  style.pointerEvents = "none";
  clearTimeout(timer);
  timer = setTimeout(() => style.removeProperty("pointer-events"), until - performance.now());
}

/** @param {MouseEvent} event */
function filter(event) {
  if (event.detail === 0) return; // From a keyboard.
  if (document.body.style.pointerEvents) {
    // In older browsers a dialog's backdrop inherits no style, so it still gets the tap.
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button && !button.matches(REPEATABLE)) ignoreTaps();
}

addEventListener("click", filter, { capture: true });
