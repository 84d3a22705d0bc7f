// The room's clock, and its controls.

import { asProblem } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { clockFace } from "../../common/times.js";
import { plural } from "../../common/words.js";
import { button, change, more, question } from "../parts/actions.js";
import { numberField, textOf } from "../parts/forms.js";
import { currentStage } from "./facts.js";
import { askToCallTimeOnAll } from "./stage_actions.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "./facts.js" */

const MOST_MINUTES = 24 * 60;

/**
 * @param {Desk} desk
 * @param {Night} night
 */
export function clockCard(desk, { tournament, floor: { clock } }) {
  if (!clock) return null;
  const stage = currentStage(tournament);
  const { extra_minutes: extra = 0, version } = clock;

  /** @param {Schema["ClockChange"]} body */
  async function send(body) {
    try {
      await desk.api.post(`/v1/stages/${stage.id}/clock`, body, { version });
    } catch (thrown) {
      if (asProblem(thrown).code !== "version_differs") throw thrown;
      throw refusal("Someone has just changed the clock, so this did nothing. Look at it again.");
    }
  }

  /** @type {(label: string, body: Schema["ClockChange"], kind?: string) => Child} */
  const control = (label, body, kind = "") => button(label, () => change(desk, send(body)), { class: `small ${kind}` });

  /** @param {number} minutes */
  const extend = (minutes) => /** @type {const} */ ({ action: "extend", extra_minutes: minutes });

  const askForExtra = () =>
    question(desk, {
      title: "Extra time",
      body: minutesField("Extra minutes in all", extra, 0),
      action: (given) => send(extend(Number(textOf(given, "minutes")))),
    });

  const askToStop = () =>
    question(desk, {
      title: "Stop the clock?",
      body: "It goes from every screen. A game with a time limit shows its own clock again.",
      confirm: "Stop the clock",
      action: () => send({ action: "stop" }),
    });

  // The clock runs out between drawings, so the style sheet shows whichever controls fit its face.
  return el(
    "section",
    { id: "room-clock", class: "card room-clock-card", "aria-label": "The room's clock" },
    clockFace(clock),
    el("span", { class: "muted small" }, plural(clock.minutes ?? 0, "minute"), extra > 0 && ` and ${extra} extra`),
    el(
      "div",
      { class: "row" },
      button("Call time now", () => askToCallTimeOnAll(desk, stage), { class: "small primary when-up" }),
      button("Start again", () => askToStartClock(desk, stage, clock.minutes), { class: "small when-up" }),
      clock.status === "paused"
        ? control("Resume", { action: "resume" }, "primary")
        : control("Pause", { action: "pause" }, "until-up"),
      control("Add 1 minute", extend(extra + 1)),
      control("Add 5 minutes", extend(extra + 5)),
      more("The room's clock", [
        ["Set the extra time", askForExtra],
        ["Stop the clock", askToStop],
      ]),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 * @param {number | null} [minutes]
 */
export function askToStartClock(desk, stage, minutes) {
  return question(desk, {
    title: "Start the room's clock",
    body: [
      minutesField("Minutes", minutes ?? stage.time_limit_minutes, 1),
      el("p", { class: "hint" }, "The TV and every table show this clock, in place of each game's own."),
    ],
    confirm: "Start the clock",
    action: (given) => desk.api.post(`/v1/stages/${stage.id}/clock`, { minutes: Number(textOf(given, "minutes")) }),
  });
}

/** @type {(label: string, value: number | null | undefined, min: number) => Child} */
const minutesField = (label, value, min) =>
  numberField(label, "minutes", { value, min, max: MOST_MINUTES, required: true });
