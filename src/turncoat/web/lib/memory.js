/** What this browser remembers between visits. Where storage is blocked, it lasts for the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @typedef {"browser" | "tab"} Scope What is kept for a tab outlasts a reload, but not the tab. */

/** @param {Scope} scope */
const storage = (scope) => (scope === "tab" ? sessionStorage : localStorage);

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {Scope} scope
 * @returns {T}
 */
export function recall(key, fallback, scope = "browser") {
  try {
    return JSON.parse(storage(scope).getItem(`turncoat.${key}`) ?? "null") ?? fallback;
  } catch {
    return /** @type {T} */ (unsaved.get(key) ?? fallback);
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets.
 * @param {Scope} scope
 */
export function remember(key, value, scope = "browser") {
  try {
    if (value === null) storage(scope).removeItem(`turncoat.${key}`);
    else storage(scope).setItem(`turncoat.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
