// A round while it is being typed. Each change returns a new draft.

import { hasNil, seatsOf, sideOf } from "../common/notation.js";
import { alike, BLANK, roundOf, totalOf } from "./rounds.js";

/** @import { Draft, Figures, Game, Round } from "./types.js" */

/**
 * @param {Game} game
 * @param {NonNullable<Game["next_round"]>} coming
 * @param {boolean} byPlayer
 * @returns {Draft}
 */
export function newDraft(game, coming, byPlayer) {
  const blanks = blankFigures(game, byPlayer);
  const opener = blanks[coming.first_bidder] === null ? sideOf(game, coming.first_bidder) : coming.first_bidder;
  return {
    gameId: game.id,
    number: coming.number,
    total: coming.tricks,
    step: coming.takes_bids ? "bids" : "tricks",
    seat: coming.takes_bids ? opener : 0,
    bids: coming.takes_bids ? blanks : null,
    blind: blanks.map(() => false),
    tricks: blanks,
    rulings: [],
    penalties: [],
    seenBids: null,
    ownBids: false,
  };
}

/**
 * A draft that will take the place of a round, and of any that the round was itself to replace.
 *
 * @param {Game} game
 * @param {{ round: Round, replaces?: Round[], corrects?: boolean }} earlier
 * @returns {Draft}
 */
export function draftOf(game, { round, replaces = [], corrects }) {
  return {
    ...roundOf(round),
    gameId: game.id,
    total: totalOf(round.tricks),
    step: round.bids ? "bids" : "tricks",
    seat: 0,
    blind: round.blind ?? round.tricks.map(() => false),
    penalties: round.penalties ?? [],
    seenBids: game.next_round?.bids ?? null,
    ownBids: true,
    replaces: [...replaces, roundOf(round)],
    corrects,
  };
}

/** @param {Draft} draft */
export const figuresOf = (draft) => draft[draft.step] ?? [];

/** @param {Figures} figures */
export const seatsAsked = (figures) => [...figures.keys()].filter((seat) => figures[seat] !== null);

/** @param {Figures | null} figures */
export const hasAny = (figures) => Boolean(figures?.some(Number.isInteger));

/**
 * Whether it tells of a round that was played, and not only of one that was bid.
 *
 * @param {Draft} draft
 */
export const wasPlayed = (draft) => hasAny(draft.tricks) || Boolean(draft.replaces);

/** @type {(game: Game, figures: Figures, seat: number) => boolean} */
export const isTeamFigure = (game, figures, seat) =>
  seatsOf(game, sideOf(game, seat)).some((own) => figures[own] === null);

/** @type {(game: Game, draft: Draft, byPlayer: boolean) => Draft} */
export const regrouped = (game, draft, byPlayer) => ({
  ...draft,
  [draft.step]: blankFigures(game, byPlayer),
  blind: draft.step === "bids" ? draft.blind.map(() => false) : draft.blind,
  seat: 0,
});

/**
 * Gives the chosen seat its figure, and moves on to the next that has none.
 *
 * @param {Game} game
 * @param {Draft} draft
 * @param {number} value
 * @returns {Draft}
 */
export function entered(game, draft, value) {
  const before = figuresOf(draft);
  if (draft.step === "bids" && value === 0 && hasNil(game) && isTeamFigure(game, before, draft.seat)) {
    // A nil belongs to one player, so this team now bids by seat.
    return { ...draft, bids: before.map((bid, seat) => (sideOf(game, seat) === draft.seat ? BLANK : bid)) };
  }
  const figures = before.map((figure, seat) => (seat === draft.seat ? value : figure));
  const clockwise = [...figures.keys()].map((step) => (draft.seat + step) % figures.length);
  return { ...draft, [draft.step]: figures, seat: clockwise.find((seat) => figures[seat] === BLANK) ?? draft.seat };
}

/**
 * @param {Draft} draft
 * @param {boolean} asksAgain Whether the bid that the seat has is rubbed out.
 * @returns {Draft}
 */
export const blindToggled = (draft, asksAgain) => ({
  ...draft,
  bids: draft.bids?.map((bid, seat) => (asksAgain && seat === draft.seat ? BLANK : bid)) ?? null,
  blind: draft.blind.map((blind, seat) => (seat === draft.seat ? !blind : blind)),
});

/**
 * Tricks are asked for as the bids were given, by team or by player. Those typed already stay, unless a nil needs more.
 *
 * @param {Draft} draft
 * @returns {Draft}
 */
export function atTricks(draft) {
  const bids = draft.bids ?? draft.tricks;
  const keeps = alike(seatsAsked(bids), seatsAsked(draft.tricks)) || (hasAny(draft.tricks) && !bids.includes(0));
  return {
    ...draft,
    step: "tricks",
    seat: 0,
    tricks: keeps ? draft.tricks : bids.map((bid) => (bid === null ? null : BLANK)),
  };
}

/** @type {(draft: Draft, posted: Pick<Round, "bids" | "blind">) => Draft} */
export const withBids = (draft, { bids, blind }) =>
  atTricks({ ...draft, bids, blind: blind ?? draft.blind, ownBids: false });

/** @type {(game: Game, byPlayer: boolean) => Figures} */
const blankFigures = (game, byPlayer) =>
  Array.from({ length: game.seats }, (_, seat) => (byPlayer || seat < game.sides.length ? BLANK : null));
