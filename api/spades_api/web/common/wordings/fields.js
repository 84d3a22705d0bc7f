// What is wrong with one field of a form.

import { named } from "../words.js";
import { listed, say } from "./phrases.js";

/** @type {Record<string, (error: Schema["FieldError"]) => string | undefined>} */
export const FIELDS = {
  required: () => "Fill this in.",
  null_not_allowed: () => "Fill this in.",
  unknown_field: () => "This page sent something that the server doesn't take. Reload it, and try again.",
  wrong_type: ({ expected_type }) =>
    expected_type === "integer" ? "Give a whole number." : "That is not the right kind of value.",
  too_small: ({ least }) => say`Give ${least} or more.`,
  too_large: ({ most }) => say`Give ${most} or less.`,
  blank: () => "Fill this in.",
  too_long: ({ most }) => say`Use at most ${most} characters.`,
  control_character: () => "Tabs and line breaks are not allowed.",
  too_few_items: ({ least }) => say`Give at least ${least}.`,
  too_many_items: ({ most }) => say`Give at most ${most}.`,
  not_a_choice: ({ choices }) =>
    say`Choose ${listed(
      choices?.filter(Boolean).map((one) => `“${named(one)}”`),
      "or",
    )}.`,
  repeated: () => "Give each one only once.",
  not_odd: () => "Give an odd number, so that one side wins most of the games.",
  bad_day: () => "Give a day between the years 1900 and 2200.",
  days_reversed: () => "The last day can't be before the first.",
  bad_local_time: () => "Give a date and time between the years 1900 and 2200.",
  bad_time: () => "Give a date and time between the years 1900 and 2200.",
  not_https: () => "Give a whole address that starts with https://, with no spaces, accents or password.",
  bad_time_zone: () => "Give a time zone by its name, such as America/Chicago.",
};

/**
 * Undefined for a code that this page doesn't know.
 *
 * @param {Schema["FieldError"]} error
 * @param {string | undefined} label
 */
export function fieldSentence(error, label) {
  const { code = "" } = error;
  const sentence = Object.hasOwn(FIELDS, code) ? FIELDS[code](error) : undefined;
  // No form has a label for a field that doesn't exist.
  return code === "unknown_field" ? sentence : (say`${label}: ${sentence}` ?? sentence);
}
