// What each format would ask of a field, as the server reckons it.

import { matchesCounted, named, plural } from "../../common/words.js";

/** @import { Desk } from "../desk.js" */

export const USUAL_FIELD = 16;

/**
 * @param {Desk} desk
 * @param {number} entries
 * @param {Schema["Mode"]} mode
 */
export async function loadAdvice(desk, entries, mode) {
  return (await desk.constant("/v1/format-advice", { entries, mode })).items;
}

/**
 * @param {Desk} desk
 * @param {Schema["Advice"]} advice
 * @param {Schema["Mode"]} mode
 */
export function adviceInWords(desk, advice, mode) {
  const { summary, modes } = desk.formats.of(advice);
  const { reason, matches, stage_rounds: rounds, fewest_games: fewest, most_games: most } = advice;
  if (!modes.includes(mode)) return `Not for ${mode} play.`;
  if (reason) return withoutJargon(reason);
  if (matches === null || rounds === null || most === null) return `${withoutJargon(summary)}.`;
  const games = fewest === most ? plural(most, "game") : `${fewest} to ${most} games`;
  return `${withoutJargon(summary)}: ${matchesCounted(matches)} in ${plural(rounds, "round")}, ${games} each.`;
}

/** @param {string} text The server's own words about a format, which hold nobody's name. */
function withoutJargon(text) {
  return text
    .replace(/`(\w+)`|\b[a-z]+(?:_[a-z]+)+\b/g, (word, quoted) => `“${named(quoted ?? word)}”`)
    .replaceAll("stage round", "round");
}

/**
 * How many start the stage at `position`, if `entries` start the first.
 *
 * @param {{ advance?: number | null, groups?: number | null }[]} stages
 * @param {number} position
 * @param {number} entries
 */
export function fieldAt(stages, position, entries) {
  return stages
    .slice(0, position)
    .reduce((field, { advance, groups }) => (advance ? advance * (groups ?? 1) : field), entries);
}
