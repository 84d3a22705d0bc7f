// Between games: who plays next here, and how the last game ended.

import { toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { askFinalScores, askForfeit, choice } from "./actions.js";
import { scores, verdict } from "./game_view.js";
import { explain } from "./names.js";

export function betweenView(session) {
  return [session.game && lastGame(session), session.match ? nextMatch(session) : waiting(session)];
}

function lastGame(session) {
  const { game } = session;
  return el(
    "section",
    { id: "last-game", class: "stack tight" },
    el("div", { class: "outcome" }, el("p", {}, "Last game"), el("h2", {}, verdict(game))),
    scores(game),
    el("button", { class: "quiet", onclick: () => session.choose(game.id) }, "Check or correct it"),
  );
}

function waiting({ link, place }) {
  const [title, advice] = link.table
    ? ["Waiting for a match", "The next one at this table will appear here by itself."]
    : place.status === "waiting"
      ? ["Waiting for the sides", "This match will appear here once they are known."]
      : ["This match is over", "There is nothing more to score."];
  return el("section", { id: "waiting", class: "card empty" }, el("h2", {}, title), el("p", {}, advice));
}

function nextMatch(session) {
  const { match } = session;
  const names = match.sides.filter((side) => side.entry_ids.length && !side.absent).map((side) => side.name);
  const sendResult = (result) => session.startGame(match, { result });
  const length = match.total_points ? `total points over ${match.games}` : `best of ${match.games}`;

  function onsubmit(event) {
    event.preventDefault();
    const firstDealer = Number(new FormData(event.target).get("dealer"));
    session.startGame(match, { first_dealer: firstDealer }).catch((problem) => toast(explain(problem), "error"));
  }

  return el(
    "form",
    { id: `match-${match.id}-${match.next_game_number}`, class: "card stack", onsubmit },
    el(
      "div",
      { class: "versus" },
      el("p", { class: "eyebrow" }, match.games > 1 ? `Game ${match.next_game_number}, ${length}` : "Next match"),
      el(
        "h2",
        {},
        names.map((name, index) => [index > 0 && el("small", {}, " v "), el("bdi", {}, name)]),
      ),
      !match.total_points &&
        match.game_ids.length > 0 &&
        el("p", {}, `Games won: ${match.sides.map((side) => side.games_won).join("–")}`),
    ),
    choice("Who deals first?", "dealer", [...names.entries()], { chosen: names.length - 1 }),
    el("button", { class: "primary tall" }, "Start the game"),
    el(
      "div",
      { class: "menu" },
      el("button", { type: "button", onclick: () => askFinalScores(names, sendResult) }, "Final scores"),
      el("button", { type: "button", onclick: () => askForfeit(names, sendResult) }, "Forfeit"),
    ),
  );
}
