// Table points given or taken away by hand, in a league or in a stage.

import { el } from "../../common/dom.js";
import { signed } from "../../common/words.js";
import { button, question } from "./actions.js";
import { numberField, optionsOf, selectField, textField } from "./forms.js";
import { card, item, list } from "./layout.js";

const LONGEST_REASON = 500;

/** `rows` are the table's. `whose(adjustment)` is a row's id, `add(id, figures)` and `remove(adjustment)` make the requests. */
export function adjustmentsCard(adjustments, rows, { whose, add, remove }) {
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  const askToAdd = () =>
    question({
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
        add(Number(given.get("who")), { points: Number(given.get("points")), reason: given.get("reason") }),
      done: "Points adjusted.",
    });
  function row(adjustment) {
    const title = `${names.get(whose(adjustment))}: ${signed(adjustment.points)}`;
    const askToRemove = () =>
      question({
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
