// Table points given or taken away by hand, in a league or in a stage.

import { el } from "../../common/dom.js";
import { signed } from "../../common/words.js";
import { button, question } from "./actions.js";
import { numberField, optionsOf, selectField, textField, textOf } from "./forms.js";
import { card, item, list } from "./layout.js";

/** @import { Desk } from "../desk.js" */

const LONGEST_REASON = 500;

/**
 * `rows` are the table's, and `whose` gives a row's id. `add` and `remove` make the requests.
 *
 * @template {{ id: number, points: number, reason: string }} Adjustment
 * @param {Desk} desk
 * @param {Adjustment[]} adjustments
 * @param {{ id: number, name: string }[]} rows
 * @param {object} requests
 * @param {(adjustment: Adjustment) => number | null} requests.whose
 * @param {(id: number, figures: { points: number, reason: string }) => unknown} requests.add
 * @param {(adjustment: Adjustment) => unknown} requests.remove
 */
export function adjustmentsCard(desk, adjustments, rows, { whose, add, remove }) {
  const names = /** @type {Map<number | null, string>} */ (new Map(rows.map(({ id, name }) => [id, name])));
  const askToAdd = () =>
    question(desk, {
      title: "Adjust points",
      body: [
        selectField("Who", "who", optionsOf(rows, "Choose…"), "", { required: true }),
        numberField("Points", "points", {
          required: true,
          hint: "Table points, not game scores. A minus takes them away.",
        }),
        textField("Reason", "reason", { maxlength: LONGEST_REASON }),
      ],
      action: (given) =>
        add(Number(given.get("who")), { points: Number(given.get("points")), reason: textOf(given, "reason") }),
      done: "Points adjusted.",
    });
  /** @param {Adjustment} adjustment */
  function row(adjustment) {
    const title = `${names.get(whose(adjustment))}: ${signed(adjustment.points)}`;
    const askToRemove = () =>
      question(desk, {
        title: "Remove this adjustment?",
        body: title,
        confirm: "Remove",
        danger: true,
        action: () => remove(adjustment),
      });
    return item(adjustment.id, {
      title,
      detail: adjustment.reason,
      actions: button("Remove", askToRemove, { about: title, class: "small quiet" }),
    });
  }
  const shown = adjustments.filter((adjustment) => names.has(whose(adjustment)));
  return card(
    "Adjustments",
    rows.length > 0 && button("Adjust points", askToAdd, { class: "small" }),
    shown.length
      ? list(shown.map(row))
      : el("p", { class: "muted" }, "None. Use one for a bonus, or for a penalty such as turning up late."),
  );
}
