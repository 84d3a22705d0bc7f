// The presets, each told apart by its main figures.

import { api } from "../client.js";
import { choices } from "../parts/forms.js";
import { named } from "../../common/words.js";

export const loadPresets = () => api.all("/v1/presets", { limit: null });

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

export function presetChoices(legend, presets, chosen, onchoose) {
  const options = presets.map(({ name, rules }) => ({ value: name, label: named(name), hint: `${inBrief(rules)}.` }));
  return choices(legend, "preset", options, chosen, onchoose);
}

/** The options in which `rules` differ from `base`. */
export function differences(rules, base) {
  return Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name])),
  );
}
