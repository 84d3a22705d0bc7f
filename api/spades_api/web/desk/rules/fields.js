// The controls for a table of fields (see options.js).

import { el } from "../../common/dom.js";
import { named } from "../../common/words.js";
import {
  checkbox,
  field as labelled,
  numberField,
  numberOrNull,
  numbersIn,
  selectField,
  textField,
} from "../parts/forms.js";

/** @import { Field, Values } from "./options.js" */

const LONGEST_PROSE = 4000;

/**
 * A list is held as text while it is being typed. Anything that doesn't belong in it is left for the API to refuse.
 *
 * @type {Partial<Record<string, (text: string) => unknown[]>>}
 */
const LISTS = {
  numbers: numbersIn,
  cards: (text) =>
    text
      .toUpperCase()
      .replaceAll("10", "T")
      .match(/[^\s,]+/g) ?? [],
};

/**
 * @param {Field[]} fields
 * @param {Values} values
 * @param {(values: Values) => void} onedit
 * @param {(string | undefined)[]} [faulty] The fields that were refused.
 * @returns {Child[]}
 */
export function controls(fields, values, onedit, faulty = []) {
  /** @param {Values} all */
  const unneeded = (all) => fields.filter(({ needed }) => needed && !needed(all));

  return fields.map((field) => {
    if (field.shortcuts) return shortcuts(field.label, field.shortcuts, values, onedit);
    /** @param {unknown} value */
    function set(value) {
      const edited = { ...values, [field.name]: value };
      onedit({ ...edited, ...Object.fromEntries(unneeded(edited).map((one) => [one.name, one.unneeded])) });
    }
    return !unneeded(values).includes(field) && control(field, values[field.name], set, faulty.includes(field.name));
  });
}

/**
 * The values as the API takes them.
 *
 * @param {Field[]} fields
 * @param {Values} values
 */
export function settled(fields, values) {
  const lists = fields.flatMap(({ name, type = "" }) => {
    const [read, value] = [LISTS[type], values[name]];
    return read && typeof value === "string" ? [[name, read(value)]] : [];
  });
  return { ...values, ...Object.fromEntries(lists) };
}

/**
 * @param {string} label
 * @param {Record<string, Values>} all
 * @param {Values} values
 * @param {(values: Values) => void} onedit
 */
function shortcuts(label, all, values, onedit) {
  const buttons = Object.entries(all).map(([text, given]) => {
    const holds = Object.entries(given).every(([name, value]) => String(values[name]) === String(value));
    const onclick = () => onedit({ ...values, ...given });
    return el("button", { type: "button", class: "small", "aria-pressed": holds, onclick }, text);
  });
  return el("fieldset", { class: "across" }, el("legend", {}, label), el("div", { class: "row" }, buttons));
}

/**
 * @param {Field} field
 * @param {unknown} value
 * @param {(value: unknown) => void} set
 * @param {boolean} faulty
 */
function control(field, value, set, faulty) {
  const { name, label, hint, type, choices, required = false } = field;
  const common = { hint, required, "aria-invalid": faulty || null };
  if (field.rows) return rows(field, field.rows, /** @type {Values[]} */ (value), set);
  if (choices) {
    return selectField(label, name, Object.entries(choices), String(value), {
      ...common,
      onchange: ({ currentTarget }) => set(currentTarget.value),
    });
  }
  if (type === "switch") {
    return checkbox(label, name, value, { ...common, onchange: ({ currentTarget }) => set(currentTarget.checked) });
  }
  if (type === "prose") {
    const box = el("textarea", {
      name,
      rows: 6,
      maxlength: LONGEST_PROSE,
      value: value ?? "",
      "aria-invalid": faulty || null,
      oninput: ({ currentTarget }) => set(currentTarget.value || null),
    });
    return el("div", { class: "across" }, labelled(label, box, hint));
  }
  if (type === "text" || type === "numbers" || type === "cards") {
    return textField(label, name, {
      ...common,
      ...(type === "cards" && { maxlength: null, autocapitalize: "characters", spellcheck: "false" }),
      value: Array.isArray(value) ? value.join(", ") : value,
      oninput: ({ currentTarget }) => set(currentTarget.value),
    });
  }
  if (type === "loss") {
    // The API also takes a gain, which is shown as what it is. Whatever is typed is a loss, with or without a minus.
    return numberField(label, name, {
      ...common,
      value: value === null ? null : -Number(value),
      hint: Number(value) > 0 ? `As it stands, this is a gain of ${value}.` : hint,
      oninput: ({ currentTarget }) => set(currentTarget.value ? -Math.abs(Number(currentTarget.value)) : null),
    });
  }
  return numberField(label, name, {
    ...common,
    value,
    oninput: ({ currentTarget }) => set(numberOrNull(currentTarget.value)),
  });
}

/**
 * @param {Field} field
 * @param {NonNullable<Field["rows"]>} shape
 * @param {Values[]} all
 * @param {(all: Values[]) => void} set
 */
function rows({ label, hint }, { noun, blank, fields }, all, set) {
  /** @param {{ currentTarget: HTMLElement }} event */
  function add({ currentTarget }) {
    set([...all, blank]);
    currentTarget.closest("fieldset")?.querySelector(".rule-row:last-of-type")?.querySelector("input")?.focus();
  }

  /** @type {(values: Values, index: number) => HTMLElement} */
  function row(values, index) {
    /** @param {{ currentTarget: HTMLElement }} event */
    function remove({ currentTarget }) {
      currentTarget.closest("fieldset")?.lastElementChild?.querySelector("button")?.focus();
      set(all.filter((_, at) => at !== index));
    }
    return el(
      "div",
      { class: "rule-row", role: "group", "aria-label": `${named(noun)} ${index + 1}` },
      controls(fields, values, (edited) => set(all.map((old, at) => (at === index ? edited : old)))),
      el("button", { type: "button", class: "small quiet", onclick: remove }, "Remove"),
    );
  }

  return el(
    "fieldset",
    { class: "stack tight across" },
    el("legend", {}, label),
    hint && el("p", { class: "hint" }, hint),
    all.map(row),
    el("p", { "data-key": "add" }, el("button", { type: "button", class: "small", onclick: add }, `Add a ${noun}`)),
  );
}
