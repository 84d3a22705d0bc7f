// Keeps a page up to date by polling its fragment.

/** @import { Problem } from "../common/api.js" */

import { asProblem } from "../common/api.js";
import { toast } from "../common/dialogs.js";
import { el, update } from "../common/dom.js";
import { fragmentAddress, parsed, part } from "../common/fragments.js";
import { poll } from "../common/poll.js";
import { explain } from "../common/problems.js";
import { runClocks, showTimes } from "../common/times.js";
import { reloadOnNewToken } from "../common/token.js";
import { keepChoices, queryOf } from "./choices.js";
import { Pass } from "./pass.js";
import { SignUpForm } from "./sign_up.js";

/**
 * `redraw` shows the last answer again, and `refresh` asks for a new one. An Addition puts what only this device knows
 * into each answer, before it is shown.
 *
 * @typedef {{ pass: Pass, redraw: () => void, refresh: () => unknown }} Following
 * @typedef {(fresh: Document, following: Following) => void} Addition
 */

/**
 * `onGone` runs when what was being shown can no longer be read.
 *
 * @param {{ pass?: Pass, addition?: Addition, whileHidden?: boolean, onGone?: () => void }} [options]
 * @returns {Following}
 */
export function followPage({ pass = new Pass(), addition, whileHidden, onGone } = {}) {
  const [live, connection] = [part("live"), part("connection")];
  const { api } = pass;
  const signUp = new SignUpForm(api);
  /** @type {ReturnType<typeof poll> | undefined} */
  let following;
  /** @type {string | null} */
  let shown = null;
  const page = { pass, redraw: () => void (shown && draw(shown)), refresh: () => following?.refresh() };

  const putTypedIn = keepChoices(live, ask);

  /** @param {URLSearchParams} query */
  function ask(query) {
    pass.moveTo(`?${query}`);
    follow();
  }

  function follow() {
    following?.stop();
    following = poll(api, fragmentAddress(), show, { onProblem, whileHidden });
  }

  /** @param {string} html */
  function show(html) {
    shown = html;
    connection.textContent = "";
    draw(html);
  }

  /** @param {string} html */
  function draw(html) {
    const fresh = parsed(html);
    addition?.(fresh, page);
    showTimes(fresh, api);
    for (const link of fresh.querySelectorAll("a[data-subscribe]"))
      link.setAttribute("href", `webcal://${location.host}${link.getAttribute("href")}`);
    pass.putOnLinks(fresh);
    signUp.drawIn(fresh);
    putTypedIn(fresh);
    document.title = fresh.title;
    update(live, [...part("live", fresh).childNodes]);
  }

  /** @param {Problem | null} problem */
  function onProblem(problem) {
    connection.textContent = problem?.retryable ? "No connection. Trying again…" : "";
    if (!problem || problem.retryable) return;
    if (problem.status === 401 && api.token) {
      // A public league needs no token, so a revoked one must not shut the reader out of it.
      pass.forget();
      follow();
    } else {
      if (shown) onGone?.();
      shown = null;
      document.title = "Spades";
      update(live, refusal(problem));
    }
  }

  live.addEventListener("change", ({ target }) => {
    const query = queryAfter(target);
    if (query) ask(query);
  });

  live.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement && api.token)) return;
    event.preventDefault();
    api
      .download(link.pathname + link.search, link.download)
      .catch((thrown) => toast(explain(asProblem(thrown)), "error"));
  });

  document.documentElement.classList.add("scripted");
  reloadOnNewToken();
  showTimes(live, api);
  signUp.drawIn(live);
  runClocks(api);
  // A page that the back button restores may have missed a choice made on the next.
  addEventListener("pageshow", ({ persisted }) => persisted && page.redraw());
  pass.learnRole().then(follow);
  return page;
}

/**
 * A picker starts the query afresh, and a tick changes only its own key.
 *
 * @param {EventTarget | null} control
 */
function queryAfter(control) {
  if (control instanceof HTMLSelectElement && control.form) return queryOf(control.form);
  if (!(control instanceof HTMLInputElement && control.type === "checkbox")) return null;
  const query = new URLSearchParams(location.search);
  query.set(control.name, String(control.checked));
  return query;
}

/** @param {Problem} problem */
function refusal({ status }) {
  const usual = el("a", { href: location.pathname + location.hash }, "Open the page as it usually is");
  const [title, advice] =
    status === 422
      ? ["This address asks for something that isn't there", usual]
      : [
          "This page needs a viewer link",
          "It is private, or it doesn't exist. The league's organizer can give you a link.",
        ];
  return el("div", { id: "refusal", class: "card stack narrow" }, el("h1", {}, title), el("p", {}, advice));
}
