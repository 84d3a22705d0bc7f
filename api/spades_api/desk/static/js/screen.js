// SideResult the screen that the address names, and keeping it up to date.
//
// A screen is an async function that reads what it needs and returns a view: a function that draws it. Views are
// patched in place, and most forms are in dialogs, so neither a redraw nor a refresh touches what is being typed.

import { Problem } from "/static/js/api.js";
import { el, update } from "/static/js/dom.js";
import { showTimes } from "/static/js/times.js";
import { address, setQuery } from "./address.js";
import { explain } from "./problems.js";

const main = document.getElementById("main");
let find = null;
let shown = { path: null, view: () => [], live: false };
let turn = 0;
let latest = null;

/** `finder(path)` gives the screen's `load(query)`, its `key`, and whether it is `live`. */
export function startScreens(finder) {
  find = finder;
  addEventListener("hashchange", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    refresh();
  });
  return refresh();
}

export function redraw() {
  const focused = main.contains(document.activeElement);
  update(main, shown.view());
  showTimes(main);
  if (focused) keepFocus();
}

/** Whoever uses a keyboard must not be sent back to the top of the page when their button goes away. */
export function keepFocus() {
  if (document.activeElement === document.body) main.querySelector("h1")?.focus({ preventScroll: true });
}

/** Reads the screen again. Resolves to whether that worked, once it or a later reading is showing. */
export function refresh() {
  latest = read(++turn);
  return latest;
}

async function read(own) {
  const { path, query } = address();
  const { load, key, live } = find(path);
  const arriving = key !== shown.key;
  main.classList.toggle("loading", arriving);
  let view;
  try {
    view = await load(query);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if (own !== turn) return latest;
    if (problem.retryable && !arriving) return false;
    shown = { key: null, live: true, view: () => failure(problem) };
    redraw();
    return false;
  } finally {
    if (own === turn) main.classList.remove("loading");
  }
  if (own !== turn) return latest;
  shown = { key, live, view };
  redraw();
  if (arriving) arrive();
  return true;
}

/** After a change made elsewhere. A screen that is one large form is left as it is. */
export function refreshIfLive() {
  return shown.live ? refresh() : true;
}

/** Resolves once the new screen is showing, so that a form can't be sent again while it is still in view. */
export function go(path) {
  if (address().path !== path) history.pushState(null, "", `#${path}`);
  return refresh();
}

export function filterBy(changes) {
  setQuery(changes);
  return refresh();
}

function arrive() {
  const parts = [main.querySelector(".sections [aria-current]"), main.querySelector("h1")];
  document.title = [...parts.filter(Boolean).map((part) => part.textContent), "Spades"].join(" · ");
  scrollTo(0, 0);
  main.querySelector("[autofocus]")?.focus();
  keepFocus();
}

export function failure(problem, retry = refresh) {
  return el(
    "section",
    { "data-key": "failure", class: "card stack narrow" },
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
