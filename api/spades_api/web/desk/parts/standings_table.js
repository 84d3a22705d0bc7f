// A league's table, or a stage's.

import { el } from "../../common/dom.js";
import { figure, lowered, signed } from "../../common/words.js";
import { badge } from "./layout.js";

const FIGURES = { points_per_game: "Pts/game", buchholz: "Buchholz", sonneborn_berger: "S-B" };
const REASONS = { organizer: "Ahead by your decision", disqualified: "Ahead of a disqualified entry" };

export function standingsTable(rows, { caption, tieBreaks }) {
  const figures = tieBreaks.filter((rule) => FIGURES[rule] && rows.some((row) => typeof row[rule] === "number"));
  const cut = rows.some((row) => row.goes_on === false || row.tied_at_cut) && rows.findLast((row) => row.goes_on);
  const column = (title, classes) => el("th", { scope: "col", class: classes }, title);
  const cell = (value, classes = "") => el("td", { class: `number ${classes}` }, value);
  const reason = ({ decided_by: rule }) =>
    rule &&
    rule !== tieBreaks[0] &&
    rule !== "bracket" &&
    el("small", {}, REASONS[rule] ?? `Ahead on ${lowered(rule)}`);
  const isLevel = (row, index) => [rows[index - 1], rows[index + 1]].some((other) => other?.rank === row.rank);
  const line = (row, index) =>
    el(
      "tr",
      { "data-key": row.id, class: row === cut ? "cut" : null },
      el("td", { class: "rank" }, el("span", {}, `${isLevel(row, index) ? "=" : ""}${row.rank}`)),
      el(
        "th",
        { scope: "row", class: "name" },
        el("bdi", {}, row.name),
        row.active === false && [" ", badge(row.status === "disqualified" ? "Disqualified" : "Left")],
        row.tied_at_cut && [" ", badge("Tied at the cut", "warning")],
        reason(row),
      ),
      cell(row.played, "roomy"),
      cell(`${row.wins}–${row.losses}`),
      cell(signed(row.point_difference)),
      cell(figure(row.points), "points"),
      figures.map((rule) => cell(figure(Math.round(row[rule] * 100) / 100))),
    );
  return el(
    "table",
    { class: "standings" },
    el("caption", { class: "visually-hidden" }, caption),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        column("#", "rank"),
        column("Name"),
        column("Played", "number roomy"),
        column("W–L", "number"),
        column("+/−", "number"),
        column("Pts", "number"),
        figures.map((rule) => column(FIGURES[rule], "number")),
      ),
    ),
    el("tbody", {}, rows.map(line)),
  );
}

export const rankedBy = (tieBreaks) => `Ranked by ${tieBreaks.map(lowered).join(", then ")}.`;
