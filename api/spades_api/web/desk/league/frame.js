// What every screen of a league has: its name, and its tabs.

import { el } from "../../common/dom.js";
import { resultsTab } from "../games/results.js";
import { badge, heading, tabs } from "../parts/layout.js";
import { pageLink } from "../parts/links.js";
import { inBrief } from "../rules/presets.js";
import { accessTab } from "./access.js";
import { historyTab } from "./history.js";
import { playersTab } from "./players.js";
import { rulesTab } from "./rules.js";
import { seasonsTab } from "./seasons.js";
import { settingsTab } from "./settings.js";
import { standingsTab } from "./standings.js";
import { teamsTab } from "./teams.js";
import { tournamentsTab } from "./tournaments.js";

/** A `still` tab is not read again when something changes elsewhere. */
export const LEAGUE_TABS = {
  tournaments: { title: "Tournaments", load: tournamentsTab },
  results: { title: "Results", load: resultsTab },
  standings: { title: "Standings", load: standingsTab },
  teams: { title: "Teams", load: teamsTab },
  players: { title: "Players", load: playersTab },
  seasons: { title: "Seasons", load: seasonsTab },
  rules: { title: "Rules", load: rulesTab, still: true },
  access: { title: "Access", load: accessTab },
  history: { title: "History", load: historyTab, still: true },
  settings: { title: "Settings", load: settingsTab },
};

export async function leagueScreen(league, tab = "tournaments", query = {}) {
  const view = await LEAGUE_TABS[tab].load(league, query);
  return () =>
    el(
      "div",
      { class: "stack" },
      heading({
        title: league.name,
        facts: [badge(league.public ? "Public" : "Private"), el("span", {}, inBrief(league.rules))],
        actions: pageLink("League page", `/leagues/${league.id}`, "small"),
      }),
      tabs("League", `/leagues/${league.id}`, LEAGUE_TABS, tab),
      el("div", { "data-key": tab, class: "stack" }, view()),
    );
}
