// The desk: who is signed in, and the screen that the address names, kept up to date.
//
// A screen is an async function that reads what it needs from the API and returns a view. Whatever else the view
// shows, such as a form being filled in, is in a store from `desk.state`. Any change to either draws the view again.

import { asProblem } from "../common/api.js";
import { el, update } from "../common/dom.js";
import { explain } from "../common/problems.js";
import { stored } from "../common/storage.js";
import { Store } from "../common/store.js";
import { showTimes } from "../common/times.js";
import { address, setQuery } from "./address.js";
import { DeskApi } from "./client.js";
import { Formats } from "./formats.js";
import { Session } from "./session.js";

/** @import { Problem } from "../common/api.js" */
/** @import { Filters } from "./address.js" */

/**
 * Screens with the same `key` are the same screen. One that is `live` is read again when the league changes.
 *
 * @typedef {{ key: string | null, live: boolean, load: (query: Filters) => Promise<View> }} Screen
 */

export class Desk {
  api = new DeskApi();
  session = new Session(this.api);
  formats = new Formats([]);

  #root;
  #find;
  #shown = new Store(
    /** @type {Omit<Screen, "load"> & { view: View }} */ ({ key: null, live: false, view: () => null }),
  );
  /** @type {Map<string, Map<string, unknown>>} By the path of the screen that owns them. */
  #states = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #constants = new Map();
  #turn = 0;
  #latest = Promise.resolve(true);

  /**
   * @param {HTMLElement} root
   * @param {(desk: Desk, path: string) => Screen} find
   */
  constructor(root, find) {
    this.#root = root;
    this.#find = find;
    this.#shown.watch(() => this.#draw());
  }

  /**
   * A store that belongs to the screen at this address. It outlasts each refresh, and is dropped on leaving.
   * With `keep`, it outlasts a reload and a visit to another screen too, until it is set to its `initial` value.
   *
   * @template State
   * @param {string} name
   * @param {State} initial
   * @returns {Store<State>}
   */
  state(name, initial, { keep = false } = {}) {
    const { path } = address();
    const own = this.#states.get(path) ?? new Map();
    this.#states.set(path, own);
    if (!own.has(name)) {
      const place = keep ? stored(`desk-draft${path}/${name}`) : null;
      const store = new Store(/** @type {State} */ (place?.read() ?? initial));
      store.watch((state) => {
        place?.write(JSON.stringify(state) === JSON.stringify(initial) ? null : state);
        this.#draw();
      });
      own.set(name, store);
    }
    return own.get(name);
  }

  /**
   * An answer that can't change while the server runs, such as its formats or its spec. It is read only once.
   *
   * @template {string} Path
   * @param {Path} path
   * @param {Query} [query]
   * @returns {Promise<Answer<Path, "get">>}
   */
  constant(path, query) {
    const key = JSON.stringify([path, query]);
    const answer = this.#constants.get(key) ?? this.api.get(path, { query });
    this.#constants.set(key, answer);
    answer.catch(() => this.#constants.delete(key));
    return /** @type {Promise<Answer<Path, "get">>} */ (answer);
  }

  /** Reads the screen again. Resolves to whether that worked, once it or a later reading is showing. */
  refresh() {
    this.#latest = this.#read(++this.#turn);
    return this.#latest;
  }

  /** After a change, made here or elsewhere. */
  async refreshIfLive() {
    return !this.#shown.state.live || this.refresh();
  }

  /**
   * Resolves once the new screen is showing, so that a form can't be sent again while it is still in view.
   *
   * @param {string} path
   */
  go(path) {
    if (address().path !== path) history.pushState(null, "", `#${path}`);
    return this.refresh();
  }

  /** @param {Record<string, string | number>} changes */
  filterBy(changes) {
    setQuery(changes);
    return this.refresh();
  }

  /**
   * Shows a line above this screen, until it is left. Unlike a toast, the line may have buttons.
   *
   * @param {View | null} view
   */
  announce(view) {
    this.#announcement().set(view);
  }

  #announcement() {
    return this.state("announcement", /** @type {View | null} */ (null));
  }

  /** Whoever uses a keyboard must not be sent back to the top of the page when their button goes away. */
  keepFocus() {
    if (document.activeElement === document.body) this.#root.querySelector("h1")?.focus({ preventScroll: true });
  }

  /**
   * @param {Problem} problem
   * @param {() => unknown} retry
   */
  showFailure(problem, retry = () => this.refresh()) {
    this.#shown.set({ key: null, live: true, view: () => failure(problem, retry) });
  }

  /**
   * @param {number} turn
   * @returns {Promise<boolean>}
   */
  async #read(turn) {
    const { path, query } = address();
    const { load, key, live } = this.#find(this, path);
    const arriving = key !== this.#shown.state.key;
    this.#root.classList.toggle("loading", arriving);
    const outcome = await this.constant("/v1/formats")
      .then(({ items }) => {
        this.formats = new Formats(items);
        return load(query);
      })
      .catch(asProblem);
    if (turn !== this.#turn) return this.#latest;
    this.#root.classList.remove("loading");
    if (typeof outcome !== "function") {
      if (arriving || !outcome.retryable) this.showFailure(outcome);
      return false;
    }
    for (const other of this.#states.keys()) if (other !== path) this.#states.delete(other);
    this.#shown.set({ key, live, view: outcome });
    if (arriving) this.#arrive();
    return true;
  }

  #draw() {
    const focused = this.#root.contains(document.activeElement);
    const news = this.#announcement().state?.();
    const line = { class: "announcement notice good row no-print", "data-key": "announcement", role: "status" };
    update(this.#root, news && el("div", line, news), this.#shown.state.view());
    showTimes(this.#root, this.api);
    if (focused) this.keepFocus();
  }

  #arrive() {
    const parts = [".sections [aria-current]", "h1"].map((part) => this.#root.querySelector(part)?.textContent);
    document.title = [...parts.filter(Boolean), "Spades"].join(" · ");
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (this.#root.querySelector("[autofocus]"))?.focus();
    this.keepFocus();
  }
}

/**
 * @param {Problem} problem
 * @param {() => unknown} retry
 */
function failure(problem, retry) {
  return el(
    "section",
    { class: "card stack narrow" },
    el("h1", { tabindex: -1 }, problem.retryable ? "No answer from the server" : "This can't be opened"),
    el("p", {}, explain(problem)),
    el(
      "p",
      { class: "row" },
      problem.retryable
        ? el("button", { class: "primary", onclick: retry }, "Try again")
        : el("a", { class: "button primary", href: "#/" }, "Back to the desk"),
    ),
  );
}
