// The API's refusals, for someone who has buttons and not requests.

import { Problem } from "/static/js/api.js";
import { inPlainWords, named } from "./words.js";

const FOR_THE_ORGANIZER = {
  offline: "The server can't be reached. Check the connection and try again: nothing will be done twice.",
  version_differs: "Someone has just changed this game. Close this, check the game, and try again.",
  version_needed: "This game has just been finished at its table. Close this, and check its result.",
  game_differs: "This game has just been started or scored at its table. Close this, and check it.",
  would_void_matches: "This would change who moved on, and later matches have been called or have begun.",
  not_as_expected: "Someone has just changed this. Close this, check it, and try again.",
  stage_not_started: "Start the stage first.",
  earlier_stage_unfinished: "The stage before this one has not finished. Enter its results, or end it early.",
  no_such_table: "There is no table with that number. Add tables under Setup.",
};

export function explain(problem) {
  if (Object.hasOwn(FOR_THE_ORGANIZER, problem.code)) return FOR_THE_ORGANIZER[problem.code];
  if (problem.status === 401 && problem.code)
    return "Your link no longer works: it has been revoked, or its league deleted.";
  if (problem.code !== "invalid_fields" || !problem.errors.length)
    return problem.code ? inPlainWords(problem.detail) : problem.detail;
  return problem.errors.map((error) => `${named(fieldOf(error) ?? "form")}: ${inPlainWords(error.detail)}`).join(" ");
}

/** The innermost field that an error points at. */
export function fieldOf({ pointer }) {
  return pointer.split("/").findLast((step) => /^[a-z]/.test(step));
}

/** A refusal by the desk itself, shown as the API's are. */
export function refusal(detail) {
  return new Problem({ detail });
}
