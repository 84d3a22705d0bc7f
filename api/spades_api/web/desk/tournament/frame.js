// What every screen of a tournament has: its name, what to do next, and its tabs.

import { el } from "../../common/dom.js";
import { withToken } from "../../common/token.js";
import { button, question } from "../parts/actions.js";
import { heading, tabs } from "../parts/layout.js";
import { issue, pageLink, showLink } from "../parts/links.js";
import { setupTab } from "../setup/settings.js";
import { callsCard } from "./calls.js";
import { entriesTab } from "./entries.js";
import { eventTab } from "./event.js";
import { statusBadge, summary } from "./facts.js";
import { floorTab } from "./floor.js";
import { matchesTab } from "./matches.js";
import { playAgain } from "./next_night.js";
import { nextStep } from "./next_step.js";
import { slipsTab } from "./slips.js";
import { standingsTab } from "./standings.js";

/** @import { Filters } from "../address.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Tab } from "./facts.js" */

/** @type {Record<string, { title: string, load: Tab }>} */
export const TOURNAMENT_TABS = {
  entries: { title: "Entries", load: entriesTab },
  tables: { title: "Tables", load: floorTab },
  matches: { title: "Matches", load: matchesTab },
  slips: { title: "Slips", load: slipsTab },
  standings: { title: "Standings", load: standingsTab },
  event: { title: "Event", load: eventTab },
  setup: { title: "Setup", load: setupTab },
};
const FIRST_TAB = { registering: "entries", running: "tables", finished: "standings" };

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {Filters} query
 * @param {string} [tab]
 * @returns {Promise<View>}
 */
export async function tournamentScreen(desk, tournament, query, tab = FIRST_TAB[tournament.status]) {
  const path = /** @type {const} */ (`/tournaments/${tournament.id}`);
  const [league, entries, floor] = await Promise.all([
    desk.api.get(`/v1/leagues/${tournament.league_id}`),
    desk.api.all(`/v1${path}/entries`),
    desk.api.get(`/v1${path}/tables`),
  ]);
  const night = { league, tournament, entries, floor };
  const [calls, step, view] = await Promise.all([
    callsCard(desk, tournament.id, floor),
    nextStep(desk, night),
    TOURNAMENT_TABS[tab].load(desk, night, query),
  ]);
  return () =>
    el(
      "div",
      { class: "stack" },
      heading({
        crumbs: [[`/leagues/${league.id}`, league.name]],
        title: tournament.name,
        facts: [statusBadge(tournament), el("span", { class: "name" }, summary(desk, tournament))],
        actions: [
          pageLink(desk, "Live page", path, "small"),
          pageLink(desk, "TV", `${path}/tv`, "small"),
          tournament.status !== "registering" &&
            button("Play again", () => playAgain(desk, tournament), { class: "small" }),
          button("Share", () => share(desk, league, tournament), { class: "small" }),
        ],
      }),
      calls(),
      el("div", { hidden: !step }, step?.()),
      tabs("Tournament", path, TOURNAMENT_TABS, tab),
      el("div", { "data-key": tab, class: "stack" }, view()),
    );
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Schema["Tournament"]} tournament
 */
async function share(desk, league, tournament) {
  let viewer = /** @type {Awaited<ReturnType<typeof issue>> | null} */ (null);
  await question(desk, {
    title: "Share the live page",
    body: `This makes a link that can watch all of ${league.name} and change nothing. You can revoke it under the league's Access tab.`,
    confirm: "Make link",
    action: async () => {
      viewer = await issue(desk, `/v1/leagues/${league.id}/tokens`, { name: "Players and guests", role: "viewer" });
    },
  });
  if (!viewer) return;
  // The issued link has the address that phones can reach, which this browser's may not be.
  const page = new URL(`../tournaments/${tournament.id}`, viewer.url).href;
  await showLink(
    desk,
    "The live page",
    { url: withToken(page, viewer.token), token: viewer.token },
    "Players can follow the draw and the tables from this link.",
  );
}
