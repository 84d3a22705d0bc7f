// A round while it is being typed. Figures are by seat: BLANK until given, and null where a team gives one for both.

import { hasNil, seatsOf, sideOf } from "./names.js";

export const BLANK = "";

export const sameFigures = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/** The round to enter now. After rounds that the server has yet to see, only the server can say who deals. */
export function comingRound(game, unsent) {
  const next = game.next_round;
  const number = (unsent.at(-1)?.round.number ?? 0) + 1;
  if (!next || number <= next.number) return next;
  const unknown = { dealer: null, first_bidder: 0, tie_break: false, bids: null, blind: null };
  return { ...next, ...unknown, number, takes_bids: true, blind_allowed: anyMayBidBlind(game) };
}

export function newDraft(game, coming, byPlayer) {
  const blanks = blankFigures(game, byPlayer);
  return {
    gameId: game.id,
    number: coming.number,
    step: coming.takes_bids ? "bids" : "tricks",
    seat: coming.takes_bids ? givenBy(game, blanks, coming.first_bidder) : 0,
    bids: coming.takes_bids ? blanks : null,
    blind: Array(game.seats).fill(false),
    tricks: [...blanks],
    rulings: [],
    penalties: [],
    seenBids: null,
    ownBids: false,
  };
}

/** A draft of a round that exists already: a recorded one to correct, or one that was refused. */
export function draftOf(game, round) {
  return structuredClone({
    gameId: game.id,
    number: round.number,
    step: round.bids ? "bids" : "tricks",
    seat: 0,
    bids: round.bids ?? null,
    blind: round.blind ?? Array(game.seats).fill(false),
    tricks: round.tricks,
    rulings: round.rulings ?? [],
    penalties: round.penalties ?? [],
    seenBids: game.next_round?.bids ?? null,
    ownBids: true,
  });
}

export function roundOf({ number, bids, blind, tricks, rulings, penalties }) {
  return { number, bids, blind: bids && blind, tricks, rulings, penalties };
}

/** Where the server has not said who may, the control is offered if the rules have one, and the server judges. */
export function anyMayBidBlind({ rules, sides }) {
  return sides.map(() => rules.blind_nil_bonus !== null || rules.special_bids.some((row) => row.blind));
}

export const seatsAsked = (figures) => [...figures.keys()].filter((seat) => figures[seat] !== null);

export const isComplete = (figures) => !figures.includes(BLANK);

export const totalOf = (figures) => figures.reduce((sum, one) => sum + (one || 0), 0);

export const isTeamFigure = (game, figures, seat) =>
  seatsOf(game, sideOf(game, seat)).some((own) => figures[own] === null);

export function setByPlayer(game, draft, byPlayer) {
  draft[draft.step] = blankFigures(game, byPlayer);
  if (draft.step === "bids") draft.blind.fill(false);
  draft.seat = 0;
}

/** Gives the chosen seat its figure, and moves on to the next that has none. */
export function enter(game, draft, value) {
  const figures = draft[draft.step];
  if (draft.step === "bids" && value === 0 && hasNil(game) && isTeamFigure(game, figures, draft.seat)) {
    // A nil belongs to one player, so this team now bids by seat.
    for (const seat of seatsOf(game, draft.seat)) figures[seat] = BLANK;
    return;
  }
  figures[draft.seat] = value;
  const clockwise = [...figures.keys()].map((step) => (draft.seat + step) % figures.length);
  draft.seat = clockwise.find((seat) => figures[seat] === BLANK) ?? draft.seat;
}

/** Tricks are asked for as the bids were given: by team, or by player. */
export function toTricks(draft) {
  if (!sameFigures(seatsAsked(draft.bids), seatsAsked(draft.tricks))) {
    draft.tricks = draft.bids.map((bid) => (bid === null ? null : BLANK));
  }
  Object.assign(draft, { step: "tricks", seat: 0 });
}

export function takeBids(draft, { bids, blind }) {
  Object.assign(draft, { bids: [...bids], blind: [...blind], ownBids: false });
  toTricks(draft);
}

function blankFigures(game, byPlayer) {
  return Array.from({ length: game.seats }, (_, seat) => (byPlayer || seat < game.sides.length ? BLANK : null));
}

function givenBy(game, figures, seat) {
  return figures[seat] === null ? sideOf(game, seat) : seat;
}
