// What every screen of a league has: its name, and its tabs.

import { el } from "../../common/dom.js";
import { resultsTab } from "../games/results.js";
import { historyTab } from "../history/history.js";
import { badge, heading, tabs } from "../parts/layout.js";
import { pageLink } from "../parts/links.js";
import { inBrief } from "../rules/presets.js";
import { accessTab } from "./access.js";
import { playersTab } from "./players.js";
import { rulesTab } from "./rules.js";
import { scheduleTab } from "./schedule.js";
import { seasonsTab } from "./seasons.js";
import { settingsTab } from "./settings.js";
import { standingsTab } from "./standings.js";
import { teamsTab } from "./teams.js";
import { tournamentsTab } from "./tournaments.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */

/** @type {Record<string, { title: string, load: (desk: Desk, league: Schema["League"], query: Filters) => Promise<View> }>} */
export const LEAGUE_TABS = {
  tournaments: { title: "Tournaments", load: tournamentsTab },
  schedule: { title: "Schedule", load: scheduleTab },
  results: { title: "Results", load: resultsTab },
  standings: { title: "Standings", load: standingsTab },
  teams: { title: "Teams", load: teamsTab },
  players: { title: "Players", load: playersTab },
  seasons: { title: "Seasons", load: seasonsTab },
  rules: { title: "Rules", load: rulesTab },
  access: { title: "Access", load: accessTab },
  history: { title: "History", load: historyTab },
  settings: { title: "Settings", load: settingsTab },
};

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function leagueScreen(desk, league, query, tab = "tournaments") {
  const view = await LEAGUE_TABS[tab].load(desk, league, query);
  return () =>
    el(
      "div",
      { class: "stack" },
      heading({
        title: league.name,
        facts: [badge(league.public ? "Public" : "Private"), el("span", {}, inBrief(league.rules))],
        actions: pageLink(desk, "League page", `/leagues/${league.id}`, "small"),
      }),
      tabs("League", `/leagues/${league.id}`, LEAGUE_TABS, tab),
      el("div", { "data-key": tab, class: "stack" }, view()),
    );
}
