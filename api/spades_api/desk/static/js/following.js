// Noticing changes made elsewhere. Every change in a league is in its log, so its newest entry is all there is to watch.

import { poll } from "/static/js/poll.js";
import { api } from "./client.js";
import { refresh, refreshIfLive } from "./screen.js";
import { signOut } from "./session.js";

const connection = document.getElementById("connection");
let followed = null;

/** With null, follows nothing. */
export function follow(leagueId) {
  if (leagueId === (followed?.leagueId ?? null)) return;
  followed?.stop();
  connection.textContent = "";
  let seen = null;
  let reading = false;

  async function onChange({ items: [newest] }) {
    if (reading || newest?.seq === seen) return;
    reading = true;
    try {
      if (await refreshIfLive()) seen = newest?.seq;
    } finally {
      reading = false;
    }
  }

  function onProblem(problem) {
    connection.textContent = problem?.retryable ? "No connection. This may be out of date." : "";
    seen = null;
    if (problem?.status !== 401) return;
    signOut(problem);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    refresh();
  }

  const newestEvent = `/v1/leagues/${leagueId}/events?newest_first=true&limit=1`;
  followed = leagueId && { leagueId, ...poll(api, newestEvent, onChange, { onProblem }) };
}
