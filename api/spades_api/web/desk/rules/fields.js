// The controls for a table of fields (see options.js).

import { el } from "../../common/dom.js";
import { named } from "../../common/words.js";
import { checkbox, numberField, numberOrNull, numbersIn, selectField, textField } from "../parts/forms.js";

/** @import { Field, Values } from "./options.js" */

/**
 * @param {Field[]} fields
 * @param {Values} values
 * @param {(values: Values) => void} onedit
 * @param {string} [faulty] The field that was refused.
 * @returns {Child[]}
 */
export function controls(fields, values, onedit, faulty) {
  /** @param {Values} all */
  const unneeded = (all) => fields.filter(({ needed }) => needed && !needed(all));

  return fields.map((field) => {
    /** @param {unknown} value */
    function set(value) {
      const edited = { ...values, [field.name]: value };
      onedit({ ...edited, ...Object.fromEntries(unneeded(edited).map((one) => [one.name, one.unneeded])) });
    }
    return !unneeded(values).includes(field) && control(field, values[field.name], set, field.name === faulty);
  });
}

/**
 * The values as the API takes them. A list of numbers is held as text while it is being typed.
 *
 * @param {Field[]} fields
 * @param {Values} values
 */
export function settled(fields, values) {
  const typed = fields.filter(({ name, type }) => type === "numbers" && typeof values[name] === "string");
  return { ...values, ...Object.fromEntries(typed.map(({ name }) => [name, numbersIn(String(values[name]))])) };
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
    return checkbox(label, name, value, { hint, onchange: ({ currentTarget }) => set(currentTarget.checked) });
  }
  if (type === "text" || type === "numbers") {
    return textField(label, name, {
      ...common,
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
