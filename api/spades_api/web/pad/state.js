// Every change to the scorepad's state, as a pure function.
//
// A round that has been typed is a draft, then unsent, then on the sheet. It leaves the state only when the sheet
// bears it out, or when the scorer gives it up.

import { draftOf, hasAny, wasPlayed, withBids } from "./draft.js";
import { draftInHand, gameIdOf, gameOf, reaches, unsentOf } from "./reading.js";
import { agrees, alike, roundOf } from "./rounds.js";

/** @import { Delivery, Draft, Game, Round, State, Unsent, Work } from "./types.js" */

/** @type {(kept?: Partial<State>) => State} */
export const initial = (kept = {}) => ({
  link: null,
  place: null,
  latest: null,
  chosenId: null,
  lostId: null,
  seating: null,
  dealer: null,
  publicId: null,
  otherTokens: [],
  outbox: [],
  drafts: [],
  correction: null,
  byPlayer: null,
  offline: false,
  stalled: false,
  unstored: false,
  busy: false,
  refusal: null,
  failure: null,
  word: null,
  ...kept,
});

/**
 * The game as the server now has it.
 *
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
export function gameSeen(state, game) {
  if (game.id !== gameIdOf(state)) return state;
  const known = gameOf(state);
  // A game that has been put right gives way to the next match, as any other does.
  const justEnded = known && known.status !== game.status && game.status === "finished";
  const isSettled = (/** @type {Unsent} */ { gameId, round, replaces }) => {
    const recorded = gameId === game.id && !replaces && game.rounds[round.number - 1];
    return recorded && agrees(game, round, recorded);
  };
  const overtaken = state.drafts.filter((draft) => isBorneOut(game, draft));
  const told = overtaken.find((draft) => hasAny(draft.bids) || hasAny(draft.tricks));
  return {
    ...state,
    latest: game,
    lostId: null,
    chosenId: justEnded ? null : state.chosenId,
    outbox: state.outbox.filter((unsent) => !isSettled(unsent)),
    drafts: state.drafts
      .filter((draft) => !overtaken.includes(draft) && !isAbandoned(state, game, draft))
      .map((draft) => withPostedBids(game, draft)),
    failure: told ? null : state.failure,
    word: told
      ? { text: `Round ${told.number} has been entered on another phone. Check it below.`, tone: "warning" }
      : state.word,
  };
}

/**
 * The answer to a change may cross with a poll's, either way round. The newer game must win.
 *
 * @type {(state: State, game: Game) => State}
 */
export const gameAnswered = (state, game) =>
  game.version < (gameOf(state)?.version ?? 0) ? state : gameSeen(state, game);

/** @type {(game: Game, draft: Draft) => boolean} */
function isBorneOut(game, draft) {
  const recorded = draft.gameId === game.id && !draft.replaces && game.rounds[draft.number - 1];
  return Boolean(recorded && agrees(game, draft, recorded));
}

/**
 * Bids for a round that was never played.
 *
 * @type {(state: State, game: Game, draft: Draft) => boolean}
 */
function isAbandoned(state, game, draft) {
  if (wasPlayed(draft)) return false;
  return draft.gameId === game.id
    ? !game.next_round && draft.number > game.rounds.length
    : !reaches(state, draft.gameId);
}

/**
 * Another phone's bids are taken up, unless this one has bids of its own.
 *
 * @type {(game: Game, draft: Draft) => Draft}
 */
function withPostedBids({ id, next_round: next }, draft) {
  if (draft.gameId !== id || draft.number !== next?.number || alike(next.bids, draft.seenBids)) return draft;
  const isOwn = draft.ownBids || (draft.step === "bids" && hasAny(draft.bids)) || hasAny(draft.tricks);
  return { ...(next.bids && !isOwn ? withBids(draft, next) : draft), seenBids: next.bids };
}

/** @type {(drafts: Draft[], draft: Pick<Draft, "gameId" | "number">) => Draft[]} */
const others = (drafts, { gameId, number }) => drafts.filter((one) => one.gameId !== gameId || one.number !== number);

/**
 * Changes the round on the keypad, if it is still the one that was `shown`.
 *
 * @param {State} state
 * @param {Draft} shown
 * @param {(draft: Draft) => Draft} change
 * @returns {State}
 */
export function edited(state, shown, change) {
  const draft = draftInHand(state);
  if (draft?.gameId !== shown.gameId || draft.number !== shown.number) return state;
  if (draft === state.correction) return { ...state, failure: null, correction: change(draft) };
  return { ...state, failure: null, drafts: [...others(state.drafts, draft), change(draft)] };
}

/**
 * Moves the round on the keypad to the outbox.
 *
 * @param {State} state
 * @param {Draft} shown
 * @param {string} id A new one, so that the answer to an earlier form of the round can't be taken for this one's.
 * @returns {State}
 */
