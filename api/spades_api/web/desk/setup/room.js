// The tables and the door.

import { question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { numberField, numberOrNull, textOf } from "../parts/forms.js";

/** @import { Desk } from "../desk.js" */

export const CHECK_IN_HINT = "Those who have not checked in by the start are left out.";
export const SIGN_OFF_HINT = "A result from a table moves nobody on until the losing side, or you, agree to it.";
export const TABLES_HINT = "Matches are called to free tables, and each table gets a card. Blank: no numbered tables.";

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
export function askForTables(desk, tournament) {
  const save = editor(desk.api, `/v1/tournaments/${tournament.id}`, tournament);
  return question(desk, {
    title: "How many tables?",
    body: numberField("Tables", "tables", { min: 1, value: tournament.tables, hint: TABLES_HINT }),
    action: (given) => save({ tables: numberOrNull(textOf(given, "tables")) }),
  });
}
