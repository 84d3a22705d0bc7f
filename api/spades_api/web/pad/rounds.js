// Comparing rounds.

import { hasNil, seatsOf } from "../common/notation.js";
import { pairRulings } from "../common/rulings.js";

/** @import { Figures, Game, Round } from "./types.js" */

export const BLANK = "";

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/** @param {Figures} figures */
export const totalOf = (figures) => figures.map(Number).reduce((sum, one) => sum + one, 0);

/**
 * Only what the API takes.
 *
 * @param {Round} round
 * @returns {Round}
 */
export function roundOf({ number, bids, blind, tricks, rulings, penalties = [] }) {
  return { number, bids, blind: bids && blind, tricks, rulings, penalties };
}

/**
 * Each ruling and named penalty once, against its offender, with what is left of the round without it.
 *
 * @param {Game} game
 * @param {Round} round
 */
export function chargesOf(game, { rulings, penalties = [] }) {
  const ruled = pairRulings(rulings, game).map(({ ruling: { side, reason, kind, amount }, parts }) => ({
    side,
    name: reason,
    key: [side, reason, kind, amount].join(),
    without: { rulings: rulings.filter((one) => !parts.includes(one)), penalties },
  }));
  const named = penalties.map(({ side, name }, index) => {
    const penalty = game.rules.penalties?.find((one) => one.name === name);
    const without = { rulings, penalties: penalties.filter((_, other) => other !== index) };
    return { side, name, key: [side, name, penalty?.kind, penalty?.amount].join(), without };
  });
  return [...ruled, ...named];
}

/** @type {(game: Game, round: Round) => string[]} */
const chargeKeys = (game, round) =>
  chargesOf(game, round)
    .map(({ key }) => key)
    .sort();

/** @type {(round: Pick<Round, "bids" | "blind">) => unknown} */
const biddingOf = ({ bids, blind }) => bids?.map((bid, seat) => [bid, Boolean(blind?.[seat])]);

/** @type {(game: Game, one: Round, other: Round) => boolean} */
export const isSame = (game, one, other) =>
  alike(biddingOf(one), biddingOf(other)) &&
  alike(one.tricks, other.tricks) &&
  alike(chargeKeys(game, one), chargeKeys(game, other));

/**
 * Whether the sheet bears out all that has been typed. A team's 6 agrees with its players' 3 and 3.
 *
 * @param {Game} game
 * @param {Round} typed
 * @param {Round} recorded
 */
export function agrees(game, typed, recorded) {
  const [own, theirs] = [chargeKeys(game, typed), chargeKeys(game, recorded)];
  const charges = alike(own, theirs) || (!own.length && typed.tricks.includes(BLANK));
  const tricks = game.sides.every((_, side) => figuresAgree(seatsOf(game, side), typed.tricks, recorded.tricks));
  return charges && tricks && bidsAgree(game, typed, recorded);
}

/**
 * @param {Game} game
 * @param {Pick<Round, "bids" | "blind">} typed
 * @param {Pick<Round, "bids" | "blind">} recorded
 */
export function bidsAgree(game, typed, recorded) {
  return game.sides.every((_, side) => {
    const seats = seatsOf(game, side);
    const marks = [typed, recorded].map(({ bids, blind }) => {
      const nils = seats.filter((seat) => hasNil(game) && bids?.[seat] === 0);
      return [nils, nils.filter((seat) => blind?.[seat]), seats.some((seat) => !nils.includes(seat) && blind?.[seat])];
    });
    const unfinished = seats.some((seat) => typed.bids?.[seat] === BLANK);
    return figuresAgree(seats, typed.bids ?? [], recorded.bids ?? []) && (unfinished || alike(marks[0], marks[1]));
  });
}

/**
 * @param {number[]} seats A side's.
 * @param {Figures} typed
 * @param {Figures} recorded
 */
function figuresAgree(seats, typed, recorded) {
  const [own, theirs] = [typed, recorded].map((figures) => seats.map((seat) => figures[seat] ?? null));
  if (own.includes(null) === theirs.includes(null)) return own.every((one, at) => one === BLANK || one === theirs[at]);
  return own.includes(BLANK) ? totalOf(own) <= totalOf(theirs) : totalOf(own) === totalOf(theirs);
}
