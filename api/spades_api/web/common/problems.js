// Refusals in the reader's own words, made from their codes and facts. The API's English is for programmers.

import { Problem } from "./api.js";
import { fieldSentence } from "./wordings/fields.js";
import { LEAGUES } from "./wordings/leagues.js";
import { labelOf, termsOf } from "./wordings/phrases.js";
import { REQUESTS } from "./wordings/requests.js";
import { inDeskWords, OF_THE_SHEET } from "./wordings/rows.js";
import { SCORING } from "./wordings/scoring.js";
import { FOR_THE_TABLE } from "./wordings/table.js";
import { TOURNAMENTS } from "./wordings/tournaments.js";
import { plural } from "./words.js";

/** @import { Wordings } from "./wordings/phrases.js" */

/**
 * What the screen knows that helps to word a refusal: who is reading, and the game whose sides and seats it counts.
 *
 * @typedef {{ reader?: "table" | "organizer", game?: Schema["Game"] | null }} Setting
 */

/** @type {Wordings} */
export const WORDINGS = { ...REQUESTS, ...SCORING, ...LEAGUES, ...TOURNAMENTS };

/** The server may be newer than the page, and have codes that the page doesn't know. */
const UNKNOWN = "That was refused, and nothing was changed. Reload the page, and try again.";

/**
 * @param {Problem} problem
 * @param {Setting} [setting]
 * @returns {string}
 */
export function explain(problem, { reader = "organizer", game = null } = {}) {
  const { code, facts, errors } = problem;
  if (code === "refused_here") return problem.message;

  const [row, ...otherRows] = errors.filter((error) => error.row);
  if (row) return rowSentence(row) + (otherRows.length ? ` And ${plural(otherRows.length, "more fault")}.` : "");

  if (code === "invalid_fields") {
    const sentences = errors.map((error) => fieldSentence(error, labelOf(fieldOf(error)))).filter(Boolean);
    if (sentences.length) return [...new Set(sentences)].join(" ");
  }

  const wordings = reader === "table" && Object.hasOwn(FOR_THE_TABLE, code) ? FOR_THE_TABLE : WORDINGS;
  const wording = Object.hasOwn(wordings, code) ? wordings[code] : UNKNOWN;
  const field = errors.length ? fieldOf(errors[0]) : undefined;
  const sentence = typeof wording === "string" ? wording : wording(termsOf(facts, field, game));
  return facts.round_number ? `Round ${facts.round_number}: ${sentence}` : sentence;
}

/**
 * A fault at a row of a sheet. A rule that the row breaks is worded from its code, as it is anywhere else.
 *
 * @param {Schema["FieldError"]} error
 * @returns {string}
 */
export function rowSentence({ code = "", detail, row, column }) {
  if (OF_THE_SHEET.includes(code) || !Object.hasOwn(WORDINGS, code)) return inDeskWords(detail);
  return `Row ${row}${column ? ` (${column})` : ""}: ${explain(new Problem({ code }))}`;
}

/**
 * A refusal by the screen itself, shown as the API's are.
 *
 * @param {string} detail
 */
export function refusal(detail) {
  return new Problem({ code: "refused_here", detail });
}

/**
 * The innermost field that an error points at.
 *
 * @param {{ pointer: string }} error
 */
export function fieldOf({ pointer }) {
  return pointer.split("/").findLast((step) => /^[a-z]/.test(step));
}
