// The hint's card: it asks for a hint, and then gives it away one view at a time.

import * as api from "./api.js";
import { announce, byId, html, onClick } from "./dom.js";
import { isFull } from "./game.js";
import { roleClasses } from "./looks.js";
import { report } from "./notices.js";
import { say } from "./words.js";

/** @import { Change, Game } from "./game.js" */

export class HintCard {
  /** @type {api.View[]} */
  #views = [];
  #at = 0;
  /** @type {Change[]} What following the hint would do. */
  #changes = [];
  /** @type {AbortController | undefined} Set while the card is open. */
  #request;
  /** How many more times "Next step" was pressed while a hint was on its way. */
  #owed = 0;
  #listener;

  /** @param {{game: () => Game, onShow: () => void, onApply: (changes: Change[]) => void, onLeave: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    onClick("hint-more", () => this.proceed());
    onClick("hint-next", () => this.#next());
    onClick("hint-back", () => this.#show(this.#at - 1));
    onClick("hint-close", () => this.close());
  }

  /** The view on show, if any. */
  get view() {
    return this.#views.at(this.#at);
  }

  /**
   * Opens a hint, or gives more of the open one away.
   * @param {boolean} [isInFull] Whether to start with the full reason.
   */
  async more(isInFull = false) {
    if (this.#request) return this.#show(this.#isLast() ? this.#at : this.#at + 1);
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#show(0);
    byId("hint-next").hidden = !isInFull;
    byId(isInFull ? "hint-next" : "hint-more").focus();
    try {
      ({ views: this.#views, changes: this.#changes } = await api.hint(this.#listener.game(), signal));
      this.#show(isInFull && this.#views[0].degree ? this.#views.length - 1 : 0);
      if (this.#owed > 0) this.#next(this.#owed - 1);
    } catch (error) {
      if (!signal.aborted) this.close();
      report(error);
    }
  }

  /** Does what the main button says. */
  proceed() {
    if (!this.view) return;
    if (!this.#isLast()) this.#show(this.#at + 1);
    else if (this.#changes.length > 0) this.#listener.onApply(this.#changes);
    else this.close();
  }

  close() {
    if (!this.#request) return;
    this.#request.abort();
    this.#request = undefined;
    [this.#views, this.#owed] = [[], 0];
    if (byId("hint").contains(document.activeElement)) this.#listener.onLeave();
    byId("hint").hidden = true;
    this.#listener.onShow();
  }

  #isLast() {
    return this.#at >= this.#views.length - 1;
  }

  /**
   * Applies the step, and shows the one after it.
   * @param {number} [owed]
   */
  #next(owed = 0) {
    if (!this.view) return void (this.#owed += 1);
    if (this.view.degree !== 3) return void (this.#owed = 0);
    this.#listener.onApply(this.#changes);
    if (!isFull(this.#listener.game())) void this.more(true);
    this.#owed = owed;
  }

  /** @param {number} at */
  #show(at) {
    const hadFocus = byId("hint").contains(document.activeElement) && document.activeElement;
    this.#at = at;
    const { view } = this;
    const words = view && [view.routine ?? [], view.explanation, view.note ?? []].flat().join("\n");
    byId("hint").hidden = false;
    byId("hint-title").textContent = this.#title();
    byId("hint-text").textContent = words ?? say("page-looking");
    byId("hint-key").replaceChildren(...(view?.grid ? keyOf(view) : []));
    byId("hint-body").scrollTop = 0;
    byId("hint-more").textContent = say(this.#label());
    byId("hint-more").ariaDisabled = String(!view);
    byId("hint-back").hidden = at === 0;
    byId("hint-next").hidden = view?.degree !== 3;
    if (hadFocus instanceof HTMLElement && hadFocus.hidden) byId("hint-more").focus();
    announce(words ?? "");
    this.#listener.onShow();
  }

  #label() {
    if (this.view && this.#isLast()) return this.#changes.length > 0 ? "page-apply" : "page-got-it";
    return this.view && !this.view.degree ? "page-reveal" : "page-more";
  }

  #title() {
    return say(this.view?.degree ? `page-hint-${this.view.degree}` : "page-hint");
  }
}

/**
 * What the colours of the small digits mean.
 * @param {api.View} view
 */
function keyOf(view) {
  const shown = roleClasses(view).filter(({ candidates }) => candidates.length > 0);
  return shown.map(({ name, look }) => html("li", {}, html("span", { class: `small ${look}` }), name));
}
