// Getting one round onto the sheet. The server counts a round's number once, so any step here can be repeated.

import { asProblem } from "../common/api.js";
import { agrees, isSame } from "./rounds.js";

/** @import { Api } from "../common/api.js" */
/** @import { Delivery, Unsent } from "./types.js" */

const PATIENCE = { timeout: 6000 };

/**
 * @param {Api} api
 * @param {Unsent} unsent
 * @returns {Promise<Delivery>}
 */
export async function deliver(api, unsent) {
  try {
    return await (unsent.corrects ? reconcile(api, unsent) : record(api, unsent));
  } catch (thrown) {
    const problem = asProblem(thrown);
    // A link that has expired comes back to life if a correction reopens its tournament.
    const mayPass = problem.retryable || problem.status === 401 || problem.code === "version_differs";
    return mayPass ? { stalled: true } : { problem: problem.facts };
  }
}

/** @type {(api: Api, unsent: Unsent) => Promise<Delivery>} */
async function record(api, unsent) {
  const { gameId, version, round } = unsent;
  // The pad names each seat's player, so a nil can count for whoever bid it.
  const body = { ...round, seats_known: true };
  try {
    return { game: await api.post(`/v1/games/${gameId}/rounds`, body, PATIENCE) };
  } catch (thrown) {
    const { code, status, facts: problem } = asProblem(thrown);
    if (status !== 409) throw thrown;
    if (code === "round_differs") return reconcile(api, unsent);
    const game = await api.get(`/v1/games/${gameId}`, PATIENCE);
    // The version tells a round entered again after an undo from a late copy of the one that was undone.
    if (code === "round_taken_back" && game.version === version) {
      return { game: await api.post(`/v1/games/${gameId}/rounds`, body, { ...PATIENCE, version }) };
    }
    if (game.status !== "finished" || game.ended_by !== "time") return { game, problem };
    await api.post(`/v1/games/${gameId}/held-rounds`, body, PATIENCE);
    return { game, held: true };
  }
}

/**
 * For a round whose number is on the sheet already.
 *
 * @type {(api: Api, unsent: Unsent) => Promise<Delivery>}
 */
async function reconcile(api, { gameId, round, replaces }) {
  const game = await api.get(`/v1/games/${gameId}`, PATIENCE);
  const recorded = game.rounds[round.number - 1];
  if (!recorded) return { game, problem: { status: 409, code: "round_taken_back" } };
  if (replaces?.some((earlier) => isSame(game, earlier, recorded))) {
    const options = { ...PATIENCE, version: game.version };
    return { game: await api.put(`/v1/games/${gameId}/rounds/${round.number}`, round, options) };
  }
  return agrees(game, round, recorded) ? { game } : { game, problem: { status: 409, code: "round_differs" } };
}
