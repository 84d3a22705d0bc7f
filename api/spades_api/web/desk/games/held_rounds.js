// Rounds that came after time was called, for the organizer to count or dismiss.

import { el } from "../../common/dom.js";
import { written } from "../../common/notation.js";
import { pairRulings } from "../../common/rulings.js";
import { versus } from "../../common/words.js";
import { button, question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";

/** @import { Desk } from "../desk.js" */

/**
 * Those of one game, or without `gameId` those of the whole league.
 *
 * @param {Desk} desk
 * @param {number} leagueId
 * @param {number} [gameId]
 * @returns {Promise<View>}
 */
export async function heldRounds(desk, leagueId, gameId) {
  const held = await desk.api.all(`/v1/leagues/${leagueId}/held-rounds`, { game_id: gameId });
  const games = await Promise.all(held.map((round) => desk.api.get(`/v1/games/${round.game_id}`)));
  return () =>
    held.length > 0 &&
    el(
      "section",
      { id: "held-rounds", class: "card stack" },
      el("h2", {}, "Rounds that came after time was called"),
      held.map((round, index) => row(desk, games[index], round)),
    );
}

/** @type {(desk: Desk, game: Schema["Game"], round: Schema["HeldRound"]) => Child} */
function row(desk, game, round) {
  const about = `round ${round.number} of ${versus(game)}`;
  const charges = pairRulings(round.rulings, game).map(
    ({ ruling }) => `${ruling.reason} (${game.sides[ruling.side].name})`,
  );
  const figures = game.sides.map((side, index) => `${side.name} ${written(game, round, index)}`);
  const count = () =>
    question(desk, {
      title: `Count ${about}?`,
      body: "The game will end after this round, and its winner may change.",
      confirm: "Count it",
      done: "The round is counted.",
      action: () =>
        withConsent(desk, (query) =>
          desk.api.post(`/v1/held-rounds/${round.id}/count`, undefined, { query, version: game.version }),
        ),
    });
  const dismiss = () =>
    question(desk, {
      title: `Dismiss ${about}?`,
      body: "The result will stand without it.",
      confirm: "Dismiss it",
      danger: true,
      action: () => desk.api.delete(`/v1/held-rounds/${round.id}`),
    });
  return el(
    "div",
    { class: "row spread", "data-key": round.id },
    el(
      "p",
      { class: "name" },
      el("b", {}, `Round ${round.number}, bid / took: `),
      [...figures, ...charges].join(" · "),
    ),
    el(
      "div",
      { class: "row" },
      button("Count", count, { about, class: "small" }),
      button("Dismiss", dismiss, { about, class: "small quiet" }),
    ),
  );
}
