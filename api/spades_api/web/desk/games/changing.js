// Sending a change to a stored game. It applies to the game as the organizer saw it, and asks before it voids others.

import { asProblem } from "../../common/api.js";
import { toast } from "../../common/dialogs.js";
import { refusal } from "../../common/problems.js";
import { figure, matchTitle, plural, versus } from "../../common/words.js";
import { question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 * @param {string} method
 * @param {string} part What follows the game's own path.
 * @param {unknown} [body]
 * @returns {Promise<Schema["Game"]>}
 */
export function send(desk, { id, version }, method, part, body) {
  return withConsent(desk, (query) => desk.api.send(method, `/v1/games/${id}${part}`, body, { query, version }));
}

/**
 * Returns a dialog's own `send`. If the game has changed since, it says how that now stands, and works the next time.
 *
 * @param {Desk} desk
 * @param {Schema["Game"]} opened
 * @returns {(method: string, part: string, body?: unknown) => Promise<unknown>}
 */
export function sender(desk, opened) {
  let seen = opened;
  return (method, part, body) =>
    send(desk, seen, method, part, body).catch(async (thrown) => {
      if (asProblem(thrown).code !== "version_differs") throw thrown;
      seen = await desk.api.get(`/v1/games/${opened.id}`);
      throw refusal(`Someone has just changed this game. ${standing(seen)} Press again if you still want your change.`);
    });
}

/** @param {Schema["Game"]} game */
function standing({ status, sides, rounds, winner, forfeited }) {
  if (status === "void") return "It is now void.";
  const scores = sides.map(
    ({ name, score }, index) => `${name} ${forfeited.includes(index) ? "forfeit" : figure(score)}`,
  );
  const after = rounds.length ? ` after ${plural(rounds.length, "round")}` : "";
  return `It now stands at ${scores.join(", ")}${after}${winner === null ? "" : `, won by ${sides[winner].name}`}.`;
}

/**
 * A question that changes a game. Afterwards it names any later matches that have other sides as a result.
 *
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 * @param {Parameters<typeof question>[1]} dialog
 */
export async function correction(desk, game, dialog) {
  if (game.match_id === null || game.status !== "finished") return question(desk, dialog);
  /** @type {Schema["Match"][]} */
  let before = [];
  /** @param {FormData} given */
  async function action(given) {
    before = await matchesAround(desk, game);
    await dialog.action(given);
  }
  if (!(await question(desk, { ...dialog, action }))) return false;
  const after = new Map((await matchesAround(desk, game)).map((match) => [match.id, match]));
  if (!after.size) return true;
  const rows = before.flatMap((old) => {
    const now = after.get(old.id);
    if (old.sides.every(({ name }, index) => !name || name === now?.sides[index]?.name)) return [];
    return `${matchTitle(old)} ${now ? `now has ${versus(now) || "nobody"}` : "is off"}. It had ${versus(old)}.`;
  });
  if (rows.length) toast([dialog.done, "Re-seated:", ...rows].filter(Boolean).join(" "), "warning");
  return true;
}

/**
 * The matches of the game's stage. They only add to what is said, so failing to read them stops nothing.
 *
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 */
async function matchesAround(desk, game) {
  try {
    const match = await desk.api.get(`/v1/matches/${Number(game.match_id)}`);
    return await desk.api.all(`/v1/stages/${match.stage_id}/matches`);
  } catch (thrown) {
    asProblem(thrown);
    return [];
  }
}
