// Table cards. Opening an organizer's link issues them; a reload asks first, since each sheet makes new links.

/** @import { Problem } from "../common/api.js" */

import { Api, asProblem } from "../common/api.js";
import { notice } from "../common/dialogs.js";
import { el, fill } from "../common/dom.js";
import { fragmentAddress, parsed, part } from "../common/fragments.js";
import { explain } from "../common/problems.js";
import { stored } from "../common/storage.js";
import { mount, Store } from "../common/store.js";
import { ignoreDoubleTaps } from "../common/taps.js";
import { reloadOnNewToken, takeToken, tokenInAddress } from "../common/token.js";

/** @typedef {{ step: "asking" | "issuing" | "issued", problem: Problem | null }} State */

const NEEDS_ORGANIZER = "Only an organizer can issue table cards. Open this page from the desk.";

function showCards() {
  const justOpened = Boolean(tokenInAddress());
  const api = new Api(takeToken(stored("cards")));
  const store = new Store(/** @type {State} */ ({ step: "asking", problem: null }));

  const cardPlay = /** @type {HTMLInputElement} */ (part("card-play"));
  cardPlay.checked = new URLSearchParams(location.search).get("card_play") === "true";
  cardPlay.addEventListener("change", showRules);

  function showRules() {
    const chosen = document.getElementById(cardPlay.checked ? "rules-with-card-play" : "usual-rules");
    if (!(chosen instanceof HTMLTemplateElement)) return;
    for (const shown of document.querySelectorAll(".table-card .rules"))
      shown.replaceWith(chosen.content.cloneNode(true));
  }

  async function issue() {
    store.set({ step: "issuing", problem: null });
    try {
      const html = await api.send("POST", fragmentAddress(), undefined, { timeout: 60_000 });
      fill(part("sheet"), [...part("sheet", parsed(html)).children]);
      showRules();
      store.change({ step: "issued" });
      part("print").focus();
    } catch (thrown) {
      store.set({ step: "asking", problem: asProblem(thrown) });
    }
  }

  /** @param {State} state */
  function controls({ step, problem }) {
    if (!api.token) return notice("warning", NEEDS_ORGANIZER);
    const offered = step === "asking" && (!problem || problem.retryable);
    return [
      problem && notice("error", [401, 403, 404].includes(problem.status ?? 0) ? NEEDS_ORGANIZER : explain(problem)),
      el(
        "p",
        { class: "row" },
        step === "issued" && el("button", { id: "print", class: "primary", onclick: () => window.print() }, "Print"),
        offered && el("button", { id: "issue", class: "primary", onclick: issue }, "Issue new cards"),
      ),
    ];
  }

  mount(part("controls"), store, controls);
  ignoreDoubleTaps();
  reloadOnNewToken();
  if (justOpened) issue();
}

showCards();
