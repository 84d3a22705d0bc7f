// Ties that no rule separates, which the organizer settles.

import { el } from "../../common/dom.js";
import { question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { ordering } from "../parts/ordering.js";
import { asOpened } from "./as_opened.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 * @param {{ id: number, name: string }[]} tied
 */
export function askToSettle(desk, stage, tied, title = "Settle the tie") {
  const names = new Map(tied.map(({ id, name }) => [id, name]));
  const order = [...names.keys()];
  /** @param {number} id */
  const nameOf = (id) => names.get(id) ?? "";
  /** @param {number[]} ids */
  const inWords = (ids) => ids.map(nameOf).filter(Boolean).join(", ");
  /** @param {Schema["Stage"]} now */
  function objection(now) {
    const theirs = inWords(now.tie_order);
    return (
      !["", inWords(stage.tie_order), inWords(order)].includes(theirs) &&
      `Someone else has just settled this tie: ${theirs}.`
    );
  }
  return question(desk, {
    title,
    body: [
      el("p", {}, "No rule separates these. Play a deal or cut the cards, then put them in order, best first."),
      ordering(order, nameOf),
    ],
    confirm: "Use this order",
    action: () => saveOrder(desk, stage, objection, (earlier) => [...earlier.filter((id) => !names.has(id)), ...order]),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 */
export function askToUnsettle(desk, stage) {
  /** @param {Schema["Stage"]} now */
  const objection = ({ tie_order: order }) =>
    order.length > 0 && order.join() !== stage.tie_order.join() && "Someone else has just settled a tie here.";
  return question(desk, {
    title: "Undo your decisions on ties?",
    body: "Those whom no rule separates will be level again.",
    confirm: "Undo",
    action: () => saveOrder(desk, stage, objection, () => []),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 * @param {(now: Schema["Stage"]) => string | false} objection
 * @param {(earlier: number[]) => number[]} reorder One list holds all of a stage's settled ties.
 */
function saveOrder(desk, stage, objection, reorder) {
  const path = `/v1/stages/${stage.id}`;
  return asOpened(desk, path, stage, {
    objection,
    send: ({ tie_order: earlier, version }) =>
      withConsent(desk, (query) =>
        desk.api.put(`${path}/tie-order`, { entry_ids: reorder(earlier) }, { query, version }),
      ),
  });
}
