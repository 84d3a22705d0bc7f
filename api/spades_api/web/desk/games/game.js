// One game: its sheet, its history, and every way to correct it.

import { asProblem } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { written } from "../../common/notation.js";
import { pairRulings } from "../../common/rulings.js";
import { figure, matchTitle, named, versus } from "../../common/words.js";
import { gameHistory } from "../history/history.js";
import { button, menu } from "../parts/actions.js";
import { badge, card, dotted, heading, item, list, when } from "../parts/layout.js";
import { pageLink, scoringLink } from "../parts/links.js";
import { callsCard } from "../tournament/calls.js";
import { askToSignOff } from "../tournament/signing_off.js";
import { askForDetails, askForResult, askToCallTime, askToUndo } from "./corrections.js";
import { heldRounds } from "./held_rounds.js";
import { askToCorrectRound } from "./round.js";
import { gameSides } from "./sides.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */

/**
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 * @param {Filters} query
 */
export async function gameScreen(desk, game, query) {
  const [match, history] = await Promise.all([matchOf(desk, game), gameHistory(desk, game, query)]);
  const [held, calls] = await Promise.all([
    heldRounds(desk, game.league_id, game.id),
    match && callsCard(desk, match.tournament_id),
  ]);
  const isVoid = game.status === "void";
  const back = match
    ? [`/tournaments/${match.tournament_id}/matches`, "Matches"]
    : [`/leagues/${game.league_id}/results`, "Results"];
  const others = () =>
    menu("Change this game", [
      !game.match_id && ["Change who played, or when", () => askForDetails(desk, game)],
      game.next_round && ["Get a scoring link", () => scoringLink(desk, `/v1/games/${game.id}`, versus(game))],
      game.next_round && !game.last_round !== null && ["Call time", () => askToCallTime(desk, game)],
      game.last_round !== null && ["Withdraw the time call", () => askToUndo(desk, game, "time")],
      game.rounds.length > 0 && ["Take back the last round", () => askToUndo(desk, game, "round")],
      game.result && ["Remove the result", () => askToUndo(desk, game, "result")],
      ["Void the game", () => askToUndo(desk, game, "void")],
    ]);
  const actions = () =>
    isVoid
      ? button("Restore", () => askToUndo(desk, game, "restore"), { class: "primary" })
      : [
          match?.awaiting_sign_off && button("Sign off", () => askToSignOff(desk, match)),
          button(game.status === "finished" ? "Correct result" : "Enter result", () => askForResult(desk, game), {
            class: "primary",
          }),
          button("More", others, { "aria-haspopup": "dialog" }),
        ];
  /** @param {Schema["ScoredRound"]} round */
  const roundRow = (round) =>
    item(round.number, {
      lead: round.number,
      title: round.counted ? round.sides.map((side) => figure(side.score)).join(" to ") : "After the end: not counted",
      detail: dotted(
        ...game.sides.map((side, index) => `${side.name} ${written(game, round, index)}`),
        ...pairRulings(round.rulings, game).map(({ ruling }) => `${ruling.reason}: ${game.sides[ruling.side].name}`),
      ),
      actions:
        !isVoid &&
        button("Correct", () => askToCorrectRound(desk, game, round), {
          about: `round ${round.number}`,
          class: "small quiet",
        }),
    });
  return () =>
    el(
      "div",
      { class: "stack narrow" },
      heading({
        crumbs: [back],
        title: versus(game),
        facts: [
          badge(named(game.status), isVoid ? "error" : game.next_round ? "good" : ""),
          el(
            "span",
            {},
            dotted(
              match && matchTitle(match),
              when(game.played_at),
              match?.awaiting_sign_off && "Awaiting sign-off",
              !game.ranked && "Friendly",
              game.ended_by === "forfeit" && "Forfeit",
              game.ended_by === "winner_named" && "Winner named",
              game.last_round !== null && "Time called",
            ),
          ),
        ],
        actions: pageLink(desk, "Scoresheet", `/games/${game.id}`, "small"),
      }),
      calls?.(),
      held(),
      card("Result", actions(), el("div", { class: "scoreline" }, gameSides(game))),
      game.rounds.length > 0 &&
        card("Rounds", el("span", { class: "muted small" }, "Bids / tricks"), list(game.rounds.map(roundRow))),
      card("History", null, history()),
    );
}

/**
 * A game outlives a match that is dropped.
 *
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 */
async function matchOf(desk, game) {
  return game.match_id === null
    ? null
    : desk.api
        .get(`/v1/matches/${game.match_id}`)
        .catch((thrown) => (asProblem(thrown).status === 404 ? null : Promise.reject(thrown)));
}
