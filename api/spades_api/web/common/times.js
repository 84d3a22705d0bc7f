// Times in the reader's own zone, and the clocks of timed games.

/** @import { Api } from "./api.js" */

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Rewrites each <time data-show="day | moment | countdown"> that matches the selector.
 *
 * @param {ParentNode} root
 * @param {Pick<Api, "now">} api
 */
export function showTimes(root, api, selector = "time[data-show]") {
  for (const node of /** @type {NodeListOf<HTMLTimeElement>} */ (root.querySelectorAll(selector))) {
    const moment = Date.parse(node.dateTime);
    if (node.dataset.show === "countdown") {
      const left = Math.ceil((moment - api.now()) / 1000);
      node.textContent =
        left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "Time is up";
      node.classList.toggle("overdue", left <= 0);
    } else {
      node.textContent = (node.dataset.show === "day" ? DAY : MOMENT).format(moment);
    }
  }
}

/** @param {Pick<Api, "now">} api */
export function runClocks(api) {
  setInterval(() => showTimes(document, api, "time[data-show=countdown]"), 1000);
}
