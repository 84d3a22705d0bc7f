// Matches that the organizer makes: open play, and fixtures.

import { el } from "../../common/dom.js";
import { byName } from "../../common/words.js";
import { importSheet } from "../imports/importer.js";
import { question } from "../parts/actions.js";
import { columns, field, numberField, optionsOf, selectField, textOf, timeOrNull } from "../parts/forms.js";
import { entryIdsIn, matchesOnFloor } from "./facts.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "./facts.js" */

/**
 * @param {Desk} desk
 * @param {Night} night
 * @param {Schema["Stage"]} stage
 */
export async function askForMatch(desk, { tournament, floor }, stage) {
  const dated = desk.formats.isScheduled(stage);
  const busy = dated ? [] : entryIdsIn(matchesOnFloor(floor));
  const free = byName(await desk.api.all(`/v1/stages/${stage.id}/standings`)).filter(
    ({ id, active }) => active && !busy.includes(id),
  );
  const labels =
    tournament.mode === "partners" ? ["Team 1", "Team 2"] : ["Player 1", "Player 2", "Player 3", "Player 4"];
  /** @type {(label: string, index: number) => Child} */
  const side = (label, index) =>
    selectField(label, "entry_ids", optionsOf(free, index < 3 ? "Choose…" : "Nobody"), "", { required: index < 3 });
  /** @param {FormData} given */
  const match = (given) => ({
    entry_ids: given.getAll("entry_ids").filter(Boolean).map(Number),
    ...(dated && {
      stage_round: Number(given.get("stage_round")),
      scheduled_at: timeOrNull(textOf(given, "scheduled_at")) ?? undefined,
    }),
  });
  return question(desk, {
    title: dated ? "Add a match" : "Start a match",
    body: [
      columns(labels.map(side)),
      dated
        ? columns(
            numberField("Round or week", "stage_round", { min: 1, value: 1, required: true }),
            field("When", el("input", { type: "datetime-local", name: "scheduled_at" })),
          )
        : el("p", { class: "hint" }, "Only those who are free are listed."),
    ],
    confirm: "Add match",
    action: (given) => desk.api.post(`/v1/stages/${stage.id}/matches`, { matches: [match(given)] }),
    done: "Match added.",
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 */
export async function importFixtures(desk, stage) {
  const tournament = await desk.api.get(`/v1/tournaments/${stage.tournament_id}`);
  return importSheet(desk, {
    title: "Import fixtures",
    kind: "fixtures",
    leagueId: tournament.league_id,
    into: `/v1/stages/${stage.id}`,
    hint: "Home and Away, or Player 1 to Player 4, with any of Week, Date and Time.",
    example: "Week, Date, Home, Away\n1, 2027-01-08, Aces High, Bag Ladies",
  });
}
