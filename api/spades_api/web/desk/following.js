// Noticing changes made elsewhere. Every change in a league is in its log, so its newest entry is all there is to watch.

import { poll } from "../common/poll.js";

/** @import { Problem } from "../common/api.js" */
/** @import { Desk } from "./desk.js" */

/**
 * Returns a function that follows one league in place of the last, or with null follows none.
 *
 * @param {Desk} desk
 * @param {HTMLElement} connection Where to say that the server can't be reached.
 */
export function follower(desk, connection) {
  /** @type {{ leagueId: number, stop: () => void } | null} */
  let followed = null;

  return (/** @type {number | null} */ leagueId) => {
    if (leagueId === (followed?.leagueId ?? null)) return;
    followed?.stop();
    connection.textContent = "";
    followed = leagueId === null ? null : { leagueId, ...follow(desk, connection, leagueId) };
  };
}

/**
 * @param {Desk} desk
 * @param {HTMLElement} connection
 * @param {number} leagueId
 */
function follow(desk, connection, leagueId) {
  /** @type {number | null} */
  let seen = null;
  let reading = false;

  /** @param {Schema["EventPage"]} page */
  async function onChange({ items: [newest] }) {
    if (reading || newest?.seq === seen) return;
    reading = true;
    try {
      if (await desk.refreshIfLive()) seen = newest?.seq;
    } finally {
      reading = false;
    }
  }

  /** @param {Problem | null} problem */
  function onProblem(problem) {
    connection.textContent = problem?.retryable ? "No connection. This may be out of date." : "";
    seen = null;
    if (problem?.status !== 401) return;
    desk.session.signOut(problem);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    desk.refresh();
  }

  return poll(desk.api, `/v1/leagues/${leagueId}/events?newest_first=true&limit=1`, onChange, { onProblem });
}
