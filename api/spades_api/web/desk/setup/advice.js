// What each format would ask of a field, as the server reckons it.

import { Problem } from "../../common/api.js";
import { explain } from "../../common/problems.js";
import { matchesCounted, plural } from "../../common/words.js";

/** @import { Desk } from "../desk.js" */

/** @typedef {{ usual: Schema["Advice"][], atThrees: Schema["Advice"][] }} FieldAdvice */

export const USUAL_FIELD = 16;

/**
 * @param {Desk} desk
 * @param {number} entries
 * @param {Schema["Mode"]} mode
 * @returns {Promise<FieldAdvice>}
 */
export async function loadAdvice(desk, entries, mode) {
  const [usual, atThrees] = await Promise.all([
    desk.constant("/v1/format-advice", { entries, mode }),
    mode === "solo" ? desk.constant("/v1/format-advice", { entries, mode, tables_of_three: true }) : null,
  ]);
  return { usual: usual.items, atThrees: (atThrees ?? usual).items };
}

/**
 * The advice for the size of table that a stage prefers.
 *
 * @param {FieldAdvice} advice
 * @param {{ format: string, tables_of_three?: unknown }} stage
 */
export const adviceFor = (advice, stage) => (stage.tables_of_three ? advice.atThrees : advice.usual);

/**
 * @param {Desk} desk
 * @param {Schema["Advice"]} advice
 * @param {Schema["Mode"]} mode
 */
export function adviceInWords(desk, advice, mode) {
  const { summary, modes } = desk.formats.of(advice);
  const { code, facts, matches, stage_rounds: rounds, fewest_games: fewest, most_games: most } = advice;
  if (!modes.includes(mode)) return `Not for ${mode} play.`;
  if (code) return explain(new Problem({ .../** @type {Partial<Schema["Problem"]>} */ (facts), code }));
  if (matches === null || rounds === null || most === null) return `${summary}.`;
  const games = fewest === most ? plural(most, "game") : `${fewest} to ${most} games`;
  return `${summary}: ${matchesCounted(matches)} in ${plural(rounds, "round")}, ${games} each.`;
}

/**
 * How many start the stage at `position`, if `entries` start the first.
 *
 * @param {{ advance?: number | null, groups?: number | null, form_teams?: string | null }[]} stages
 * @param {number} position
 * @param {number} entries
 */
export function fieldAt(stages, position, entries) {
  return stages.slice(0, position).reduce((field, { advance, groups }, index) => {
    const goingOn = advance ? advance * (groups ?? 1) : field;
    return stages[index + 1]?.form_teams ? Math.floor(goingOn / 2) : goingOn;
  }, entries);
}
