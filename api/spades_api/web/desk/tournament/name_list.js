// A pasted list of names, one on each line. Every line is an entry, unless the organizer says otherwise.

import { ask } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { mount, Store } from "../../common/store.js";
import { entriesCounted } from "../../common/words.js";
import { checkbox } from "../parts/forms.js";
import { badge } from "../parts/layout.js";

const LIKE_A_HEADING = /^(teams?|players?|names?|(team|player) names?|entry|entries|winners?|losers?)$/i;

const NUMBERING = /^\d+[.)] +/;

/**
 * A list that is numbered throughout loses its numbers.
 *
 * @param {string} text
 */
export function namesIn(text) {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.every((line) => NUMBERING.test(line)) ? lines.map((line) => line.replace(NUMBERING, "")) : lines;
}

/**
 * Whether the lines have cells, as when they are copied from a spreadsheet.
 *
 * @param {string} text
 */
export function isSheet(text) {
  const lines = namesIn(text);
  return lines.some((line) => line.includes("\t")) || (lines.length > 1 && lines.every((line) => /[,;]/.test(line)));
}

/**
 * @param {string[]} names
 */
export function namesPreview(names) {
  const distinct = toldApart(names);
  const rows = distinct.map((name, index) =>
    el(
      "li",
      {},
      el("b", {}, index + 1),
      el("span", { class: "name" }, name),
      name !== names[index] && badge("Listed twice", "warning"),
    ),
  );
  return [
    el("p", { class: "hint" }, `${entriesCounted(names.length)}, in this order:`),
    el("ol", { class: "plain roll preview", tabindex: 0, "aria-label": "Who will be entered" }, rows),
  ];
}

/**
 * Asks about any line that may not be meant as an entry. Resolves to the names to enter, or null to go back.
 *
 * @param {string[]} names
 */
export async function settleNames(names) {
  const distinct = toldApart(names);
  const doubts = names.flatMap((name, index) => {
    if (distinct[index] !== name) {
      return [
        {
          index,
          label: `Enter another ${name}, as “${distinct[index]}”`,
          hint: "Untick this if it is the same one, listed twice. You can rename them later.",
        },
      ];
    }
    return !index && LIKE_A_HEADING.test(name)
      ? [{ index, label: `Enter “${name}”`, hint: "Untick this if it is only the heading of your list." }]
      : [];
  });
  if (!doubts.length) return names;
  const leftOut = new Store(/** @type {Record<number, boolean>} */ ({}));
  const kept = () => distinct.filter((_, index) => !leftOut.state[index]);
  const body = mount(el("div", { class: "stack tight" }), leftOut, (state) => [
    doubts.map(({ index, label, hint }) =>
      checkbox(label, "kept", !state[index], {
        hint,
        onchange: ({ currentTarget }) => leftOut.change({ [index]: !currentTarget.checked }),
      }),
    ),
    namesPreview(kept()),
  ]);
  return (await ask({ title: "Is each of these an entry?", body, confirm: "Enter these", cancel: "Change the list" }))
    ? kept()
    : null;
}

/**
 * A league knows a name whatever its case, so a second Mike needs a name of his own: "Mike 2".
 *
 * @param {string[]} names
 */
function toldApart(names) {
  /** @param {string} name */
  const keyOf = (name) => name.toLowerCase().normalize();
  const taken = new Set(names.map(keyOf));
  const seen = new Set();
  return names.map((name) => {
    if (!seen.has(keyOf(name))) {
      seen.add(keyOf(name));
      return name;
    }
    let number = 2;
    while (taken.has(keyOf(`${name} ${number}`))) number++;
    taken.add(keyOf(`${name} ${number}`));
    return `${name} ${number}`;
  });
}
