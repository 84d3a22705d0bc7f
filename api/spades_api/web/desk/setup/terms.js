// How long a match is and by which rules: for a whole stage, or for just its final, its losers' bracket or one round.

import { el } from "../../common/dom.js";
import { button } from "../parts/actions.js";
import { columns, numberField, numberOrNull, selectField } from "../parts/forms.js";
import { askRules } from "../rules/editor.js";
import { differences } from "../rules/presets.js";
import { named } from "../../common/words.js";

const LENGTHS = [
  ["best_of:1", "One game"],
  ...[3, 5, 7].map((games) => [`best_of:${games}`, `Best of ${games}`]),
  ...[2, 3, 4].map((games) => [`total_points_games:${games}`, `Total points of ${games} games`]),
];

export function lengthInWords({ best_of: bestOf, total_points_games: summed }) {
  return bestOf > 1 ? `Best of ${bestOf}` : summed > 1 ? `Total points of ${summed} games` : null;
}

/** Changes that name a preset start afresh. */
export const layered = (rules, changes) => (changes?.preset ? changes : { ...rules, ...changes });

/** Edits `terms` in place. `rules` are those that it inherits. A part of a stage `inherits` from the rest. */
export function termsFields(terms, { mode, rules, redraw, inherits = false }) {
  const key = ["best_of", "total_points_games"].find((name) => terms[name]);
  const length = key ? `${key}:${terms[key]}` : inherits ? "" : "best_of:1";
  const offered = LENGTHS.filter(([value]) => mode !== "solo" || !/^best_of:[^1]/.test(value));
  if (length && !offered.some(([value]) => value === length))
    offered.push([length, lengthInWords(terms) ?? "One game"]);

  function setLength({ target }) {
    const [name, games] = target.value.split(":");
    Object.assign(terms, { best_of: null, total_points_games: null }, name && { [name]: Number(games) });
  }

  async function changeRules() {
    const chosen = await askRules("Rules for these matches", layered(rules, terms.rules));
    if (chosen) terms.rules = rules.preset ? chosen : differences(chosen, rules);
    redraw();
  }

  const changed = Object.keys(terms.rules ?? {}).map(named);
  return [
    columns(
      selectField(
        "A match is",
        "length",
        [...(inherits ? [["", "As in the rest of the stage"]] : []), ...offered],
        length,
        { onchange: setLength },
      ),
      numberField("Minutes a game", "time_limit_minutes", {
        min: 1,
        value: terms.time_limit_minutes,
        placeholder: inherits ? "As in the rest" : "No clock",
        oninput: ({ target }) => {
          terms.time_limit_minutes = numberOrNull(target.value);
        },
      }),
    ),
    el(
      "p",
      { class: "row" },
      button("Use other rules", changeRules, { class: "small" }),
      el("span", { class: "hint" }, changed.length ? `Differs in: ${changed.join(", ")}.` : "No changes."),
    ),
  ];
}
