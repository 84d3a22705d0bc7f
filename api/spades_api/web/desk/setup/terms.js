// How long a match is and by which rules: for a whole stage, or for just its final, its losers' bracket or one round.

import { el } from "../../common/dom.js";
import { named } from "../../common/words.js";
import { button } from "../parts/actions.js";
import { checkbox, columns, numberField, numberOrNull, selectField } from "../parts/forms.js";
import { askRules } from "../rules/editor.js";
import { differences } from "../rules/presets.js";

/** @import { Desk } from "../desk.js" */
/** @import { Option } from "../parts/forms.js" */

/** @typedef {Record<string, unknown>} RuleChanges */

/**
 * @typedef {{
 *   stage_round?: number | null, rules?: RuleChanges | null, best_of?: number | null,
 *   total_points_games?: number | null, time_limit_minutes?: number | null, no_clock?: boolean,
 *   outside_losers_bracket?: boolean
 * }} Terms
 */

const LENGTHS = [
  ...[1, 3, 5, 7].map((games) => ({ best_of: games })),
  ...[2, 3, 4].map((games) => ({ total_points_games: games })),
];

/** @param {Terms} terms */
export function lengthInWords({ best_of: bestOf, total_points_games: summed }) {
  if (bestOf && bestOf > 1) return `Best of ${bestOf}`;
  return summed && summed > 1 ? `Total points of ${summed} games` : null;
}

/**
 * Changes that name a preset start afresh.
 *
 * @type {(rules: RuleChanges, changes: Terms["rules"]) => RuleChanges}
 */
export const layered = (rules, changes) => (changes?.preset ? changes : { ...rules, ...changes });

/**
 * @param {Desk} desk
 * @param {Terms} terms
 * @param {(changes: Terms) => void} edit
 * @param {object} setting
 * @param {Schema["Mode"]} setting.mode
 * @param {RuleChanges} setting.rules Those that these terms change.
 * @param {boolean} [setting.inherits] A part of a stage takes what it leaves blank from the rest.
 */
export function termsFields(desk, terms, edit, { mode, rules, inherits = false }) {
  const length = lengthOption(terms.best_of || terms.total_points_games || inherits ? terms : { best_of: 1 });
  const usual = LENGTHS.filter((one) => mode !== "solo" || !("best_of" in one) || one.best_of === 1);
  const offered = new Map([...(inherits ? [{}] : []), ...usual].map(lengthOption)).set(...length);

  /** @param {string} chosen */
  function setLength(chosen) {
    const [name, games] = chosen.split(":");
    edit({ best_of: null, total_points_games: null, ...(name && { [name]: Number(games) }) });
  }

  async function changeRules() {
    const chosen = await askRules(desk, "Rules for these matches", layered(rules, terms.rules), { mode });
    if (chosen) edit({ rules: rules.preset ? chosen : differences(chosen, rules) });
  }

  return [
    columns(
      selectField("A match is", "length", [...offered], length[0], {
        onchange: ({ currentTarget }) => setLength(currentTarget.value),
      }),
      numberField("Minutes a game", "time_limit_minutes", {
        min: 1,
        value: terms.time_limit_minutes,
        disabled: Boolean(terms.no_clock),
        placeholder: inherits && !terms.no_clock ? "As in the rest" : "No clock",
        oninput: ({ currentTarget }) => edit({ time_limit_minutes: numberOrNull(currentTarget.value) }),
      }),
      inherits &&
        checkbox("No clock", "no_clock", terms.no_clock, {
          hint: "Even if the rest of the stage has one.",
          onchange: ({ currentTarget }) => edit({ no_clock: currentTarget.checked, time_limit_minutes: null }),
        }),
    ),
    el(
      "p",
      { class: "row" },
      button("Use other rules", changeRules, { class: "small" }),
      el(
        "span",
        { class: "hint" },
        changedRules(terms.rules) ? `Differs in: ${changedRules(terms.rules)}.` : "No changes.",
      ),
    ),
  ];
}

/** @param {Terms["rules"]} changes */
export const changedRules = (changes) =>
  Object.keys(changes ?? {})
    .map(named)
    .join(", ");

/**
 * @param {Terms} terms
 * @returns {Option}
 */
function lengthOption(terms) {
  const name = terms.best_of ? "best_of" : "total_points_games";
  return terms[name]
    ? [`${name}:${terms[name]}`, lengthInWords(terms) ?? "One game"]
    : ["", "As in the rest of the stage"];
}
