// The dates of a round robin, in its form.

import { el } from "../../common/dom.js";
import { button } from "../parts/actions.js";
import { columns, numberField, numberOrNull, textField } from "../parts/forms.js";

/** @typedef {{ first?: string, every_days?: number | null, skip?: string[], time_zone?: string | null }} Dates */

/**
 * As the API takes it. With no first date, there is no schedule.
 *
 * @param {unknown} draft
 */
export function scheduleOf(draft) {
  const { first, every_days, skip = [], time_zone } = /** @type {Dates} */ (draft ?? {});
  if (!first) return null;
  return { first, every_days: every_days ?? 7, skip: skip.filter(Boolean), time_zone: time_zone?.trim() || undefined };
}

/**
 * @param {unknown} draft
 * @param {(dates: Dates) => void} set
 * @param {Schema["League"]} league
 */
export function scheduleFields(draft, set, league) {
  const dates = /** @type {Dates} */ (draft ?? {});
  const skip = dates.skip ?? [];
  /** @param {Dates} changes */
  const edit = (changes) => set({ ...dates, ...changes });
  /** @type {(day: string, index: number) => Child} */
  const dayOff = (day, index) =>
    textField("Day off", "skip", {
      type: "date",
      required: false,
      value: day,
      oninput: ({ currentTarget }) => edit({ skip: skip.map((one, at) => (at === index ? currentTarget.value : one)) }),
    });
  const addDayOff = () => edit({ skip: [...skip, ""] });
  return el(
    "details",
    { class: "fold" },
    el("summary", {}, "Dates, for a season of weekly matches"),
    el(
      "div",
      { class: "stack" },
      columns(
        textField("First date and time", "first", {
          type: "datetime-local",
          required: false,
          value: dates.first,
          oninput: ({ currentTarget }) => edit({ first: currentTarget.value }),
        }),
        numberField("Days between dates", "every_days", {
          min: 1,
          max: 366,
          value: dates.every_days,
          placeholder: "7",
          oninput: ({ currentTarget }) => edit({ every_days: numberOrNull(currentTarget.value) }),
        }),
        textField("Time zone", "time_zone", {
          required: false,
          value: dates.time_zone,
          placeholder: league.time_zone,
          hint: `This computer's is ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`,
          oninput: ({ currentTarget }) => edit({ time_zone: currentTarget.value }),
        }),
      ),
      skip.length > 0 && columns(skip.map(dayOff)),
      el(
        "p",
        { class: "row" },
        button("Add a day off", addDayOff, { class: "small" }),
        el("span", { class: "hint" }, "Clear a day off to play on it after all."),
      ),
    ),
  );
}
