// What follows from the scorepad's state: which match, game and round are in hand.

import { hasNil, sideOf } from "../common/notation.js";
import { newDraft, wasPlayed, withBids } from "./draft.js";

/** @import { Draft, Game, Match, State } from "./types.js" */

/** @param {State["link"]} link */
export const keepsScore = (link) => link?.role === "scoring_link" || link?.role === "entrant";

/** @param {State} state */
export const tableOf = ({ place }) => (place && "last_match" in place ? place : null);

/**
 * The link's matches, the latest first.
 *
 * @param {State} state
 * @returns {Match[]}
 */
export function matchesOf({ place }) {
  return (place && "last_match" in place ? [place.match, place.last_match] : [place]).flatMap((match) => match ?? []);
}

/**
 * The match to play now, if there is one.
 *
 * @param {State} state
 */
export function matchOf(state) {
  const match = tableOf(state) ? tableOf(state)?.match : matchesOf(state)[0];
  return match && ["ready", "in_progress"].includes(match.status) ? match : null;
}

/**
 * It differs once the match has other sides, or has gone on to another game.
 *
 * @param {Match} match
 */
export const startKey = (match) =>
  JSON.stringify([match.id, match.next_game_number, match.sides.map((side) => [side.entry_ids, side.absent])]);

/**
 * A match that a correction reopened after this table had moved on. It is still this table's to finish.
 *
 * @param {State} state
 */
export function reopenedOf(state) {
  const last = tableOf(state)?.last_match;
  return last?.status === "in_progress" ? last : null;
}

/** @type {(state: State, gameId: number) => boolean} */
export const reaches = (state, gameId) =>
  state.link?.game_id === gameId || matchesOf(state).some((match) => match.game_ids.includes(gameId));

/** @param {State} state */
export const waitingOf = (state) => state.outbox.filter((unsent) => !unsent.held);

/**
 * A game stays on the screen while anything typed for it is unsettled, wherever the table has got to.
 *
 * @param {State} state
 */
function pinnedId(state) {
  const [first] = waitingOf(state);
  return first?.gameId ?? state.correction?.gameId ?? state.chosenId ?? state.drafts.find(wasPlayed)?.gameId;
}

/** @param {State} state */
export function gameIdOf(state) {
  const latestHere = matchesOf(state).flatMap((match) => match.game_ids.slice(-1))[0];
  return pinnedId(state) ?? state.link?.game_id ?? latestHere ?? null;
}

/** @param {State} state */
export const gameOf = (state) => (state.latest?.id === gameIdOf(state) ? state.latest : null);

/**
 * Whether the table is between games, with the last one's result beside whatever comes next.
 *
 * @param {State} state
 */
export const isBetween = (state) =>
  Boolean(state.place) && !pinnedId(state) && matchOf(state)?.next_game_number !== null;

/**
 * The game's rounds that are still to be sent, in order.
 *
 * @param {State} state
 */
export function unsentOf(state) {
  const gameId = gameIdOf(state);
  return waitingOf(state)
    .filter((unsent) => unsent.gameId === gameId)
    .sort((one, other) => one.round.number - other.round.number);
}

/**
 * Rounds go in order. They wait behind one that was refused, and for one that is missing.
 *
 * @param {State} state
 */
export function nextToSend(state) {
  const [first] = unsentOf(state);
  const expected = gameOf(state)?.next_round?.number ?? Infinity;
  return first && !first.problem && (first.corrects || first.round.number <= expected) ? first : null;
}

/**
 * The first round that is neither on the sheet nor saved. Past the sheet, only the server can say who deals.
 *
 * @param {State} state
 * @param {Game} game
 */
function comingRound(state, game) {
  const next = game.next_round;
  if (!next) return null;
  const saved = unsentOf(state).map(({ round }) => round.number);
  let { number } = next;
  while (saved.includes(number)) number++;
  const unknown = { first_bidder: 0, tie_break: false, takes_bids: true, bids: null, blind: null };
  return number === next.number ? next : { ...next, ...unknown, number };
}

/**
 * The round on the keypad.
 *
 * @param {State} state
 * @returns {Draft | null}
 */
export function draftInHand(state) {
  const game = gameOf(state);
  if (!game) return null;
  if (state.correction?.gameId === game.id) return state.correction;
  const coming = comingRound(state, game);
  const [begun] = state.drafts
    .filter(({ gameId }) => gameId === game.id)
    .sort((one, other) => one.number - other.number);
  if (begun && begun.number <= (coming?.number ?? Infinity)) return begun;
  if (!coming) return null;
  const usuallyByPlayer = hasNil(game) && game.sides.every((side) => side.player_names.length);
  const fresh = newDraft(game, coming, ruledByPlayer(game) ?? state.byPlayer ?? usuallyByPlayer);
  return coming.bids ? { ...withBids(fresh, coming), seenBids: coming.bids } : fresh;
}

/**
 * Whether the rules ask for a bid a player or a bid a team. Null if they leave it to the scorer.
 *
 * @param {Game} game
 */
export const ruledByPlayer = ({ rules }) => (rules.one_nil_per_team ? true : rules.bids_by_team ? false : null);

/**
 * What the server has said of a draft's round. Where it has not said who may bid blind, it will judge the bid later.
 *
 * @param {Game} game
 * @param {Draft} draft
 */
export function termsOf(game, draft) {
  const next = game.next_round?.number === draft.number ? game.next_round : null;
  const blindAllowed = next?.blind_allowed ?? game.sides.map(() => game.blind_on_offer);
  return {
    posted: next?.bids ? next : null,
    tieBreak: Boolean(next?.tie_break),
    dealer: (next ?? game.rounds[draft.number - 1])?.dealer ?? null,
    tricks: draft.total ?? game.next_round?.tricks ?? 13,
    blindAllowed,
    // A game that an earlier version kept on the phone has only the one flag.
    blindNilAllowed: next?.blind_nil_allowed ?? blindAllowed,
    blindContractAllowed: next?.blind_contract_allowed ?? blindAllowed,
  };
}

/**
 * Whether the chosen seat's side may make only the other kind of blind bid: a nil and not a contract, or the reverse.
 *
 * @type {(game: Game, draft: Draft, bid: number) => boolean}
 */
export function isWrongKindOfBlind(game, draft, bid) {
  const [terms, side] = [termsOf(game, draft), sideOf(game, draft.seat)];
  const allowed = bid === 0 && hasNil(game) ? terms.blindNilAllowed : terms.blindContractAllowed;
  return terms.blindAllowed[side] && !allowed[side];
}
