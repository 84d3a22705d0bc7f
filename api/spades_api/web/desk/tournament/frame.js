// What every screen of a tournament has: its name, what to do next, and its tabs.

import { el } from "../../common/dom.js";
import { withToken } from "../../common/token.js";
import { api } from "../client.js";
import { button, question } from "../parts/actions.js";
import { heading, tabs } from "../parts/layout.js";
import { issue, pageLink, showLink } from "../parts/links.js";
import { setupTab } from "../setup/settings.js";
import { entriesTab } from "./entries.js";
import { statusBadge, summary } from "./facts.js";
import { floorTab } from "./floor.js";
import { matchesTab } from "./matches.js";
import { nextStep } from "./next_step.js";
import { standingsTab } from "./standings.js";

export const TOURNAMENT_TABS = {
  entries: { title: "Entries", load: entriesTab },
  tables: { title: "Tables", load: floorTab },
  matches: { title: "Matches", load: matchesTab },
  standings: { title: "Standings", load: standingsTab },
  setup: { title: "Setup", load: setupTab },
};
const FIRST_TAB = { registering: "entries", running: "tables", finished: "standings" };

export async function tournamentScreen(tournament, tab = FIRST_TAB[tournament.status], query = {}) {
  const path = `/tournaments/${tournament.id}`;
  const [league, entries, floor] = await Promise.all([
    api.get(`/v1/leagues/${tournament.league_id}`),
    api.all(`/v1${path}/entries`),
    api.get(`/v1${path}/tables`),
  ]);
  const night = { league, tournament, entries, floor };
  const [step, view] = await Promise.all([nextStep(night), TOURNAMENT_TABS[tab].load(night, query)]);
  return () =>
    el(
      "div",
      { class: "stack" },
      heading({
        crumbs: [[`/leagues/${league.id}`, league.name]],
        title: tournament.name,
        facts: [statusBadge(tournament), el("span", { class: "name" }, summary(tournament))],
        actions: [
          pageLink("Live page", path, "small"),
          pageLink("TV", `${path}/tv`, "small"),
          button("Share", () => share(league, tournament), { class: "small" }),
        ],
      }),
      el("div", { "data-key": "step", hidden: !step }, step?.()),
      tabs("Tournament", path, TOURNAMENT_TABS, tab),
      el("div", { "data-key": tab, class: "stack" }, view()),
    );
}

async function share(league, tournament) {
  let viewer = null;
  await question({
    title: "Share the live page",
    body: `This makes a link that can watch all of ${league.name} and change nothing. You can revoke it under the league's Access tab.`,
    confirm: "Make link",
    action: async () => {
      viewer = await issue(`/v1/leagues/${league.id}/tokens`, { name: "Players and guests", role: "viewer" });
    },
  });
  if (!viewer) return;
  // The issued link has the address that phones can reach, which this browser's may not be.
  const page = new URL(`../tournaments/${tournament.id}`, viewer.url).href;
  await showLink(
    "The live page",
    { url: withToken(page, viewer.token) },
    "Players can follow the draw and the tables from this link.",
  );
}
