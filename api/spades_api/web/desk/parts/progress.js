// Showing that long work is under way. A bar fills only by what the server has counted, and otherwise just moves.

import { asProblem } from "../../common/api.js";
import { el } from "../../common/dom.js";

/** @import { Api } from "../../common/api.js" */

/** @typedef {() => Promise<Schema["Progress"] | undefined>} Ask */

/** Work that is over sooner than this shows nothing. */
const QUIET_MS = 700;
const EVERY_MS = 500;

/** @type {Record<Schema["Progress"]["step"], string>} */
const STEPS = {
  waiting: "waiting for other imports",
  opening: "opening the file",
  reading: "reading the rows",
  matching: "matching the names",
  comparing: "comparing with the league's games",
  scoring: "scoring the games",
  preparing: "adding up the totals",
  undoing: "taking back the games",
  saving: "finishing",
};

/**
 * Resolves as `work` does. Meanwhile it is shown in the open dialog, or else above the page.
 *
 * @template T
 * @param {string} label Such as "Importing".
 * @param {Promise<T>} work
 * @param {Ask} [ask] Asks the server how far it has got.
 */
export async function withProgress(label, work, ask) {
  const startedAt = Date.now();
  const bar = el("progress", { "aria-label": label });
  // Not announced, since it changes twice a second.
  const words = el("span", { "aria-live": "off" });
  const node = el("div", { class: "notice progress" }, words, bar);
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  let isOver = false;

  async function show() {
    const progress = await ask?.().catch((thrown) => void asProblem(thrown));
    if (isOver) return;
    const seconds = Math.round((Date.now() - startedAt) / 1000);
    const { step, done = 0, total = 0 } = progress ?? {};
    const count = total ? `, ${done.toLocaleString()} of ${total.toLocaleString()}` : "";
    words.textContent = `${label}${step ? `: ${STEPS[step]}${count}` : "…"} (${seconds} s)`;
    if (total) bar.setAttribute("value", `${done / total}`);
    else bar.removeAttribute("value");
    if (!node.isConnected) (dialog ?? document.getElementById("toasts"))?.prepend(node);
    timer = setTimeout(show, EVERY_MS);
  }

  let timer = setTimeout(show, QUIET_MS);
  try {
    return await work;
  } finally {
    isOver = true;
    clearTimeout(timer);
    node.remove();
  }
}

/**
 * The newest import, dry run or undo that this token has under way in the league.
 *
 * @param {Api} api
 * @param {number} leagueId
 */
export async function importProgress(api, leagueId) {
  return (await api.get(`/v1/leagues/${leagueId}/imports/progress`)).items.pop();
}
