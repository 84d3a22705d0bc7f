// Putting a few things in order, by buttons: dragging is hard on a phone and impossible by keyboard.

import { el, update } from "../../common/dom.js";
import { spec } from "../client.js";
import { named } from "../../common/words.js";
import { question } from "./actions.js";
import { select } from "./forms.js";
import { item } from "./layout.js";

/** Rearranges `order` in place. With `offered`, values can also be added from it and removed. */
export function ordering(order, nameOf, offered = null) {
  const root = el("div", { class: "stack tight" });

  function arrow(value, symbol, label, step) {
    const to = order.indexOf(value) + step;
    function onclick({ currentTarget: pressed }) {
      if (to < 0 || to >= order.length) return;
      order.splice(to, 0, ...order.splice(to - step, 1));
      draw();
      pressed.focus();
    }
    return el(
      "button",
      {
        type: "button",
        class: "small",
        "aria-label": `${label}: ${nameOf(value)}`,
        "aria-disabled": to < 0 || to >= order.length,
        onclick,
      },
      symbol,
    );
  }

  function remove(value) {
    order.splice(order.indexOf(value), 1);
    draw();
    root.querySelector("select").focus();
  }

  function add() {
    const picker = root.querySelector("select");
    if (picker.value) order.push(picker.value);
    picker.value = "";
    draw();
  }

  function draw() {
    const row = (value, index) =>
      item(value, {
        lead: index + 1,
        title: nameOf(value),
        actions: [
          arrow(value, "↑", "Move up", -1),
          arrow(value, "↓", "Move down", 1),
          offered &&
            order.length > 1 &&
            el(
              "button",
              {
                type: "button",
                class: "small",
                "aria-label": `Remove: ${nameOf(value)}`,
                onclick: () => remove(value),
              },
              "×",
            ),
        ],
      });
    const spare = offered?.filter((value) => !order.includes(value)).map((value) => [value, nameOf(value)]);
    update(
      root,
      el("ol", { class: "plain items" }, order.map(row)),
      spare &&
        el(
          "div",
          { class: "row" },
          select("", [["", "Another rule…"], ...spare], "", { "aria-label": "Another rule", class: "grows" }),
          el("button", { type: "button", onclick: add }, "Add"),
        ),
    );
  }

  draw();
  return root;
}

/** `schema` is the one whose `tie_breaks` are on offer. */
export async function askTieBreaks(schema, current, save) {
  const order = [...current];
  const offered = (await spec()).schemas[schema].properties.tie_breaks.items.enum;
  const body = [
    el("p", {}, "The first rule orders the table. Each of the others separates those who are still level."),
    ordering(order, named, offered),
  ];
  return question({ title: "Order of the standings", body, action: () => save(order) });
}
