// The one thing that the night is waiting for, if it waits on the organizer.

import { el } from "../../common/dom.js";
import { resultInWords } from "../../common/sign_off.js";
import { entriesCounted, plural } from "../../common/words.js";
import { button } from "../parts/actions.js";
import { adviceFor, adviceInWords, loadAdvice } from "../setup/advice.js";
import { askToChangeStage } from "../setup/stage_dialogs.js";
import { askForMatch, importFixtures } from "./arranging.js";
import { addEntries, askToDrawTeams } from "./entering.js";
import { currentStage, listed, matchesOnFloor } from "./facts.js";
import { askToSignOff } from "./signing_off.js";
import { askToClose, askToReopen, pair } from "./stage_actions.js";
import { askToStart } from "./starting.js";
import { askToSettle } from "./ties.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "./facts.js" */

/** @type {(label: string, onclick: () => unknown) => Child} */
const primary = (label, onclick) => button(label, onclick, { class: "primary" });
/** @type {(desk: Desk, stage: Schema["Stage"]) => Child} */
const reopen = (desk, stage) =>
  button("Reopen", () => askToReopen(desk, stage), { about: desk.formats.stageName(stage) });

/** @type {(title: string, advice: string, ...actions: View[]) => View} */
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

/**
 * Returns a view, or null while the tables have all that they need.
 *
 * @param {Desk} desk
 * @param {Night} night
 */
export async function nextStep(desk, night) {
  const { tournament, floor } = night;
  const stage = currentStage(tournament);
  if (tournament.status === "finished") return champion(desk, tournament, stage);
  if (tournament.status === "registering") return opening(desk, night, stage);
  const unsigned = floor.awaiting_sign_off;
  const isPlayOn = matchesOnFloor(floor).some((match) => match.stage_id === stage.id);
  if (unsigned.length && !isPlayOn && (stage.closed || !desk.formats.of(stage).on_demand)) {
    return step(
      `${plural(unsigned.length, "result")} to sign off`,
      `Nobody moves on until the losing side, or you, agree. ${resultInWords(unsigned[0])}`,
      () => primary("Sign off", () => askToSignOff(desk, unsigned[0])),
    );
  }
  if (stage.status === "pending") {
    const before = tournament.stages[stage.position - 1];
    return step(
      `${desk.formats.stageName(before)} has finished`,
      "Check its standings, then start the next stage with those who go on.",
      () => before.closed && reopen(desk, before),
      () => primary(`Start ${desk.formats.stageName(stage)}`, () => askToStart(desk, night, stage)),
    );
  }
  if (stage.closed)
    return step(`${desk.formats.stageName(stage)} is ending`, "Its last matches are being played out.", () =>
      reopen(desk, stage),
    );
  if (desk.formats.of(stage).on_demand) {
    return step(
      desk.formats.of(stage).title,
      "Start a match whenever entries are free. The stage goes on until you end it.",
      () => button("End the stage", () => askToClose(desk, stage)),
      () => primary("Start a match", () => askForMatch(desk, night, stage)),
    );
  }
  if (matchesOnFloor(floor).length) return null;
  if (desk.formats.isScheduled(stage)) {
    // Fixtures whose day has not come are not on the floor.
    if ((await desk.api.first(1, `/v1/stages/${stage.id}/matches`, { status: "ready" })).items.length) return null;
    return step(
      "Add the schedule",
      "Import it from a sheet, or add one match at a time.",
      () => button("Add a match", () => askForMatch(desk, night, stage)),
      () => primary("Import fixtures", () => importFixtures(desk, stage)),
    );
  }
  if (!desk.formats.isPaired(stage)) return null;
  const played = (await desk.api.all(`/v1/stages/${stage.id}/matches`)).at(-1)?.stage_round ?? 0;
  return step(
    played ? `Round ${played} of ${stage.stage_rounds} is complete` : "Nobody is paired",
    "Withdraw anyone who is leaving, and add any latecomers, before you pair.",
    () => primary(`Pair round ${played + 1}`, () => pair(desk, stage, played + 1)),
  );
}

/**
 * @param {Desk} desk
 * @param {Night} night
 * @param {Schema["Stage"]} stage
 */
async function opening(desk, night, stage) {
  const { tournament, entries } = night;
  if (!entries.length && tournament.sign_up.open)
    return step(
      "Sign-up is open",
      "Sign-ups appear under Entries. Print the flyer under Event, or share the live page.",
    );
  if (!entries.length)
    return step("Add the entries", "Paste the sign-up list, or upload it.", () =>
      primary("Paste entries", () => addEntries(desk, tournament)),
    );
  const drawn = entries.filter((entry) => entry.in_draw);
  if (!drawn.length)
    return step("Check entries in", "Nobody would be in the draw yet. Check them in under Entries as they arrive.");
  const alone = tournament.takes_teams ? drawn.filter(({ team_id: team }) => !team).length : 0;
  if (alone > 1)
    return step(`${plural(alone, "player")} without a partner`, "Draw them into teams before you start.", () =>
      primary("Draw teams", () => askToDrawTeams(desk, tournament, alone)),
    );
  if (alone) return step("1 player without a partner", "Add another lone player and draw again, or remove this one.");
  const forField = await loadAdvice(desk, drawn.length, tournament.mode);
  const advice = adviceFor(forField, stage).find(({ format }) => format === stage.format);
  const usual =
    stage.groups === 1 &&
    stage.legs === 1 &&
    !stage.stage_rounds &&
    !stage.third_place &&
    !stage.advance &&
    !stage.advance_per_table;
  const counted = tournament.check_in
    ? `${drawn.length} of ${entriesCounted(entries.filter(({ status }) => status === "active").length)} checked in`
    : entriesCounted(drawn.length);
  return step(
    `${counted} for ${desk.formats.stageName(stage)}`,
    usual && advice ? adviceInWords(desk, advice, tournament.mode) : "Start when everyone is here.",
    () => button("Change format", () => askToChangeStage(desk, night, stage)),
    () => primary("Start tournament", () => askToStart(desk, night, stage)),
  );
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {Schema["Stage"]} stage
 */
async function champion(desk, tournament, stage) {
  const winners = (await desk.api.all(`/v1/tournaments/${tournament.id}/standings`)).filter(({ rank }) => rank === 1);
  return () =>
    el(
      "section",
      { class: "champion stack tight", "aria-label": "Result" },
      el("h2", {}, winners.length > 1 ? "Level at the top" : "Champion"),
      el("p", { class: "name" }, listed(winners)),
      winners.length > 1 &&
        stage.groups === 1 &&
        el(
          "div",
          {},
          button("Settle the tie", () => askToSettle(desk, stage, winners)),
        ),
    );
}
