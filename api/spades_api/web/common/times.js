// Times in the reader's own zone, and the clocks of timed games.

/** @import { Api } from "./api.js" */

import { el } from "./dom.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const OCCASION = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeStyle: "short" });

/** @param {number} seconds */
const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {number} minutes */
function ago(minutes) {
  if (minutes < 1) return "just now";
  if (minutes < 120) return `${minutes} min ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} hours ago` : `${Math.floor(minutes / (24 * 60))} days ago`;
}

/**
 * The room's clock, or a game's. `parts/clock.html` draws the same on the server.
 *
 * @param {{ ends_at?: string | null, paused_seconds_left?: number | null } | null | undefined} clock
 */
export function clockFace(clock) {
  if (clock?.ends_at) return el("time", { datetime: clock.ends_at, "data-show": "countdown" });
  const left = clock?.paused_seconds_left ?? null;
  return left === null ? null : el("time", { datetime: `PT${left}S` }, `Paused at ${minutesAndSeconds(left)}`);
}

/** @param {Pick<Schema["Game"], "clock_ends_at" | "clock_paused_seconds_left">} game */
export const gameClock = (game) =>
  clockFace({ ends_at: game.clock_ends_at, paused_seconds_left: game.clock_paused_seconds_left });

/**
 * Rewrites each <time data-show="day | moment | occasion | countdown | since"> that matches the selector.
 *
 * @param {ParentNode} root
 * @param {Pick<Api, "now">} api
 */
export function showTimes(root, api, selector = "time[data-show]") {
  for (const node of /** @type {NodeListOf<HTMLTimeElement>} */ (root.querySelectorAll(selector))) {
    const moment = Date.parse(node.dateTime);
    if (node.dataset.show === "countdown") {
      const left = Math.ceil((moment - api.now()) / 1000);
      node.textContent = left > 0 ? `${minutesAndSeconds(left)} left` : "Time is up";
      node.classList.toggle("overdue", left <= 0);
    } else if (node.dataset.show === "since") {
      node.textContent = ago(Math.floor((api.now() - moment) / 60_000));
    } else {
      node.textContent = ({ day: DAY, occasion: OCCASION }[node.dataset.show ?? ""] ?? MOMENT).format(moment);
    }
  }
}

/** @param {Pick<Api, "now">} api */
export function runClocks(api) {
  setInterval(() => showTimes(document, api, "time[data-show=countdown], time[data-show=since]"), 1000);
}
