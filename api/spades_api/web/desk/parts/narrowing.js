// Narrowing the standings to some days, or to those who have played enough.

import { refusal } from "../../common/problems.js";
import { plural } from "../../common/words.js";
import { columns, numberField, textField, textOf } from "./forms.js";

/** @import { Filters } from "../address.js" */

/** @typedef {{ from?: string, to?: string, min_games?: number }} Narrowing */

const DAY = { type: "date", required: false, min: "1900-01-01", max: "2199-12-31" };

/** @type {(given: Filters) => Narrowing} */
export const narrowingOf = ({ from, to, min_games }) => ({
  from: from || undefined,
  to: to || undefined,
  min_games: Number(min_games) || undefined,
});

/** @param {Narrowing} narrowing */
export const narrowingFields = ({ from, to, min_games }) =>
  columns(
    textField("From", "from", { ...DAY, value: from ?? "" }),
    textField("To", "to", { ...DAY, value: to ?? "" }),
    numberField("Fewest games", "min_games", { min: 0, max: 1_000_000, value: min_games ?? "" }),
  );

/** @param {FormData} given */
export function narrowingIn(given) {
  const [from, to, min_games] = ["from", "to", "min_games"].map((name) => textOf(given, name));
  if (from && to && to < from) throw refusal("The last day can't be before the first.");
  return { from, to, min_games };
}

/**
 * Such as "from 2027-03-01, at least 5 games". It is empty if nothing is narrowed.
 *
 * @param {Narrowing} narrowing
 */
export const narrowingInWords = ({ from, to, min_games }) =>
  [from && `from ${from}`, to && `to ${to}`, min_games && `at least ${plural(min_games, "game")}`]
    .filter(Boolean)
    .join(", ");
