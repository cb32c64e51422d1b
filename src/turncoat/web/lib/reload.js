/** What happens when a part of the client cannot be downloaded. */

import { notify } from "./page.js";
import { t } from "./words.js";

let waiting = false;

function reloadWhenBack() {
  notify(t("status.lost"));
  setTimeout(() => fetch("/healthz").then(() => location.reload(), reloadWhenBack), 3000);
}

/**
 * A module that failed to load stays failed, so only a fresh page can mend it. The screen stays as
 * it is until the server answers again, and whatever awaits the download goes no further.
 * @template T
 * @param {Promise<T>} download
 * @returns {Promise<T>}
 */
export const orReload = (download) =>
  download.catch((error) => {
    console.warn(error);
    if (!waiting) reloadWhenBack();
    waiting = true;
    return new Promise(() => {});
  });
