// Matches that the organizer makes: open play, and fixtures.

import { el } from "../../common/dom.js";
import { api, timeZone } from "../client.js";
import { isScheduled } from "../formats.js";
import { importSheet } from "../imports/importer.js";
import { question } from "../parts/actions.js";
import { columns, field, numberField, optionsOf, selectField, timeOrNull } from "../parts/forms.js";
import { byName } from "../../common/words.js";
import { matchesOnFloor } from "./facts.js";

export async function askForMatch({ tournament, floor }, stage) {
  const dated = isScheduled(stage);
  const busy = dated ? [] : matchesOnFloor(floor).flatMap(({ sides }) => sides.flatMap((side) => side.entry_ids));
  const free = byName(await api.all(`/v1/stages/${stage.id}/standings`)).filter(
    ({ id, active }) => active && !busy.includes(id),
  );
  const labels = tournament.takes_teams ? ["Team 1", "Team 2"] : ["Player 1", "Player 2", "Player 3", "Player 4"];
  const side = (label, index) =>
    selectField(label, "entry_ids", optionsOf(free, index < 3 ? "Choose…" : "Nobody"), "", { required: index < 3 });
  const match = (given) => ({
    entry_ids: given.getAll("entry_ids").filter(Boolean).map(Number),
    ...(dated && {
      stage_round: Number(given.get("stage_round")),
      scheduled_at: timeOrNull(given.get("scheduled_at")) ?? undefined,
    }),
  });
  return question({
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
    action: (given) => api.post(`/v1/stages/${stage.id}/matches`, { matches: [match(given)] }),
    done: "Match added.",
  });
}

export function importFixtures(stage) {
  return importSheet({
    title: "Import fixtures",
    path: `/v1/stages/${stage.id}/imports/fixtures`,
    hint: "Home and Away, or Player 1 to Player 4, with any of Week, Date and Time.",
    example: "Week, Date, Home, Away\n1, 2027-01-08, Aces High, Bag Ladies",
    query: { time_zone: timeZone() },
  });
}