export function saved(state, shown, id) {
  const [game, draft] = [gameOf(state), draftInHand(state)];
  if (!game || !draft || !alike(roundOf(draft), roundOf(shown))) return state;
  const { replaces, corrects } = draft;
  const unsent = { id, gameId: game.id, version: game.version, round: roundOf(draft), replaces, corrects };
  const isReplaced = (/** @type {Unsent} */ one) =>
    one.gameId === game.id && replaces?.some((round) => alike(round, roundOf(one.round)));
  const rest = draft === state.correction ? { correction: null } : { drafts: others(state.drafts, draft) };
  return { ...state, ...rest, failure: null, outbox: [...state.outbox.filter((one) => !isReplaced(one)), unsent] };
}

/**
 * Opens a round, sent or not, for correction. An unsent one keeps its place until the correction is saved.
 * A round that has a draft is settled there first.
 *
 * @param {State} state
 * @param {number} number
 * @returns {State}
 */
export function correcting(state, number) {
  const game = gameOf(state);
  if (state.drafts.some((draft) => draft.gameId === game?.id && draft.number === number)) return state;
  const recorded = game?.rounds[number - 1];
  const earlier =
    unsentOf(state).find(({ round }) => round.number === number) ?? (recorded && { round: recorded, corrects: true });
  return game && earlier ? { ...state, failure: null, correction: draftOf(game, earlier) } : state;
}

/**
 * Puts the last unsent round back on the keypad. Any that was being typed waits its turn.
 *
 * @param {State} state
 * @returns {State}
 */
export function takenBack(state) {
  const [game, last] = [gameOf(state), unsentOf(state).at(-1)];
  if (!game || !last || state.correction) return state;
  const draft = draftOf(game, last);
  if (others(state.drafts, draft).length < state.drafts.length) return state;
  return { ...discarded(state, last), failure: null, drafts: [...others(state.drafts, draft), draft] };
}

/** @type {(state: State, draft: Pick<Draft, "gameId" | "number">) => State} */
export const draftDiscarded = (state, draft) => ({ ...state, failure: null, drafts: others(state.drafts, draft) });

/** @type {(state: State, unsent: Unsent) => State} */
export const discarded = (state, { id }) => ({ ...state, outbox: state.outbox.filter((one) => one.id !== id) });

/** @type {(state: State, unsent: Unsent, changes: Partial<Unsent>) => State} */
const amended = (state, { id }, changes) => ({
  ...state,
  outbox: state.outbox.map((one) => (one.id === id ? { ...one, ...changes } : one)),
});

/**
 * Sends a refused round again, knowing how the game stands. It may be meant to take the place of a `recorded` one.
 *
 * @param {State} state
 * @param {Unsent} unsent
 * @param {Round} [recorded]
 */
export function insisted(state, unsent, recorded) {
  const replaces = recorded ? [...(unsent.replaces ?? []), roundOf(recorded)] : unsent.replaces;
  const version = gameOf(state)?.version ?? unsent.version;
  return amended(state, unsent, { problem: null, version, replaces, corrects: Boolean(recorded) });
}

/**
 * @param {State} before
 * @param {Unsent} unsent
 * @param {Delivery} delivery
 * @returns {State}
 */
export function delivered(before, unsent, { game, problem, held, stalled = false }) {
  const state = { ...(game ? gameAnswered(before, game) : before), stalled };
  // After a gap, the keypad asks for the missing round, and this one follows it.
  if (stalled || (problem?.code === "round_gap" && game?.next_round)) return state;
  if (problem || held) return amended(state, unsent, { problem, held });
  const text = `Round ${unsent.round.number} is corrected.`;
  return { ...discarded(state, unsent), word: unsent.corrects ? { text, tone: "good" } : state.word };
}

/**
 * Takes over what was typed for this link's games under another link, such as an earlier card for the table.
 *
 * @param {State} state
 * @param {Work} work
 * @returns {{ state: State, left: Work }}
 */
export function adopted(state, { outbox, drafts, correction }) {
  const isOurs = (/** @type {{ gameId: number }} */ { gameId }) => reaches(state, gameId);
  const rounds = outbox.filter((one) => isOurs(one) && !state.outbox.some(({ id }) => id === one.id));
  const begun = drafts.filter((one) => isOurs(one) && others(state.drafts, one).length === state.drafts.length);
  const takesCorrection = correction && isOurs(correction) && !state.correction;
  return {
    state: {
      ...state,
      outbox: [...state.outbox, ...rounds.map((one) => ({ ...one, problem: null }))],
      drafts: [...state.drafts, ...begun],
      correction: takesCorrection ? correction : state.correction,
    },
    left: {
      outbox: outbox.filter((one) => !isOurs(one)),
      drafts: drafts.filter((one) => !begun.includes(one)),
      correction: takesCorrection ? null : correction,
    },
  };
}
