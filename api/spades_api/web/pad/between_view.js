// Between games: who plays next here, and how the last game and its match ended.

import { asProblem } from "../common/api.js";
import { toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { signOffPanel } from "../common/sign_off.js";
import { figure, isBestOf } from "../common/words.js";
import { askFinalScores, askForfeit, button, choice, inWords } from "./actions.js";
import { scores, verdict } from "./game_view.js";
import { gameOf, isBetween, matchesOf, matchOf, startKey, tableOf } from "./reading.js";

/** @import { Pad } from "./pad.js" */
/** @import { Game, Match, State } from "./types.js" */

/** @param {Pad} pad */
export function betweenView(pad) {
  const [game, match] = [gameOf(pad.state), matchOf(pad.state)];
  const { api, caller } = pad;
  const phone = { api, caller, entryId: pad.state.link?.entry_id ?? null, refresh: () => pad.refreshPlace() };
  const unsigned = matchesOf(pad.state).filter((one) => one.awaiting_sign_off);
  return [
    game && lastGame(pad, game),
    unsigned.map((one) => signOffPanel(one, phone)),
    match ? nextMatch(pad, match) : waiting(pad.state),
  ];
}

/** @type {(pad: Pad, game: Game) => Child} */
function lastGame(pad, game) {
  const match = matchesOf(pad.state).find(({ id, status }) => id === game.match_id && status === "finished");
  const goingOn = match?.sides.filter((side) => side.advances).map((side) => side.name) ?? [];
  return el(
    "section",
    { id: "last-game", class: "stack tight" },
    match &&
      match.games > 1 &&
      el("div", { id: "series", class: "outcome" }, el("p", {}, "Match"), el("h2", {}, series(match))),
    el("div", { class: "outcome" }, el("p", {}, "Last game"), el("h2", {}, verdict(game))),
    scores(game),
    goingOn.length > 0 && el("p", { id: "going-on", class: "versus name" }, `Going on: ${goingOn.join(", ")}`),
    el("button", { class: "quiet", onclick: () => pad.set({ chosenId: game.id }) }, "Check or correct it"),
  );
}

/** @param {Match} match */
function series(match) {
  if (match.winner === null) return "Nobody won the match";
  const winner = match.sides[match.winner];
  const sides = [winner, ...match.sides.filter((side) => side !== winner && side.entry_ids.length)];
  const won = `${winner.name} won the match`;
  if (sides.some((side) => side.forfeited)) return won;
  if (isBestOf(match)) return `${won} ${sides.map((side) => side.games_won).join("–")}`;
  return `${won} on total points, ${sides.map((side) => figure(side.score ?? 0)).join(" to ")}`;
}

/** @param {State} state */
function waiting(state) {
  const table = tableOf(state);
  const [title, advice] =
    table?.tournament_status === "finished"
      ? ["The tournament has finished", "Thank you for keeping score."]
      : table
        ? ["Waiting for a match", "The next one at this table will appear here by itself."]
        : matchesOf(state)[0].status === "waiting"
          ? ["Waiting for the sides", "This match will appear here once they are known."]
          : ["This match is over", "There is nothing more to score."];
  return el("section", { id: "waiting", class: "card empty" }, el("h2", {}, title), el("p", {}, advice));
}

/** @type {(pad: Pad, match: Match) => Child} */
function nextMatch(pad, match) {
  const { seating, dealer } = pad.state;
  const key = startKey(match);
  const names = match.sides.filter((side) => side.entry_ids.length && !side.absent).map((side) => side.name ?? "");
  const sendResult = (/** @type {object} */ result) => pad.startGame(match, { result });
  const length = match.total_points ? `total points over ${match.games}` : `best of ${match.games}`;
  // A side whose players aren't named is offered once, by its first seat.
  const seats = seating?.key === key ? seating.seats : [];
  /** @type {[number, string][]} */
  const dealers = [...names.entries()].map(([seat, name]) => [seat, seats[seat]?.player_name ?? name]);
  for (const { seat, player_name: name } of seats.slice(names.length)) if (name) dealers.push([seat, name]);
  const chosen = dealer?.key === key ? dealer.seat : dealers.at(-1)?.[0];

  /** @param {Event} event */
  function onchange({ target }) {
    if (target instanceof HTMLInputElement) pad.set({ dealer: { key, seat: Number(target.value) } });
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const problem = await pad.startGame(match, { first_dealer: chosen }).then(() => null, asProblem);
    // If another phone started it first, the game is on the screen by now.
    if (problem && isBetween(pad.state)) toast(inWords(problem.facts), "error");
  }

  return el(
    "form",
    { id: `match-${match.id}-${match.next_game_number}`, class: "card stack", onsubmit, onchange },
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
    choice("Who deals first?", "dealer", dealers, { chosen }),
    el("button", { class: "primary tall" }, "Start the game"),
    el(
      "div",
      { class: "menu" },
      button("Final scores", () => askFinalScores(null, names, sendResult)),
      button("Forfeit", () => askForfeit(null, names, sendResult)),
    ),
  );
}
