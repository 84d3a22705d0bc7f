// A game: the scores, the round to enter, the sheet so far, and the ways to end it.

import { notice } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import * as actions from "./actions.js";
import { entryView } from "./entry_view.js";
import { charges, figure, plural, seatName, signed, written } from "./names.js";
import { refusedView } from "./refused_view.js";

export function gameView(session, entry) {
  const { game, unsent } = session;
  entry.reconcile();
  const refused = !entry.correction && unsent.find((one) => one.problem);
  return [
    scores(game),
    refused ? refusedView(session, entry, refused) : entry.draft ? entryView(game, entry) : outcome(game),
    situation(session),
    sheet(session, entry),
    menu(session, entry),
  ];
}

export function scores(game) {
  const { bag_limit: limit, max_sets: maxSets } = game.rules;
  const counts = (side) =>
    [
      limit ? `${side.bags} of ${limit} bags` : !maxSets && plural(side.bags, "bag"),
      maxSets && `${side.sets} of ${maxSets} sets`,
    ]
      .filter(Boolean)
      .join(", ");
  const tile = (side, index) =>
    el(
      "li",
      { class: `side-${index}` },
      el("span", { class: "clip", dir: "auto" }, side.name),
      el("b", {}, figure(side.score)),
      el("small", {}, counts(side)),
    );
  return el(
    "ul",
    { id: "scores", class: "plain pad-scores", "aria-label": "Scores", "aria-live": "polite" },
    game.sides.map(tile),
  );
}

export function verdict(game) {
  if (game.status === "void") return "This game is void";
  if (game.status !== "finished") return "This game is unfinished";
  const how = { forfeit: " by forfeit", time: " on time", winner_named: " by decision" }[game.ended_by] ?? "";
  return game.winner === null ? "Nobody won" : `${game.sides[game.winner].name} won${how}`;
}

function outcome(game) {
  return el("section", { id: "outcome", class: "outcome" }, el("h2", {}, verdict(game)));
}

function situation({ game, unsent }) {
  if (!game.next_round) return null;
  if (game.last_round) {
    const ending = game.next_round.tie_break
      ? "the top score is shared, so play on"
      : `round ${game.last_round} is the last`;
    return el("div", { id: "time-called" }, notice("warning", `Time is called: ${ending}.`));
  }
  const seats = [...Array(game.seats).keys()].map((seat) => seatName(game, seat));
  const fresh = !game.rounds.length && !unsent.length && game.sides.every((side) => side.player_names.length);
  return (
    fresh && el("p", { id: "seating", class: "muted small name" }, `Sit clockwise in this order: ${seats.join("; ")}.`)
  );
}

function sheet({ game, unsent }, entry) {
  const cell = (round, side) => {
    const scored = round.sides?.[side];
    return el(
      "td",
      {},
      el("span", {}, written(game, round, side)),
      scored && el("b", { class: scored.points < 0 ? "loss" : null }, signed(scored.points)),
      charges(round, side).map((charge) => el("small", { class: "name" }, charge)),
    );
  };
  const correct = (round) => {
    entry.correct(round);
    document.getElementById("entry-title").focus();
  };
  const row = (round, heading, kind) =>
    el(
      "tr",
      { class: kind, "data-key": `${kind}-${round.number}` },
      el("th", { scope: "row" }, heading),
      game.sides.map((_, side) => cell(round, side)),
    );
  const recorded = (round) =>
    row(
      round,
      el(
        "button",
        { class: "small", "aria-label": `Correct round ${round.number}`, onclick: () => correct(round) },
        round.number,
      ),
      round.counted ? "counted" : "uncounted",
    );
  const waiting = ({ round }) => row(round, [round.number, el("small", {}, "unsent")], "unsent");
  const rows = [...game.rounds.map(recorded), ...unsent.map(waiting)].reverse();
  const names = game.sides.map((side, index) => el("th", { scope: "col", class: `clip side-${index}` }, side.name));
  return (
    rows.length > 0 &&
    el(
      "section",
      { id: "sheet", class: "card pad-sheet" },
      el(
        "div",
        { class: "row spread" },
        el("h2", {}, "Rounds"),
        el("span", { class: "muted small" }, "Tap a number to correct it"),
      ),
      el("table", {}, el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "#"), names)), el("tbody", {}, rows)),
    )
  );
}

function menu(session, entry) {
  const { game, unsent, match } = session;
  const button = (text, onclick) => el("button", { "data-key": text, onclick }, text);
  const names = game.sides.map((side) => side.name);
  const sendResult = (result) => session.change("PUT", "/result", result, { version: game.version });
  // Anything that ends the game has to come after the rounds that are still on this phone.
  const settled = !unsent.length && game.status !== "void";
  const open = settled && game.next_round;
  const otherGames = (match?.game_ids ?? []).map(
    (id, index) => id !== game.id && button(`Game ${index + 1}`, () => session.choose(id)),
  );
  return el(
    "section",
    { id: "menu", class: "menu", "aria-label": "More" },
    unsent.length > 0 && button("Undo last round", () => entry.takeBack(unsent.at(-1))),
    settled && !game.result && game.rounds.length > 0 && button("Undo last round", () => actions.askUndo(session)),
    settled && game.result && button("Remove the result", () => actions.askRemoveResult(session)),
    settled && game.last_round && button("Withdraw time call", () => actions.askWithdrawTime(session)),
    open && !game.last_round && button("Call time", () => actions.askTime(session)),
    open && button("Forfeit", () => actions.askForfeit(names, sendResult)),
    open && button("Final scores", () => actions.askFinalScores(names, sendResult)),
    button("House rules", () => actions.showRules(session)),
    settled && otherGames,
  );
}
