// A league's table, or a stage's. The server draws it, as it does for the live pages.

import { parsed } from "../../common/fragments.js";
import { lowered } from "../../common/words.js";

/** @import { Desk } from "../desk.js" */

/**
 * Read it with the screen's other facts, and call what it gives in the view:
 *
 *     const table = await standingsTable(desk, `/v1/stages/${stage.id}/standings`);
 *     return () => groups.map((group) => table(group));
 *
 * @param {Desk} desk
 * @param {string} path The API's path for a league's standings, or a stage's.
 * @param {Query} [query] For a league, the API's own filters. `limit` is the most rows to show.
 * @returns {Promise<(group?: number | null) => Child>}
 */
export async function standingsTable(desk, path, query) {
  const tables = parsed(await desk.api.send("GET", path.replace("/v1/", "/fragments/"), undefined, { query }));
  return (group) => tables.querySelector(`${group ? `[data-group="${group}"]` : "div"} > table`)?.cloneNode(true);
}

/** @param {string[]} tieBreaks */
export const rankedBy = (tieBreaks) => `Ranked by ${tieBreaks.map(lowered).join(", then ")}.`;
