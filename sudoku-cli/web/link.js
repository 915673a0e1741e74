// A puzzle as a link. It is in the fragment, which no server sees.

import * as api from "./api.js";
import { byId, onClick } from "./dom.js";
import { report } from "./notices.js";
import { whileOnScreen } from "./screens.js";
import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sharing"));
const field = /** @type {HTMLInputElement} */ (byId("link"));

/** The text of the puzzle in the page's address, if there is one. */
export function linkedPuzzle() {
  return new URLSearchParams(location.hash.slice(1)).get("puzzle");
}

/** Takes the puzzle out of the address, so that a reload does not open it again. */
export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** No friend can open an address of this computer, so there the puzzle's text is shared. */
const isLocal = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

/** @param {import("./game.js").Game} game */
export async function share(game) {
  const puzzle = await api.write(game, whileOnScreen()).catch(report);
  if (!puzzle) return;
  // Messaging programs leave a last full stop out of a link, and a puzzle may end in a blank.
  field.value = isLocal ? puzzle : new URL(`#${new URLSearchParams({ puzzle })}&play`, location.href).href;
  byId("link-name").textContent = say(isLocal ? "page-link-text" : "page-link");
  byId("copy-link").textContent = say("page-copy");
  dialog.showModal();
  field.select();
}

// A page that is not served securely can neither copy nor share.
byId("copy-link").hidden = !navigator.clipboard;
byId("send-link").hidden = !navigator.share;
onClick("copy-link", async () => {
  const outcome = navigator.clipboard.writeText(field.value);
  byId("copy-link").textContent = say(await outcome.then(() => "page-copied", () => "page-not-allowed"));
});
// Sharing also fails when the player cancels it, which needs no notice.
onClick("send-link", () => navigator.share({ [isLocal ? "text" : "url"]: field.value }).catch(() => {}));
onClick("close-sharing", () => dialog.close());
