// Which match a slip is for, by its code or by its table's number.

import { refusal } from "../../common/problems.js";

/** @import { Desk } from "../desk.js" */

/**
 * A code proves who sat where, and a table's number does not. So that comes with any `doubt` about the sides, and
 * with the table's `previous` match, whose slip this may be.
 *
 * @typedef {{ match: Schema["Match"], doubt?: string, previous?: Schema["Match"] | null }} Found
 */

const CHECK_THE_NAMES = "Check the slip's names and their order, or close this and type its code.";

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {string} typed A scanner types the whole address of the slip's QR code.
 * @returns {Promise<Found>}
 */
export async function lookUp(desk, tournament, typed) {
  const code = typed.replace(/^.*[?&]code=/, "");
  if (!/^\d{1,4}$/.test(code))
    return { match: await desk.api.get(`/v1/tournaments/${tournament.id}/slip`, { query: { code } }) };
  const number = Number(code);
  if (!number || number > (tournament.tables ?? 0)) throw refusal(`There is no table ${number}.`);
  const table = await desk.api.get(`/v1/tournaments/${tournament.id}/tables/${number}`);
  const match = table.match ?? table.last_match;
  if (!match) throw refusal(`Table ${number} has had no match. Type the slip's code.`);
  const previous = table.match && table.last_match;
  const why = table.reseated
    ? `Table ${number} was re-seated. It had ${table.reseated.was.join(" v ")}.`
    : await rearranged(desk, tournament, match, !previous);
  return { match, previous, ...(why && { doubt: `${why} ${CHECK_THE_NAMES}` }) };
}

/**
 * Sides that change ends, and a stage that is drawn again, leave no word at the table. They are in the log.
 *
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {Schema["Match"]} match
 * @param {boolean} isFirstAtTable
 */
async function rearranged({ api }, tournament, match, isFirstAtTable) {
  const log = /** @type {const} */ (`/v1/leagues/${tournament.league_id}/events`);
  const [changes, resets] = await Promise.all([
    api.all(log, { kind: "match.changed", subject_id: match.id }),
    isFirstAtTable ? api.all(log, { kind: "stage.reset", subject_id: match.stage_id }) : [],
  ]);
  const swapped = changes.some(
    ({ before, after }) =>
      before?.sides?.every(Boolean) && JSON.stringify(before.sides) !== JSON.stringify(after?.sides),
  );
  if (swapped) return "This match's sides have been changed.";
  return resets.length ? "This stage has been drawn more than once." : null;
}
