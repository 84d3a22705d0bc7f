// What the scorepad calls sides, seats and figures.

export const sideOf = (game, seat) => seat % game.sides.length;

export const seatsOf = (game, side) => [...Array(game.seats).keys()].filter((seat) => sideOf(game, seat) === side);

export const hasNil = (game) => game.rules.nil_bonus !== null;

export const figure = (number) => String(number).replace("-", "−");

export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function seatName(game, seat) {
  const side = game.sides[sideOf(game, seat)];
  const position = Math.floor(seat / game.sides.length);
  return side.player_names[position] ?? (game.mode === "solo" ? side.name : `Player ${position + 1}, ${side.name}`);
}

export function bidText(game, bid, blind) {
  return `${blind ? "blind " : ""}${bid === 0 && hasNil(game) ? "nil" : bid}`;
}

export function writtenBids(game, { bids, blind }, side) {
  const bidders = seatsOf(game, side).filter((seat) => Number.isInteger(bids?.[seat]));
  return bidders.map((seat) => bidText(game, bids[seat], blind?.[seat])).join("+") || "–";
}

/** A side's part of a round as a scorer writes it, such as "4+nil / 5+0". */
export function written(game, round, side) {
  const tricks = seatsOf(game, side)
    .map((seat) => round.tricks[seat])
    .filter(Number.isInteger);
  return `${writtenBids(game, round, side)} / ${tricks.join("+")}`;
}

/** The rulings and named penalties against a side in a round. */
export function charges(round, side) {
  const all = [...(round.rulings ?? []), ...(round.penalties ?? [])];
  return all.filter((charge) => charge.side === side).map((charge) => charge.reason ?? charge.name);
}

const FOR_THE_TABLE = {
  version_differs: "The game has just changed on another phone. Check it, and try again.",
  would_void_matches: "Later matches have been called or begun from this result. Ask the organizer to correct it.",
  round_taken_back: "This round was undone on another phone.",
  round_gap: "An earlier round is missing, or was undone on another phone.",
  game_finished: "The game had already finished.",
  game_differs: "This game has just been started on another phone.",
  outside_link: "This game is no longer at this table. Ask the organizer.",
};

/** A problem in the table's words. The API counts sides and seats from 0, and speaks to programmers. */
export function explain(problem, game) {
  if (FOR_THE_TABLE[problem.code]) return FOR_THE_TABLE[problem.code];
  const named = (_, noun, index) => (/side/i.test(noun) ? game.sides[index].name : seatName(game, Number(index)));
  const detail = problem.detail.replaceAll("_", " ").replaceAll("`", "");
  return game ? detail.replace(/\b(side|seat) (\d)\b/gi, named) : detail;
}
