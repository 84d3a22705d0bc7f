// A game: the scores, the round to enter, the sheet so far, and the ways to end it.

import { notice } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { seatName } from "../common/notation.js";
import { figure, plural } from "../common/words.js";
import * as actions from "./actions.js";
import { askRuling } from "./charges.js";
import { entryView } from "./entry_view.js";
import { draftInHand, matchesOf, unsentOf } from "./reading.js";
import { overtakenView, refusedView } from "./refused_view.js";
import { sheetView } from "./sheet_view.js";
import { draftDiscarded, takenBack } from "./state.js";

/** @import { Pad } from "./pad.js" */
/** @import { Game, State } from "./types.js" */

/** @type {Record<string, string>} */
const HOW_WON = { forfeit: " by forfeit", time: " on time", boston: " with a Boston", winner_named: " by decision" };

/** @type {(pad: Pad, game: Game) => Child} */
export function gameView(pad, game) {
  return [scores(game), inHand(pad, game), situation(pad.state, game), sheetView(pad, game), menu(pad, game)];
}

/** @type {(pad: Pad, game: Game) => Child} */
function inHand(pad, game) {
  const draft = draftInHand(pad.state);
  if (draft && draft === pad.state.correction) return entryView(pad, game, draft);
  const refused = unsentOf(pad.state).find((unsent) => unsent.problem);
  if (refused?.problem) return refusedView(pad, game, refused, refused.problem);
  if (draft) return [overtakenView(pad, game, draft), entryView(pad, game, draft)];
  return el("section", { id: "outcome", class: "outcome" }, el("h2", {}, verdict(game)));
}

/** @param {Game} game */
export function scores(game) {
  const { bag_limit: limit, max_sets: maxSets } = game.rules;
  const tiles = game.sides.map((side, index) => {
    const counts = [
      limit ? `${side.bags} of ${limit} bags` : !maxSets && plural(side.bags, "bag"),
      maxSets && `${side.sets} of ${maxSets} sets`,
    ];
    return el(
      "li",
      { class: `side-${index}` },
      el("span", { class: "clip", dir: "auto" }, side.name),
      el("b", {}, figure(side.score)),
      // A game that an earlier version kept on the phone doesn't say who forfeited.
      el("small", {}, game.forfeited?.includes(index) ? "Forfeit" : counts.filter(Boolean).join(", ")),
    );
  });
  return el(
    "ul",
    { id: "scores", class: `plain pad-scores of-${tiles.length}`, "aria-label": "Scores", "aria-live": "polite" },
    tiles,
  );
}

/** @param {Game} game */
export function verdict(game) {
  if (game.status === "void") return "This game is void";
  if (game.status !== "finished") return "This game is unfinished";
  return game.winner === null
    ? "Nobody won"
    : `${game.sides[game.winner].name} won${HOW_WON[game.ended_by ?? ""] ?? ""}`;
}

/** @type {(state: State, game: Game) => Child} */
function situation(state, game) {
  if (!game.next_round) return null;
  if (game.last_round) {
    const ending = game.next_round.tie_break
      ? "the top score is shared, so play on"
      : `round ${game.last_round} is the last`;
    return el("div", { id: "time-called" }, notice("warning", `Time is called: ${ending}.`));
  }
  const { target_score: target, win_by: needed } = game.rules;
  const lead = game.next_round.short_lead;
  if (typeof lead === "number") {
    const text = `${target} is reached, but a win needs a lead of ${needed}. The lead is ${lead}, so play on.`;
    return el("div", { id: "short-lead" }, notice("warning", text));
  }
  const seats = [...Array(game.seats).keys()].map((seat) => seatName(game, seat));
  const fresh = !game.rounds.length && !unsentOf(state).length && game.sides.every((side) => side.player_names.length);
  return (
    fresh && el("p", { id: "seating", class: "muted small name" }, `Sit clockwise in this order: ${seats.join("; ")}.`)
  );
}

/** @type {(pad: Pad, game: Game) => Child} */
function menu(pad, game) {
  const { button } = actions;
  const { state } = pad;
  const [unsent, draft] = [unsentOf(state), draftInHand(state)];
  const match = matchesOf(state).find(({ id }) => id === game.match_id);
  const names = game.sides.map((side) => side.name);
  const sendResult = (/** @type {object} */ result) => pad.change(game, "PUT", "/result", result);
  // Anything that ends the game has to come after the rounds that are still on this phone.
  const settled = !unsent.length && !state.correction && game.status !== "void";
  const open = settled && game.next_round;
  const undone = !state.correction && game.next_round && draft?.replaces && draft.number > game.rounds.length && draft;
  return el(
    "section",
    { id: "menu", class: "menu", "aria-label": "More" },
    unsent.length > 0 && !state.correction && button("Undo last round", () => pad.apply(takenBack)),
    settled && !game.result && game.rounds.length > 0 && button("Undo last round", () => actions.askUndo(pad, game)),
    undone && button("Discard this round", () => actions.askDiscard(pad, undone, (now) => draftDiscarded(now, undone))),
    open && match && !game.rounds.length && button("Take back the start", () => actions.askTakeBackStart(pad, game)),
    settled && game.result && button("Remove the result", () => actions.askRemoveResult(pad, game)),
    settled && game.last_round && button("Withdraw time call", () => actions.askWithdrawTime(pad, game)),
    open && !game.last_round && button("Call time", () => actions.askTime(pad, game)),
    open && button("Forfeit", () => actions.askForfeit(game, names, sendResult)),
    open && button("Final scores", () => actions.askFinalScores(game, names, sendResult)),
    draft?.step === "tricks" && button("Ruling", () => askRuling(pad, game, draft)),
    button("House rules", () => actions.showRules(pad, game)),
    settled &&
      match?.game_ids.map(
        (id, index) => id !== game.id && button(`Game ${index + 1}`, () => pad.set({ chosenId: id })),
      ),
  );
}
