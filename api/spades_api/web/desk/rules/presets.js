// The presets, each told apart by its main figures.

import { named } from "../../common/words.js";
import { changesBetween } from "../parts/editing.js";
import { choices } from "../parts/forms.js";

/** @import { Desk } from "../desk.js" */

/** @param {Desk} desk */
export const loadPresets = async (desk) => (await desk.constant("/v1/presets")).items;

/** @param {Schema["Rules"]} rules */
export function inBrief(rules) {
  return [
    rules.target_score ? `Game to ${rules.target_score}` : `${rules.max_rounds} rounds`,
    rules.bag_limit ? `${rules.bag_limit} bags cost ${rules.bag_penalty}` : "no bag penalty",
    rules.nil_bonus === null ? "no nil" : `nil ${rules.nil_bonus}`,
    rules.blind_nil_bonus && `blind nil ${rules.blind_nil_bonus}`,
    rules.min_bid && `lowest bid ${rules.min_bid}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {string} legend
 * @param {Schema["Preset"][]} presets
 * @param {string | undefined} chosen
 * @param {(name: string) => unknown} onchoose
 */
export function presetChoices(legend, presets, chosen, onchoose) {
  const options = presets.map(({ name, rules }) => ({ value: name, label: named(name), hint: `${inBrief(rules)}.` }));
  return choices(legend, "preset", options, chosen, onchoose);
}

/**
 * The options in which `rules` differ from `base`.
 *
 * @param {Record<string, unknown>} rules
 * @param {Record<string, unknown>} base
 */
export function differences(rules, base) {
  return changesBetween(base, rules);
}
