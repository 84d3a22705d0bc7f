// A paper result: the final scores, who forfeited, and who won. Any one of them is enough.

import { el } from "../../common/dom.js";
import { mount, Store } from "../../common/store.js";
import { checkbox, numberField, numberOrNull, selectField, textOf, textsOf } from "../parts/forms.js";

/** @import { Option } from "../parts/forms.js" */

/**
 * A part of a dialog.
 *
 * @param {{ name: string | null, score?: number | null, called?: string }[]} sides `name` labels the score. `called`
 *   is what the side is called as a winner, if not that.
 * @param {object} [options]
 * @param {number[] | null} [options.forfeited]
 * @param {number | null} [options.winner] One that was named, and not just ahead.
 * @param {boolean} [options.optional] Whether it may all be left blank.
 * @param {(index: number) => Child} [options.lead] More controls, before a side's score.
 */
export function resultFields(sides, { forfeited, winner, lead, optional } = {}) {
  const store = new Store({
    scores: sides.map(({ score }) => String(score ?? "")),
    forfeits: sides.map((_, index) => Boolean(forfeited?.includes(index))),
    won: String(winner ?? ""),
  });

  /** @type {<Value>(values: Value[], index: number, value: Value) => Value[]} */
  const replaced = (values, index, value) => values.map((old, at) => (at === index ? value : old));

  /** @type {(name: string | null, index: number) => Child} */
  function figures(name, index) {
    const { scores, forfeits, won } = store.state;
    return [
      numberField(name, "score", {
        value: scores[index],
        required: !forfeits[index] && (scores.some(Boolean) || !(optional || won || forfeits.includes(true))),
        oninput: ({ currentTarget }) => store.change({ scores: replaced(scores, index, currentTarget.value) }),
      }),
      checkbox("Forfeit", "forfeited", forfeits[index], {
        value: index,
        "aria-label": `Forfeit: ${name}`,
        onchange: ({ currentTarget }) => store.change({ forfeits: replaced(forfeits, index, currentTarget.checked) }),
      }),
    ];
  }

  const winners = sides.map(({ name, called }, index) => /** @type {Option} */ ([index, called ?? name]));
  return el(
    "div",
    { class: "stack tight" },
    sides.map(({ name }, index) =>
      el(
        "div",
        { class: "result-side" },
        lead?.(index),
        mount(el("div", { class: "result-figures" }), store, () => figures(name, index)),
      ),
    ),
    mount(el("div"), store, ({ won }) =>
      selectField("Who won", "winner", [["", "Go by the scores and forfeits"], ...winners], won, {
        hint: "Choose only if the scores are level or unknown, or the side that was ahead lost.",
        onchange: ({ currentTarget }) => store.change({ won: currentTarget.value }),
      }),
    ),
  );
}

/**
 * @param {FormData} given
 * @returns {Schema["NewResult"]}
 */
export function resultIn(given) {
  const scores = textsOf(given, "score");
  const winner = textOf(given, "winner");
  return {
    ...(scores.some(Boolean) && { final_scores: scores.map(numberOrNull) }),
    ...(given.has("forfeited") && { forfeited: textsOf(given, "forfeited").map(Number) }),
    ...(winner && { winner: Number(winner) }),
  };
}
