// Seats, bids and tricks, as a scorer writes them.

import { NOTATION } from "./labels.js";

/**
 * A round's figures by seat. One that is null, or still blank, is left out.
 *
 * @typedef {{
 *   bids?: (number | null | "")[] | null, blind?: (boolean | null)[] | null, tricks?: (number | null | "")[] | null
 * }} Written
 */

/** @typedef {{ seats: number, sides: unknown[], rules: Pick<Schema["Game"]["rules"], "nil_bonus"> }} Table */

/** @type {(game: Table, seat: number) => number} */
export const sideOf = (game, seat) => seat % game.sides.length;

/** @type {(game: Table, side: number) => number[]} */
export const seatsOf = (game, side) => [...Array(game.seats).keys()].filter((seat) => sideOf(game, seat) === side);

/** @param {Table} game */
export const hasNil = (game) => game.rules.nil_bonus !== null;

/**
 * @param {Schema["Game"]} game
 * @param {number} seat
 */
export function seatName(game, seat) {
  const side = game.sides[sideOf(game, seat)];
  const position = Math.floor(seat / game.sides.length);
  return side.player_names[position] ?? (game.mode === "solo" ? side.name : `Player ${position + 1}, ${side.name}`);
}

/** @type {(game: Table, bid: number, blind?: boolean | null) => string} */
export const bidText = (game, bid, blind) =>
  `${blind ? NOTATION.blind : ""}${bid === 0 && hasNil(game) ? NOTATION.nil : bid}`;

/**
 * A side's bids, such as "4+nil".
 *
 * @param {Table} game
 * @param {Written} round
 * @param {number} side
 */
export function writtenBids(game, { bids, blind }, side) {
  const given = seatsOf(game, side).flatMap((seat) => {
    const bid = bids?.[seat];
    return typeof bid === "number" ? [bidText(game, bid, blind?.[seat])] : [];
  });
  return given.join(NOTATION.partners) || NOTATION.unbid;
}

/**
 * A side's bids and tricks, such as "4+nil / 5+0".
 *
 * @param {Table} game
 * @param {Written} round
 * @param {number} side
 */
export function written(game, round, side) {
  const tricks = seatsOf(game, side).map((seat) => round.tricks?.[seat]);
  return `${writtenBids(game, round, side)} / ${tricks.filter(Number.isInteger).join(NOTATION.partners) || "…"}`;
}
