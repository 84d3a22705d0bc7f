// What this device knows of its owner: their entry in each tournament, and the private links that it has opened.

/** @import { Stored } from "../common/storage.js" */

import { stored } from "../common/storage.js";

/** @type {(tournamentId: number) => Stored<{ id: number, name: string }>} */
export const myEntry = (tournamentId) => stored(`my-entry.${tournamentId}`, "localStorage");

/** @type {(entryId: number) => Stored<string>} */
export const privateToken = (entryId) => stored(`entry-token.${entryId}`, "localStorage");
