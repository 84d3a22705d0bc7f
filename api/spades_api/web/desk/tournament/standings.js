// A stage's tables, with the means to settle a tie, and the final places.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { kindOf } from "../formats.js";
import { button, question } from "../parts/actions.js";
import { adjustmentsCard } from "../parts/adjustments.js";
import { withConsent } from "../parts/consent.js";
import { badge, card, empty, filter } from "../parts/layout.js";
import { rankedBy, standingsTable } from "../parts/standings_table.js";
import { groupName, named, stageName } from "../../common/words.js";
import { chosenStage, stageOptions } from "./facts.js";
import { askToSettle } from "./stage_actions.js";

export async function standingsTab({ tournament }, query) {
  const { started, stage } = chosenStage(tournament, query);
  if (!stage) return () => card("Standings", null, empty("No standings yet", "They begin with the first result."));
  const path = `/v1/stages/${stage.id}`;
  const [rows, adjustments, places] = await Promise.all([
    api.all(`${path}/standings`),
    api.all(`${path}/adjustments`),
    tournament.status === "finished" && started.length > 1 && api.all(`/v1/tournaments/${tournament.id}/standings`),
  ]);
  const knockout = kindOf(stage).is_knockout;
  const advance = stage === tournament.stages.at(-1) ? null : stage.advance;

  function groupTable(group) {
    const members = rows.filter((row) => row.group === group);
    const caption = stage.groups > 1 ? groupName(group) : stageName(stage);
    const ties = stage.status === "finished" && !knockout ? tiesIn(members) : [];
    const settle = (tied) =>
      button(`Settle the tie for place ${tied[0].rank}`, () => askToSettle(stage, tied), { class: "small" });
    return el(
      "div",
      { "data-key": caption, class: "stack tight" },
      stage.groups > 1 && el("h3", {}, caption),
      standingsTable(members, { caption, tieBreaks: stage.tie_breaks }),
      el("div", { class: "row" }, ties.map(settle)),
    );
  }

  const unsettle = () =>
    question({
      title: "Undo your decisions on ties?",
      body: "Those whom no rule separates will be level again.",
      confirm: "Undo",
      action: () => withConsent((consent) => api.put(`${path}/tie-order`, { entry_ids: [] }, { query: consent })),
    });
  const place = ({ id, rank, name, status }) =>
    el(
      "li",
      { "data-key": id },
      el("b", {}, rank),
      el("span", { class: "clip" }, name),
      status !== "active" && badge(named(status)),
    );
  return () => [
    places && card("Final places", null, el("ol", { class: "plain roll" }, places.map(place))),
    card(
      "Standings",
      [
        stage.tie_order.length > 0 && button("Undo settled ties", unsettle, { class: "small" }),
        started.length > 1 && filter("Stage", "stage", stageOptions(started), stage.id),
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
        advance && ` The top ${advance} go on.`,
      ),
    ),
    !knockout &&
      adjustmentsCard(adjustments, rows, {
        whose: (adjustment) => adjustment.entry_id,
        add: (id, figures) =>
          withConsent((consent) => api.post(`${path}/adjustments`, { ...figures, entry_id: id }, { query: consent })),
        remove: ({ id }) => withConsent((consent) => api.delete(`/v1/stage-adjustments/${id}`, { query: consent })),
      }),
  ];
}

function tiesIn(rows) {
  return [...new Set(rows.map(({ rank }) => rank))]
    .map((rank) => rows.filter((row) => row.rank === rank))
    .filter((level) => level.length > 1);
}
