// A change can disturb matches that have been called or have begun. The organizer sees which, and decides.

import { asProblem } from "../../common/api.js";
import { ask } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { matchesCounted, matchTitle, named, versus } from "../../common/words.js";
import { dotted, item, list } from "./layout.js";

/** @import { Desk } from "../desk.js" */

/**
 * `send(query)` makes the request. It is tried plainly again after a yes, as more matches may have begun meanwhile.
 *
 * @template Sent
 * @param {Desk} desk
 * @param {(query: Query) => Promise<Sent>} send
 * @param {number[]} agreed
 * @returns {Promise<Sent>}
 */
export async function withConsent(desk, send, agreed = []) {
  try {
    return await send({});
  } catch (thrown) {
    const problem = asProblem(thrown);
    const ids = problem.facts.matches ?? [];
    if (!["would_void_matches", "table_busy"].includes(problem.code)) throw problem;
    if (ids.every((id) => agreed.includes(id))) return send({ void_dependents: true });
    if (!(await agrees(desk, problem.code, ids))) throw refusal("Nothing was changed.");
    return withConsent(desk, send, ids);
  }
}

/**
 * @param {string} code
 * @param {Schema["Match"][]} matches
 */
function wording(code, matches) {
  const counted = matchesCounted(matches.length);
  if (code === "table_busy")
    return [
      `Move ${counted} being played?`,
      "These would have to leave their tables. Any that is left without one waits for the next that is free:",
      "Move anyway",
    ];
  if (matches.every(({ game_ids: games }) => !games.length))
    return [
      `Re-seat ${counted}?`,
      "These may be under way on paper. They would get other sides, or leave their tables:",
      "Re-seat",
    ];
  return [
    `Void ${counted}?`,
    "This changes who plays in these. What has been played here would be thrown out, and played again by the right sides:",
    "Void and correct",
  ];
}

/**
 * @param {Desk} desk
 * @param {string} code
 * @param {number[]} ids
 */
async function agrees(desk, code, ids) {
  const matches = await Promise.all(ids.map((id) => desk.api.get(`/v1/matches/${id}`)));
  /** @param {Schema["Match"]} match */
  const row = (match) =>
    item(match.id, {
      title: versus(match),
      detail: dotted(matchTitle(match), match.table && `Table ${match.table}`, named(match.status)),
    });
  const [title, consequence, confirm] = wording(code, matches);
  return ask({
    title,
    body: [el("p", {}, consequence), list(matches.map(row))],
    confirm,
    cancel: "Leave as it is",
    danger: true,
  });
}
