// A league's table, and the organizer's say in it.

import { el } from "../../common/dom.js";
import { button, question } from "../parts/actions.js";
import { adjustmentsCard } from "../parts/adjustments.js";
import { card, empty, filter, paging } from "../parts/layout.js";
import { narrowingFields, narrowingIn, narrowingInWords, narrowingOf } from "../parts/narrowing.js";
import { rankedBy, standingsTable } from "../parts/standings_table.js";
import { givesPoints, pointsCard } from "./points.js";
import { coverage, loadSeasons, sheetName } from "./seasons.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */
/** @import { Option } from "../parts/forms.js" */

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function standingsTab(desk, league, query) {
  const base = /** @type {const} */ (`/v1/leagues/${league.id}`);
  const [{ seasons, chosen, options }, teams] = await Promise.all([
    loadSeasons(desk, league, query),
    desk.api.first(1, `${base}/teams`),
  ]);
  const by = query.by ?? (teams.items.length ? "teams" : "players");
  const divisions = await desk.api.all(`${base}/divisions`, coverage(chosen));
  const names = [...new Set(divisions.map(({ name }) => name))];
  const division = names.find((name) => name === query.division);
  const narrowing = narrowingOf(query);
  const narrowed = narrowingInWords(narrowing);
  const whole = { by, ...coverage(chosen), division };
  const table = { ...whole, ...narrowing };
  const pages = paging(desk, query, 200);
  const [drawn, rows, adjustments, points] = await Promise.all([
    standingsTable(desk, `${base}/standings`, { ...table, limit: pages.count }),
    desk.api.all(`${base}/standings`, table),
    desk.api.all(`${base}/adjustments`),
    chosen &&
      givesPoints(chosen) &&
      pointsCard(desk, chosen, query, {
        division,
        hasTeams: teams.items.length > 0,
        fileName: sheetName(league, chosen, division, "points"),
      }),
  ]);
  // Someone who has too few games for the table may still have an adjustment.
  const everyone = narrowing.min_games ? await desk.api.all(`${base}/standings`, whole) : rows;
  const narrow = () =>
    question(desk, {
      title: "Dates and fewest games",
      body: narrowingFields(narrowing),
      confirm: "Apply",
      action: (given) => desk.filterBy({ ...narrowingIn(given), show: "" }),
    });
  const tieBreaks = chosen?.tie_breaks ?? league.tie_breaks;
  const idKey = by === "teams" ? "team_id" : "player_id";
  const controls = () => [
    filter(
      desk,
      "Rank",
      "by",
      [
        ["teams", "Teams"],
        ["players", "Players"],
      ],
      by,
    ),
    seasons.length > 0 && filter(desk, "Season", "season", options, chosen?.id ?? "all"),
    names.length > 0 &&
      filter(
        desk,
        "Division",
        "division",
        [["", "All divisions"], ...names.map((name) => /** @type {Option} */ ([name, name]))],
        table.division,
      ),
    button("Dates and games", narrow, { class: "small" }),
    button(
      "Download",
      () =>
        desk.api.download(`${base}/exports/standings`, sheetName(league, chosen, division, "standings", narrowed), {
          query: table,
        }),
      {
        class: "small",
      },
    ),
  ];
  return () => [
    points ? points() : null,
    card(
      "Standings",
      controls(),
      narrowed && el("p", { class: "muted" }, `Narrowed: ${narrowed}.`),
      rows.length ? drawn() : empty(`No ${by} to rank`, "The table fills as results come in."),
      pages.button({ more: rows.length > pages.count }),
      el(
        "p",
        { class: "muted small" },
        rankedBy(tieBreaks),
        " ",
        !chosen?.closed && el("a", { href: `#/leagues/${league.id}/settings` }, "Change the order"),
      ),
    ),
    adjustmentsCard(
      desk,
      adjustments.filter((one) => !chosen || one.season_id === chosen.id),
      everyone,
      {
        whose: (adjustment) => adjustment[idKey],
        add: (id, figures) => desk.api.post(`${base}/adjustments`, { ...figures, [idKey]: id, season_id: chosen?.id }),
        remove: (adjustment) => desk.api.delete(`/v1/adjustments/${adjustment.id}`),
      },
    ),
  ];
}
