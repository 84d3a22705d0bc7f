// The one thing that the night is waiting for, if it waits on the organizer.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { isPaired, isScheduled, kindOf } from "../formats.js";
import { button } from "../parts/actions.js";
import { loadAdvice } from "../setup/advice.js";
import { askToChangeStage } from "../setup/settings.js";
import { entriesCounted, inPlainWords, plural, stageName } from "../../common/words.js";
import { askForMatch, importFixtures } from "./arranging.js";
import { addEntries, askToDrawTeams } from "./entering.js";
import { currentStage, matchesOnFloor, present } from "./facts.js";
import { askToClose, askToReopen, askToSettle, askToStart, pair } from "./stage_actions.js";

const primary = (label, onclick) => button(label, onclick, { class: "primary", "data-key": label });
const reopen = (stage) => button("Reopen", () => askToReopen(stage), { about: stageName(stage), "data-key": "reopen" });

function step(title, advice, ...actions) {
  return () =>
    el(
      "section",
      { class: "next-step row spread", "aria-label": "Next step" },
      el("div", {}, el("h2", {}, title), el("p", { class: "name" }, advice)),
      el(
        "div",
        { class: "row" },
        actions.map((action) => action()),
      ),
    );
}

/** Returns a view, or null while the tables have all that they need. */
export async function nextStep(night) {
  const { tournament, floor } = night;
  const stage = currentStage(tournament);
  if (tournament.status === "finished") return champion(tournament, stage);
  if (tournament.status === "registering") return opening(night, stage);
  if (stage.status === "pending") {
    const before = tournament.stages[stage.position - 1];
    return step(
      `${stageName(before)} has finished`,
      "Check its standings, then start the next stage with those who go on.",
      () => before.closed && reopen(before),
      () => primary(`Start ${stageName(stage)}`, () => askToStart(night, stage)),
    );
  }
  if (stage.closed)
    return step(`${stageName(stage)} is ending`, "Its last matches are being played out.", () => reopen(stage));
  if (kindOf(stage).on_demand) {
    return step(
      kindOf(stage).title,
      "Start a match whenever entries are free. The stage goes on until you end it.",
      () => button("End the stage", () => askToClose(stage)),
      () => primary("Start a match", () => askForMatch(night, stage)),
    );
  }
  if (matchesOnFloor(floor).length) return null;
  if (isScheduled(stage)) {
    // Fixtures whose day has not come are not on the floor.
    if ((await api.first(1, `/v1/stages/${stage.id}/matches`, { status: "ready" })).items.length) return null;
    return step(
      "Add the schedule",
      "Import it from a sheet, or add one match at a time.",
      () => button("Add a match", () => askForMatch(night, stage)),
      () => primary("Import fixtures", () => importFixtures(stage)),
    );
  }
  if (!isPaired(stage)) return null;
  const played = (await api.all(`/v1/stages/${stage.id}/matches`)).at(-1)?.stage_round ?? 0;
  return step(
    played ? `Round ${played} of ${stage.stage_rounds} is complete` : "Nobody is paired",
    "Withdraw anyone who is leaving, and add any latecomers, before you pair.",
    () => primary(`Pair round ${played + 1}`, () => pair(stage, played + 1)),
  );
}

async function opening(night, stage) {
  const { tournament, entries } = night;
  if (!entries.length)
    return step("Add the entries", "Paste the sign-up list, or upload it.", () =>
      primary("Paste entries", () => addEntries(tournament)),
    );
  const drawn = present(tournament, entries);
  if (!drawn.length)
    return step("Check entries in", "Nobody would be in the draw yet. Check them in under Entries as they arrive.");
  const alone = tournament.takes_teams ? drawn.filter(({ team_id: team }) => !team).length : 0;
  if (alone > 1)
    return step(`${plural(alone, "player")} without a partner`, "Draw them into teams before you start.", () =>
      primary("Draw teams", () => askToDrawTeams(tournament, alone)),
    );
  if (alone) return step("1 player without a partner", "Add another lone player and draw again, or remove this one.");
  const advice = (await loadAdvice(drawn.length, tournament.mode)).find(({ format }) => format === stage.format);
  const usual =
    stage.groups === 1 &&
    stage.legs === 1 &&
    !stage.stage_rounds &&
    !stage.third_place &&
    !stage.advance &&
    !stage.advance_per_table;
  const counted = tournament.check_in
    ? `${drawn.length} of ${entriesCounted(entries.length)} checked in`
    : entriesCounted(drawn.length);
  return step(
    `${counted} for ${stageName(stage)}`,
    usual ? inPlainWords(advice.reason ?? advice.summary) : "Start when everyone is here.",
    () => button("Change format", () => askToChangeStage(night, stage)),
    () => primary("Start tournament", () => askToStart(night, stage)),
  );
}

async function champion(tournament, stage) {
  const winners = (await api.all(`/v1/tournaments/${tournament.id}/standings`)).filter(({ rank }) => rank === 1);
  return () =>
    el(
      "section",
      { class: "champion stack tight", "aria-label": "Result" },
      el("h2", {}, winners.length > 1 ? "Level at the top" : "Champion"),
      el("p", { class: "name" }, winners.map(({ name }) => name).join(", ")),
      winners.length > 1 &&
        stage.groups === 1 &&
        el(
          "div",
          {},
          button("Settle the tie", () => askToSettle(stage, winners)),
        ),
    );
}
