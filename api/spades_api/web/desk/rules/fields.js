// A control for each house rule, made from the spec's description of it.

import { el } from "../../common/dom.js";
import { checkbox, columns, numberField, numberOrNull, numbersIn, selectField, textField } from "../parts/forms.js";
import { inPlainWords, named } from "../../common/words.js";

const GROUPS = {
  "Ending the game": [
    "target_score",
    "losing_score",
    "max_rounds",
    "min_rounds",
    "max_sets",
    "max_consecutive_sets",
    "boston_wins",
  ],
  "Bags and sets": ["bag_limit", "bag_penalty", "bag_points", "set_scoring", "bags_carry_over"],
  "Nil and blind bids": ["nil_bonus", "blind_nil_bonus", "blind_deficit", "failed_nil_tricks"],
  Bidding: ["min_bid", "max_bid", "banned_bids", "min_table_bid", "special_bids"],
  Penalties: ["penalties"],
};
const THE_REST = "The deal and the first round";
const ROW_NOUNS = { special_bids: "special bid", penalties: "penalty" };

/** Edits `rules` in place. `changed()` runs after each edit. `faulty` is the option that was refused, if one was. */
export function ruleFields(schemas, rules, changed, faulty) {
  const { preset: _, ...options } = schemas.RuleChanges.properties;
  const placed = Object.values(GROUPS).flat();
  const groups = { ...GROUPS, [THE_REST]: Object.keys(options).filter((name) => !placed.includes(name)) };
  const option = (name) => {
    const rowSchema = options[name].items?.$ref && schemas[options[name].items.$ref.split("/").pop()];
    if (rowSchema) return rows(name, options[name], rowSchema, rules[name], changed);
    return control(name, options[name], rules, changed, { "aria-invalid": name === faulty || null });
  };
  return Object.entries(groups).map(([title, names], index) =>
    el("details", { class: "fold", open: index < 2 }, el("summary", {}, title), columns(names.map(option))),
  );
}

function control(name, schema, values, changed, attributes) {
  const types = [schema.type].flat();
  const edit =
    (read) =>
    ({ target }) => {
      values[name] = read(target);
      changed();
    };
  const common = { ...attributes, hint: schema.description && !schema.enum ? inPlainWords(schema.description) : null };
  const [label, value] = [named(name), values[name]];
  if (schema.enum)
    return selectField(
      label,
      name,
      schema.enum.map((one) => [one, named(one)]),
      value,
      { ...common, onchange: edit((input) => input.value) },
    );
  if (types.includes("boolean"))
    return checkbox(label, name, value, { hint: common.hint, onchange: edit((input) => input.checked) });
  if (types.includes("string"))
    return textField(label, name, { ...common, value, oninput: edit((input) => input.value) });
  if (types.includes("array")) {
    return textField(label, name, {
      ...common,
      required: false,
      placeholder: "Such as 1, 2",
      value: value.join(", "),
      oninput: edit((input) => numbersIn(input.value)),
    });
  }
  return numberField(label, name, {
    ...common,
    min: schema.minimum,
    max: schema.maximum,
    value,
    oninput: edit((input) => numberOrNull(input.value)),
  });
}

const rowKeys = new WeakMap();
let rowsMade = 0;

function rows(name, schema, rowSchema, values, changed) {
  const noun = ROW_NOUNS[name] ?? "row";
  const parts = Object.entries(rowSchema.properties);

  function add({ target }) {
    values.push(
      Object.fromEntries(
        parts.map(([part, { type, enum: offered }]) => [part, offered?.[0] ?? (type === "boolean" ? false : null)]),
      ),
    );
    changed();
    target.closest("fieldset").querySelector(".rule-row:last-of-type input").focus();
  }

  function row(value, index) {
    if (!rowKeys.has(value)) rowKeys.set(value, ++rowsMade);
    function remove({ target }) {
      const adding = target.closest("fieldset").querySelector(":scope > p > button");
      values.splice(index, 1);
      changed();
      adding.focus();
    }
    const required = (part) => rowSchema.required.includes(part);
    return el(
      "div",
      { "data-key": rowKeys.get(value), class: "rule-row", role: "group", "aria-label": `${named(noun)} ${index + 1}` },
      parts.map(([part, partSchema]) => control(part, partSchema, value, changed, { required: required(part) })),
      el("button", { type: "button", class: "small quiet", onclick: remove }, "Remove"),
    );
  }

  return el(
    "fieldset",
    { class: "stack tight across" },
    el("legend", {}, named(name)),
    el("p", { class: "hint" }, inPlainWords(schema.description)),
    values.map(row),
    el("p", { "data-key": "add" }, el("button", { type: "button", class: "small", onclick: add }, `Add a ${noun}`)),
  );
}
