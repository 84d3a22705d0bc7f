// A stage's tables, with the means to settle a tie, and the final places.

import { el } from "../../common/dom.js";
import { groupName, named } from "../../common/words.js";
import { button } from "../parts/actions.js";
import { adjustmentsCard } from "../parts/adjustments.js";
import { withConsent } from "../parts/consent.js";
import { badge, card, empty, filter } from "../parts/layout.js";
import { rankedBy, standingsTable } from "../parts/standings_table.js";
import { chosenStage, stageOptions } from "./facts.js";
import { download } from "./registrations.js";
import { askToSettle, askToUnsettle } from "./ties.js";

/** @import { Tab } from "./facts.js" */

/** @type {Tab} */
export async function standingsTab(desk, { tournament }, query) {
  const { started, stage } = chosenStage(tournament, query);
  if (!stage) return () => card("Standings", null, empty("No standings yet", "They begin with the first result."));
  const path = /** @type {const} */ (`/v1/stages/${stage.id}`);
  const [table, rows, adjustments, places] = await Promise.all([
    standingsTable(desk, `${path}/standings`),
    desk.api.all(`${path}/standings`),
    desk.api.all(`${path}/adjustments`),
    tournament.status === "finished" && desk.api.all(`/v1/tournaments/${tournament.id}/standings`),
  ]);
  const knockout = desk.formats.of(stage).is_knockout;
  const advance = stage === tournament.stages.at(-1) ? null : stage.advance;

  /** @param {number | null} group */
  const groupTable = (group) => {
    const members = rows.filter((row) => row.group === group);
    const caption = stage.groups > 1 && group ? groupName(group) : desk.formats.stageName(stage);
    const ties = stage.status === "finished" && !knockout ? tiesIn(members) : [];
    /** @param {Schema["StageStanding"][]} tied */
    const settle = (tied) =>
      button(`Settle the tie for place ${tied[0].rank}`, () => askToSettle(desk, stage, tied), { class: "small" });
    return el(
      "div",
      { "data-key": caption, class: "stack tight" },
      stage.groups > 1 && el("h3", {}, caption),
      table(group),
      el("div", { class: "row" }, ties.map(settle)),
    );
  };

  /** @param {Schema["Placing"]} placing */
  const place = ({ id, rank, name, status, team_name: team }) =>
    el(
      "li",
      { "data-key": id },
      el("b", {}, rank),
      el("span", { class: "name" }, name),
      team && el("span", { class: "name muted" }, team),
      status !== "active" && badge(named(status)),
    );
  return () => [
    places &&
      card(
        "Final places",
        button("Download", () => download(desk, tournament, "places"), { about: "the places", class: "small" }),
        el("ol", { class: "plain roll" }, places.map(place)),
      ),
    card(
      "Standings",
      [
        stage.tie_order.length > 0 && button("Undo settled ties", () => askToUnsettle(desk, stage), { class: "small" }),
        started.length > 1 && filter(desk, "Stage", "stage", stageOptions(desk, started), stage.id),
      ],
      el(
        "div",
        { class: `groups${stage.groups > 1 ? " several" : ""}` },
        [...new Set(rows.map(({ group }) => group))].map(groupTable),
      ),
      el(
        "p",
        { class: "muted small" },
        knockout ? "Ranked by how far each has gone." : rankedBy(stage.tie_breaks),
        advance &&
          ` The top ${advance}${stage.groups > 1 ? " of each group" : ""} go on. One who has left makes way for the next.`,
      ),
    ),
    !knockout &&
      adjustmentsCard(desk, adjustments, rows, {
        whose: (adjustment) => adjustment.entry_id,
        add: (id, figures) =>
          withConsent(desk, (consent) =>
            desk.api.post(`${path}/adjustments`, { ...figures, entry_id: id }, { query: consent }),
          ),
        remove: ({ id }) =>
          withConsent(desk, (consent) => desk.api.delete(`/v1/stage-adjustments/${id}`, { query: consent })),
      }),
  ];
}

/** @param {Schema["StageStanding"][]} rows */
function tiesIn(rows) {
  return [...new Set(rows.map(({ rank }) => rank))]
    .map((rank) => rows.filter((row) => row.rank === rank))
    .filter((level) => level.length > 1);
}
