// A league's table, and the organizer's say in it.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { button } from "../parts/actions.js";
import { adjustmentsCard } from "../parts/adjustments.js";
import { card, empty, filter, paging } from "../parts/layout.js";
import { rankedBy, standingsTable } from "../parts/standings_table.js";
import { coverage, loadSeasons } from "./seasons.js";

export async function standingsTab(league, query) {
  const base = `/v1/leagues/${league.id}`;
  const [{ seasons, chosen, options }, teams] = await Promise.all([
    loadSeasons(league, query),
    api.first(1, `${base}/teams`),
  ]);
  const by = query.by ?? (teams.items.length ? "teams" : "players");
  const divisions = await api.all(`${base}/divisions`, coverage(chosen));
  const names = [...new Set(divisions.map(({ name }) => name))];
  const table = { by, ...coverage(chosen), division: names.includes(query.division) ? query.division : null };
  const [rows, adjustments] = await Promise.all([api.all(`${base}/standings`, table), api.all(`${base}/adjustments`)]);
  const pages = paging(query, 200);
  const idKey = by === "teams" ? "team_id" : "player_id";
  const controls = () => [
    filter(
      "Rank",
      "by",
      [
        ["teams", "Teams"],
        ["players", "Players"],
      ],
      by,
    ),
    seasons.length > 0 && filter("Season", "season", options, chosen?.id ?? "all"),
    names.length > 0 &&
      filter("Division", "division", [["", "All divisions"], ...names.map((name) => [name, name])], table.division),
    button("Download", () => api.download(`${base}/exports/standings`, "standings.csv", { query: table }), {
      class: "small",
    }),
  ];
  return () => [
    card(
      "Standings",
      controls(),
      rows.length
        ? standingsTable(rows.slice(0, pages.count), { caption: "Standings", tieBreaks: league.tie_breaks })
        : empty(`No ${by} to rank`, "The table fills as results come in."),
      pages.button({ more: rows.length > pages.count }),
      el(
        "p",
        { class: "muted small" },
        rankedBy(league.tie_breaks),
        " ",
        el("a", { href: `#/leagues/${league.id}/settings` }, "Change the order"),
      ),
    ),
    adjustmentsCard(
      adjustments.filter((one) => !chosen || one.season_id === chosen.id),
      rows,
      {
        whose: (adjustment) => adjustment[idKey],
        add: (id, figures) => api.post(`${base}/adjustments`, { ...figures, [idKey]: id, season_id: chosen?.id }),
        remove: (adjustment) => api.delete(`/v1/adjustments/${adjustment.id}`),
      },
    ),
  ];
}
