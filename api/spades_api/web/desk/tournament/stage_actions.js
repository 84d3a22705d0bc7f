// Moving a stage along once it has started: pairing, calling time, ending it, and undoing those.

import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { plural } from "../../common/words.js";
import { change, question } from "../parts/actions.js";
import { choices } from "../parts/forms.js";
import { asOpened } from "./as_opened.js";
import { entryIdsIn } from "./facts.js";

/** @import { Desk } from "../desk.js" */

/** @typedef {(desk: Desk, stage: Schema["Stage"]) => Promise<boolean>} StageDialog */

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 * @param {number} number
 */
export async function pair(desk, stage, number) {
  const pairing = desk.api.post(`/v1/stages/${stage.id}/pairings`, { stage_round: number });
  await change(desk, pairing);
  const { rematches } = await pairing;
  if (rematches)
    toast(
      `Round ${number} is paired, with ${plural(rematches, "rematch", "rematches")} that could not be avoided.`,
      "warning",
    );
  else toast(`Round ${number} is paired.`);
  await desk.go(`/tournaments/${stage.tournament_id}`);
}

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 * @param {number} number
 */
export async function askToUnpair(desk, stage, number) {
  const path = /** @type {const} */ (`/v1/stages/${stage.id}/pairings/${number}`);
  const opened = await desk.api.get(path);
  return question(desk, {
    title: `Undo the pairings of round ${number}?`,
    body: "This works only while none of its games has begun.",
    confirm: "Undo",
    danger: true,
    action: () =>
      asOpened(desk, path, opened, {
        objection: ({ items }) =>
          entryIdsIn(items).join() !== entryIdsIn(opened.items).join() &&
          "Someone else has just changed these pairings.",
        send: ({ version }) => desk.api.delete(path, { version }),
      }),
  });
}

/** @type {StageDialog} */
export function askToCallTimeOnAll(desk, stage) {
  const options = [
    { value: "finish", label: "After the deal under way", hint: "Each table plays it out." },
    { value: "now", label: "Now", hint: "The scores recorded so far stand." },
  ];
  return question(desk, {
    title: "Call time at every table",
    body: [
      choices("When do the games end?", "ending", options, "finish"),
      el("p", { class: "hint" }, "This reaches games being scored on a phone. Tell the tables that use paper."),
    ],
    confirm: "Call time",
    action: (given) =>
      desk.api.post(`/v1/stages/${stage.id}/time-call`, { finish_round: given.get("ending") === "finish" }),
    done: "Time called.",
  });
}

/** @type {(tournament: Schema["Tournament"], stage: Schema["Stage"]) => boolean} */
export const mayReopen = ({ stages }, stage) =>
  stage.closed && stages.slice(stage.position + 1).every(({ status }) => status === "pending");

/** @type {StageDialog} */
export function askToReopen(desk, stage) {
  return question(desk, {
    title: `Reopen ${desk.formats.stageName(stage)}?`,
    body: "The matches that were dropped come back.",
    confirm: "Reopen",
    action: () => act(desk, stage, "reopen"),
  });
}

/** @type {StageDialog} */
export function askToClose(desk, stage) {
  return question(desk, {
    title: `End ${desk.formats.stageName(stage)}?`,
    body: [
      el(
        "p",
        {},
        "Matches that have been called to a table or have a game are played out, and the rest are dropped. With no numbered tables, each round that has a game is played out. Fixtures whose day has not come are dropped.",
      ),
      el("p", { class: "hint" }, "You can reopen it under Setup until the next stage starts."),
    ],
    confirm: "End the stage",
    danger: true,
    action: () => act(desk, stage, "close"),
  });
}

/** @type {StageDialog} */
export function askToReset(desk, stage) {
  return question(desk, {
    title: `Undo the start of ${desk.formats.stageName(stage)}?`,
    body: "Its draw is thrown away. This works only while none of its games has begun.",
    confirm: "Undo the start",
    danger: true,
    action: () => act(desk, stage, "reset"),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 * @param {"close" | "reopen" | "reset"} verb
 */
function act(desk, stage, verb) {
  const path = `/v1/stages/${stage.id}`;
  return asOpened(desk, path, stage, {
    objection(now) {
      if (now.seed !== stage.seed) return "Someone else has just undone this stage's start, or drawn it again.";
      if (now.closed !== stage.closed) return `Someone else has just ${now.closed ? "ended" : "reopened"} this stage.`;
      return now.status === stage.status
        ? "Someone else has just changed this stage's options."
        : "This stage has just moved on.";
    },
    send: ({ version }) => desk.api.post(`${path}/${verb}`, {}, { version }),
  });
}
