// Labelled controls, and reading them back.

import { asProblem } from "../../common/api.js";
import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { explain } from "../../common/problems.js";

/** @import { Problem } from "../../common/api.js" */
/** @import { Attributes } from "../../common/dom.js" */
/** @import { Desk } from "../desk.js" */

/** @typedef {Attributes<HTMLInputElement> & { hint?: Child }} InputOptions */
/** @typedef {[value: string | number, text: string]} Option */

const LONGEST_NAME = 100;

/**
 * @param {Child} label
 * @param {Child} control
 * @param {Child} [hint]
 */
export function field(label, control, hint) {
  return el(
    "label",
    { class: "field" },
    el("span", { class: "name" }, label),
    control,
    hint && el("span", { class: "hint" }, hint),
  );
}

/** @type {(label: Child, name: string, options?: InputOptions) => HTMLElement} */
export function textField(label, name, { hint, ...attributes } = {}) {
  return field(
    label,
    el("input", { name, required: true, maxlength: LONGEST_NAME, autocomplete: "off", ...attributes }),
    hint,
  );
}

/** @type {(label: Child, name: string, options?: InputOptions) => HTMLElement} */
export function numberField(label, name, { hint, ...attributes } = {}) {
  return field(label, el("input", { type: "number", name, step: 1, ...attributes }), hint);
}

/**
 * @param {string} name
 * @param {Option[]} options
 * @param {string | number | null} [chosen]
 * @param {Attributes<HTMLSelectElement>} [attributes]
 */
export function select(name, options, chosen, attributes = {}) {
  /** @param {Option} option */
  const option = ([value, text]) => el("option", { value, selected: String(value) === String(chosen ?? "") }, text);
  return el("select", { name, ...attributes }, options.map(option));
}

/**
 * @param {Child} label
 * @param {string} name
 * @param {Option[]} options
 * @param {string | number | null} [chosen]
 * @param {Attributes<HTMLSelectElement> & { hint?: Child }} [attributes]
 */
export function selectField(label, name, options, chosen, { hint, ...attributes } = {}) {
  return field(label, select(name, options, chosen, attributes), hint);
}

/**
 * @param {{ id: number, name: string }[]} things
 * @param {string} [blank] The text of a first option that chooses none of them.
 * @returns {Option[]}
 */
export function optionsOf(things, blank) {
  const all = [...(blank ? [{ id: "", name: blank }] : []), ...things];
  return all.map(({ id, name }) => [id, name]);
}

/** @type {(label: Child, name: string, checked: unknown, options?: InputOptions) => HTMLElement} */
export function checkbox(label, name, checked, { hint, ...attributes } = {}) {
  return el(
    "label",
    { class: "check" },
    el("input", { type: "checkbox", name, checked: Boolean(checked), ...attributes }),
    el("span", { class: "name" }, label, hint && el("span", { class: "hint" }, hint)),
  );
}

/**
 * Radio buttons with room to explain themselves.
 *
 * @template {string} Value
 * @param {Child} legend
 * @param {string} name
 * @param {{ value: Value, label: Child, hint?: Child, disabled?: boolean }[]} options
 * @param {string | null | undefined} chosen
 * @param {(value: Value) => unknown} [onchoose]
 */
export function choices(legend, name, options, chosen, onchoose) {
  const drawn = options.map(({ value, label, hint, disabled }) =>
    el(
      "label",
      { class: "check choice" },
      el("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        disabled,
        onchange: () => onchoose?.(value),
      }),
      el("span", {}, el("b", {}, label), hint && el("span", { class: "hint" }, hint)),
    ),
  );
  return el("fieldset", {}, el("legend", {}, legend), el("div", { class: "choices" }, drawn));
}

/**
 * Names for a text box to suggest. It still takes new ones.
 *
 * @param {string} id
 * @param {{ name: string }[]} things
 */
export function suggestions(id, things) {
  return el(
    "datalist",
    { id },
    things.map(({ name }) => el("option", { value: name })),
  );
}

/** @param {...Child} fields */
export const columns = (...fields) => el("div", { class: "fields" }, fields);

/** @type {(given: FormData, name: string) => string} */
export const textOf = (given, name) => String(given.get(name) ?? "").trim();

/** @type {(given: FormData, name: string) => string[]} */
export const textsOf = (given, name) => given.getAll(name).map((value) => String(value).trim());

/** @param {string | null | undefined} text */
export const numberOrNull = (text) => (text ? Number(text) : null);

/**
 * Whole numbers with commas or spaces between them. Anything else is passed on for the API to refuse.
 *
 * @param {string} text
 */
export const numbersIn = (text) =>
  text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((one) => (/^-?\d+$/.test(one) ? Number(one) : one));

/** @param {string | number} moment */
export function localTime(moment) {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {string} text */
export const timeOrNull = (text) => (text ? new Date(text).toISOString() : null);

/**
 * A form on the screen itself. Returns its view, which shows any refusal beside the button.
 *
 * It is drawn again with the screen, so its fields must show a store from `desk.state`, and write to it on input.
 *
 * @param {Desk} desk
 * @param {string} name
 * @param {() => unknown} action
 * @returns {(submitLabel: string, ...fields: Child[]) => HTMLElement}
 */
export function inlineForm(desk, name, action) {
  const form = desk.state(`${name} form`, { sending: false, problem: /** @type {Problem | null} */ (null) });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (form.state.sending) return;
    form.set({ sending: true, problem: null });
    try {
      await action();
    } catch (thrown) {
      form.change({ problem: asProblem(thrown) });
    } finally {
      form.change({ sending: false });
    }
  }

  // The browser can't point at a bad field that is folded away.
  /** @param {{ currentTarget: HTMLButtonElement }} event */
  function unfold({ currentTarget }) {
    for (const details of currentTarget.form?.querySelectorAll("details") ?? []) {
      if (details.querySelector(":invalid")) details.open = true;
    }
  }

  return (submitLabel, ...fields) =>
    el(
      "form",
      { class: "stack", onsubmit },
      fields,
      el(
        "div",
        { "data-key": "submit", class: "submit stack tight" },
        form.state.problem && notice("error", explain(form.state.problem)),
        el("p", {}, el("button", { class: "primary", onclick: unfold }, submitLabel)),
      ),
    );
}
