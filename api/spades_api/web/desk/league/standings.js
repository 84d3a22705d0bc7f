// A league's table, and the organizer's say in it.

import { el } from "../../common/dom.js";
import { button } from "../parts/actions.js";
import { adjustmentsCard } from "../parts/adjustments.js";
import { card, empty, filter, paging } from "../parts/layout.js";
import { rankedBy, standingsTable } from "../parts/standings_table.js";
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
  const table = { by, ...coverage(chosen), division: names.find((name) => name === query.division) };
  const pages = paging(desk, query, 200);
  const [drawn, rows, adjustments] = await Promise.all([
    standingsTable(desk, `${base}/standings`, { ...table, limit: pages.count }),
    desk.api.all(`${base}/standings`, table),
    desk.api.all(`${base}/adjustments`),
  ]);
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
    button(
      "Download",
      () =>
        desk.api.download(`${base}/exports/standings`, sheetName(league, chosen, table.division, "standings"), {
          query: table,
        }),
      {
        class: "small",
      },
    ),
  ];
  return () => [
    card(
      "Standings",
      controls(),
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
      rows,
      {
        whose: (adjustment) => adjustment[idKey],
        add: (id, figures) => desk.api.post(`${base}/adjustments`, { ...figures, [idKey]: id, season_id: chosen?.id }),
        remove: (adjustment) => desk.api.delete(`/v1/adjustments/${adjustment.id}`),
      },
    ),
  ];
}
