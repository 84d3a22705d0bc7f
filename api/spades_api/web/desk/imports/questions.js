// What the server won't guess: how to read the sheet, which rows are repeats, and who is right where the two differ.

import { el } from "../../common/dom.js";
import { rowSentence } from "../../common/problems.js";
import { button } from "../parts/actions.js";
import { checkbox, choices, selectField } from "../parts/forms.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function readings(draft) {
  const { asked, mapping } = draft.state;
  /** @param {Schema["CandidateMapping"]} candidate */
  const offer = (candidate) =>
    button(candidate.description, () => draft.answer({ mapping: candidate.mapping }), {
      "aria-pressed": JSON.stringify(candidate.mapping) === JSON.stringify(mapping),
    });
  return (
    asked.candidates.length > 0 &&
    el(
      "fieldset",
      { "data-key": "readings" },
      el("legend", {}, "Ways to read it"),
      el("div", { class: "menu" }, asked.candidates.map(offer)),
    )
  );
}

/**
 * Each is offered once a refusal advises its option, and stays while it is set.
 *
 * @param {Draft} draft
 */
export function remedies(draft) {
  const { problem, options } = draft.state;
  const details = problem ? [problem.facts, ...problem.errors].map(({ detail }) => detail) : [];
  /** @param {string} key */
  const isOffered = (key) => key in options || details.some((detail) => detail?.includes(`\`${key}=`));
  return [
    isOffered("date_order") &&
      selectField(
        "Dates are written",
        "date_order",
        [
          ["", "Choose…"],
          ["mdy", "Month first: 03/04 is March 4"],
          ["dmy", "Day first: 03/04 is 3 April"],
          ["ymd", "Year first"],
        ],
        options.date_order,
        { onchange: ({ currentTarget }) => draft.choose({ date_order: currentTarget.value }) },
      ),
    isOffered("add_missing") &&
      checkbox("Add the names that the league lacks", "add_missing", options.add_missing, {
        onchange: ({ currentTarget }) => draft.choose({ add_missing: currentTarget.checked ? "true" : "" }),
      }),
  ];
}

/**
 * @param {Draft} draft
 * @param {string} noun
 */
export function repeatQuestions(draft, noun) {
  const { asked, repeats } = draft.state;
  if (!asked.repeats.length) return null;
  const options = [
    { value: "same", label: `The same ${noun}` },
    { value: "new", label: `Another ${noun}` },
  ];
  /** @param {Schema["UnclearRepeat"]} doubt */
  const question = ({ row, summary, stored }) =>
    choices(
      [
        el("span", { class: "name" }, `Row ${row}: ${summary}`),
        el("span", { class: "hint name" }, `Stored: ${stored}`),
      ],
      `repeat ${row}`,
      options,
      repeats[row],
      (answer) => draft.answer({ repeats: { ...repeats, [row]: answer } }),
    );
  /** @type {(label: string, answer: string) => Child} */
  const forAll = (label, answer) => {
    // The server lists only so many, and "*" stands for the rest.
    const rows = ["*", ...asked.repeats.map(({ row }) => row)];
    const all = Object.fromEntries(rows.map((row) => [row, answer]));
    return button(label, () => draft.answer({ repeats: { ...repeats, ...all } }), { class: "small" });
  };
  return el(
    "fieldset",
    { "data-key": "repeats" },
    el("legend", {}, "Are these here already?"),
    el(
      "div",
      { class: "stack tight" },
      asked.repeats.length > 1 &&
        el("p", { class: "row" }, forAll("All are the same", "same"), forAll("All are new", "new")),
      el("div", { class: "stack doubts" }, asked.repeats.map(question)),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {string | null} noun What a row is, if it could be another one of those.
 */
export function differenceQuestion(draft, noun) {
  const { asked, options, repeats } = draft.state;
  const isAsked = asked.differences.length > 0 || Object.values(repeats).includes("same");
  if (!isAsked && !options.update && !options.keep) return null;

  /** @param {Schema["FieldError"]} error */
  function difference(error) {
    const row = String(error.row);
    const others = Object.fromEntries(Object.entries(repeats).filter(([other]) => other !== row));
    return el(
      "li",
      { class: "name" },
      rowSentence(error),
      noun &&
        (row in repeats || error.detail.includes("`repeats")) &&
        checkbox(`Row ${row} is another ${noun}`, "", repeats[row] === "new", {
          onchange: ({ currentTarget }) =>
            draft.answer({ repeats: currentTarget.checked ? { ...others, [row]: "new" } : others }),
        }),
    );
  }

  const both = [
    { value: "keep", label: "Keep what is stored", hint: "The rest of the sheet is imported." },
    { value: "update", label: "Overwrite it", hint: "The sheet is right." },
  ];
  return el(
    "div",
    { class: "stack tight", "data-key": "differences" },
    asked.differences.length > 0 &&
      el(
        "div",
        { class: "preview", tabindex: 0, role: "group", "aria-label": "Differences" },
        el("ul", { class: "stack tight faults" }, asked.differences.map(difference)),
      ),
    choices("Where the sheet differs", "differences", both, both.find(({ value }) => options[value])?.value, (key) =>
      draft.choose({ keep: "", update: "", [key]: "true" }),
    ),
  );
}
