// A paper result: each side's final score, or who forfeited.

import { el } from "../../common/dom.js";
import { checkbox, numberField } from "../parts/forms.js";

/** `sides` have a `name`, and may have a `score`. `lead(index)` puts more controls before a side's score. */
export function resultFields(sides, { forfeited = [], lead } = {}) {
  const row = ({ name, score }, index) =>
    el(
      "div",
      { class: "result-side" },
      lead?.(index),
      numberField(name, "score", { value: score, required: true }),
      checkbox("Forfeit", "forfeited", forfeited.includes(index), { value: index, "aria-label": `Forfeit: ${name}` }),
    );
  const fields = el("div", { class: "stack tight", onchange: lockScores }, sides.map(row));

  function lockScores() {
    const forfeit = Boolean(fields.querySelector("[name=forfeited]:checked"));
    for (const score of fields.querySelectorAll("[name=score]")) score.disabled = forfeit;
  }

  lockScores();
  return fields;
}

export function resultIn(given) {
  return given.has("forfeited")
    ? { forfeited: given.getAll("forfeited").map(Number) }
    : { final_scores: given.getAll("score").map(Number) };
}
