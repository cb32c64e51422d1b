/** What this browser remembers between visits. Where storage is blocked, it lasts for the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`turncoat.${key}`) ?? "null") ?? fallback;
  } catch {
    return /** @type {T} */ (unsaved.get(key) ?? fallback);
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`turncoat.${key}`);
    else localStorage.setItem(`turncoat.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
