// A change can disturb matches that have been called or have begun. The organizer sees which, and decides.

import { ask } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { refusal } from "../../common/problems.js";
import { matchesCounted, matchTitle, named, versus } from "../../common/words.js";
import { dotted, item, list } from "./layout.js";

/** `send(query)` makes the request. It is tried plainly again after a yes, as more matches may have begun meanwhile. */
export async function withConsent(send, agreed = []) {
  try {
    return await send({});
  } catch (problem) {
    if (!["would_void_matches", "table_busy"].includes(problem.code)) throw problem;
    if (problem.matches.every((id) => agreed.includes(id))) return send({ void_dependents: true });
    if (!(await agrees(problem))) throw refusal("Nothing was changed.");
    return withConsent(send, problem.matches);
  }
}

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

async function agrees({ code, matches: ids }) {
  const matches = await Promise.all(ids.map((id) => api.get(`/v1/matches/${id}`)));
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
