// Refusals in the reader's own words.

import { Problem } from "./api.js";

/**
 * What the screen knows that helps to word a refusal: who is reading, and the game whose sides and seats it counts.
 *
 * @typedef {{ reader?: "table" | "organizer", game?: Schema["Game"] | null }} Setting
 */

/**
 * @param {Problem} problem
 * @param {Setting} [_setting]
 * @returns {string}
 */
export function explain(problem, _setting = {}) {
  return problem.code === "offline" ? "The server can't be reached. Check the connection." : problem.message;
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
