/**
 * Lets Back close a sheet. Opening one adds an entry to the history, at the same address.
 *
 * Only `history.back()` could take that entry off again, and it acts later, when another sheet may
 * be open. So the entry stays for the next sheet, and Back with none open goes one step further.
 */

/** The address of the current entry, if it is one that a sheet added. */
let spare = "";

export function resetBack() {
  spare = history.state?.sheet ? location.href : "";
}

export function catchBack() {
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  resetBack();
}

/** Whether this `popstate` only left a sheet's entry. Call it once for each. @param {Event} event */
export function leftSheet(event) {
  const left = event.isTrusted && spare === location.href;
  resetBack();
  return left;
}
