// Putting a few things in order, by buttons: dragging is hard on a phone and impossible by keyboard.

import { el } from "../../common/dom.js";
import { mount, Store } from "../../common/store.js";
import { named } from "../../common/words.js";
import { question } from "./actions.js";
import { select } from "./forms.js";
import { item } from "./layout.js";

/** @import { Desk } from "../desk.js" */
/** @import { Option } from "./forms.js" */

/**
 * A part of a dialog, which rearranges `order` in place.
 *
 * @template {string | number} Value
 * @param {Value[]} order
 * @param {(value: Value) => string} nameOf
 * @param {Value[]} [offered] With this, values can also be added from it, and removed.
 */
export function ordering(order, nameOf, offered) {
  const root = el("div", { class: "stack tight" });
  const store = new Store({ values: [...order], picked: "" });
  store.watch(({ values }) => order.splice(0, order.length, ...values));

  /** @param {Value} value */
  const without = (value) => store.state.values.filter((other) => other !== value);

  /** @type {(value: Value, symbol: string, label: string, to: number) => HTMLElement} */
  function arrow(value, symbol, label, to) {
    const stuck = to < 0 || to >= order.length;
    const others = without(value);
    const onclick = () => stuck || store.change({ values: [...others.slice(0, to), value, ...others.slice(to)] });
    const about = { "aria-label": `${label}: ${nameOf(value)}`, "aria-disabled": stuck };
    return el("button", { type: "button", class: "small", "data-repeats": true, ...about, onclick }, symbol);
  }

  /** @param {Value} value */
  function remover(value) {
    function onclick() {
      store.change({ values: without(value) });
      root.querySelector("select")?.focus();
    }
    return el("button", { type: "button", class: "small", "aria-label": `Remove: ${nameOf(value)}`, onclick }, "×");
  }

  /** @type {(value: Value, index: number) => HTMLElement} */
  const row = (value, index) =>
    item(value, {
      lead: index + 1,
      title: nameOf(value),
      actions: [
        arrow(value, "↑", "Move up", index - 1),
        arrow(value, "↓", "Move down", index + 1),
        offered && order.length > 1 && remover(value),
      ],
    });

  /** @param {Value[]} spare */
  function adder(spare) {
    const { values, picked } = store.state;
    const options = spare.map((value) => /** @type {Option} */ ([value, nameOf(value)]));
    const add = () => store.set({ values: [...values, ...spare.filter((one) => String(one) === picked)], picked: "" });
    return el(
      "div",
      { class: "row" },
      select("", [["", "Another rule…"], ...options], picked, {
        "aria-label": "Another rule",
        class: "grows",
        onchange: ({ currentTarget }) => store.change({ picked: currentTarget.value }),
      }),
      el("button", { type: "button", onclick: add }, "Add"),
    );
  }

  return mount(root, store, ({ values }) => [
    el("ol", { class: "plain items" }, values.map(row)),
    offered && adder(offered.filter((value) => !values.includes(value))),
  ]);
}

/**
 * @template {string} Rule
 * @param {Desk} desk
 * @param {string} schema The one whose `tie_breaks` are on offer.
 * @param {Rule[]} current
 * @param {(order: Rule[]) => unknown} save
 */
export async function askTieBreaks(desk, schema, current, save) {
  const order = [...current];
  const { schemas } = (await desk.constant("/openapi.json")).components;
  const body = [
    el("p", {}, "The first rule orders the table. Each of the others separates those who are still level."),
    ordering(order, named, schemas[schema].properties.tie_breaks.items.enum),
  ];
  return question(desk, { title: "Order of the standings", body, action: () => save(order) });
}
