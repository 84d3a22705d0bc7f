// A screen's state: one value, replaced whole, with whatever shows it told of each change.

import { update } from "./dom.js";

/** @template State */
export class Store {
  /** @type {State} */
  #state;
  /** @type {((state: State) => void)[]} */
  #watchers = [];

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
  }

  get state() {
    return this.#state;
  }

  /** @param {State} state */
  set(state) {
    this.#state = state;
    for (const watcher of this.#watchers) watcher(state);
  }

  /** @param {Partial<State>} changes */
  change(changes) {
    this.set({ ...this.#state, ...changes });
  }

  /** @param {(state: State) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }
}

/**
 * Draws the state in `root`, now and after each change.
 *
 * @template State
 * @template {Element} Root
 * @param {Root} root
 * @param {Store<State>} store
 * @param {(state: State) => Child} view
 */
export function mount(root, store, view) {
  update(root, view(store.state));
  store.watch((state) => update(root, view(state)));
  return root;
}
