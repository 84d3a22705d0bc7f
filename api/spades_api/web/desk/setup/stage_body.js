// A stage as its form holds it, and as the API takes it.

import { numbersIn } from "../parts/forms.js";
import { scheduleOf } from "./schedule_fields.js";

/** @import { Desk } from "../desk.js" */
/** @import { Terms } from "./terms.js" */

/**
 * `place_points` is as it was typed. A format's own options are there by name.
 *
 * @typedef {Terms & {
 *   format: Schema["Format"], name?: string | null, advance?: number | null, groups?: number | null,
 *   form_teams?: string | null,
 *   tie_breaks?: string[] | null, place_points?: string, by_stage_round?: Terms[], [option: string]: unknown
 * }} StageDraft
 */

const FOR_ANY_FORMAT = [
  "format",
  "name",
  "advance",
  "form_teams",
  "tie_breaks",
  "place_points",
  "rules",
  "best_of",
  "total_points_games",
  "time_limit_minutes",
  "by_stage_round",
];

/** @type {(stage: Schema["Stage"]) => StageDraft} */
export const draftOf = (stage) => ({ ...stage, place_points: stage.place_points.join(", ") });

/**
 * Every option that the stage's format takes, with null for one that is not set.
 *
 * @param {Desk} desk
 * @param {StageDraft} stage
 * @param {Schema["Mode"]} mode
 */
export function stageOptions(desk, stage, mode) {
  /** @type {Record<string, unknown>} */
  const read = {
    ...stage,
    name: stage.name?.trim() || null,
    place_points: stage.place_points?.trim() ? numbersIn(stage.place_points) : null,
    by_stage_round: (stage.by_stage_round ?? []).map(termsOf),
    schedule: scheduleOf(stage.schedule),
    final: partOf(stage.final),
    losers_bracket: partOf(stage.losers_bracket),
  };
  const names = [...FOR_ANY_FORMAT, ...desk.formats.optionsFor(stage, mode).map(({ name }) => name)];
  if (stage.format === "round_robin") names.push("schedule");
  return Object.fromEntries(names.map((name) => [name, read[name] ?? null]));
}

/** @type {(desk: Desk, stage: StageDraft, mode: Schema["Mode"]) => Record<string, unknown>} */
export const stageBody = (desk, stage, mode) => given(stageOptions(desk, stage, mode));

/**
 * Nobody goes on from the last stage, which may have had another after it until now.
 *
 * @param {Desk} desk
 * @param {StageDraft[]} stages
 * @param {Schema["Mode"]} mode
 */
export function stageBodies(desk, stages, mode) {
  return withForming(desk, stages, mode).map((stage, position) =>
    stageBody(desk, position === stages.length - 1 ? { ...stage, advance: null } : stage, mode),
  );
}

/**
 * The stages, with `form_teams` on the one where a mixer's players become teams, and on no other.
 *
 * @param {Desk} desk
 * @param {StageDraft[]} stages
 * @param {Schema["Mode"]} mode
 * @returns {StageDraft[]}
 */
export function withForming(desk, stages, mode) {
  const alone = stages.map((stage) => desk.formats.of(stage).enters_alone);
  return stages.map((stage, position) => {
    const forms = mode === "partners" && alone[position - 1] && !alone[position];
    return { ...stage, form_teams: forms ? (stage.form_teams ?? "high_low") : null };
  });
}

/** @param {object} terms A box that isn't ticked sets nothing. */
const termsOf = (terms) => Object.fromEntries(Object.entries(given(terms)).filter(([, value]) => value !== false));

/** @param {unknown} terms */
function partOf(terms) {
  const set = termsOf(terms ?? {});
  return Object.keys(set).length ? set : null;
}

/**
 * Only at this level: within `rules`, null switches an option off.
 *
 * @param {object} options
 */
function given(options) {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null && value !== undefined));
}
