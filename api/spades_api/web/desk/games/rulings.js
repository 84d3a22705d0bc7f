// The rulings of a round that is being corrected: those that stay, and any more.

import { el } from "../../common/dom.js";
import { pairRulings } from "../../common/rulings.js";
import { mount, Store } from "../../common/store.js";
import { plural } from "../../common/words.js";
import { checkbox, textsOf } from "../parts/forms.js";
import { controls } from "../rules/fields.js";
import { hasAmount, PENALTY } from "../rules/options.js";

/** @import { Field, Values } from "../rules/options.js" */

/**
 * The `fields` of a dialog, and `read`, which gives the round's `rulings` and any named `penalties` to add to them.
 *
 * @param {Schema["Game"]} game
 * @param {Schema["ScoredRound"]} round
 */
export function rulingsForm(game, round) {
  const items = pairRulings(round.rulings, game);
  const form = new Store(/** @type {Values} */ ({ added: [] }));
  const table = [addedField(game)];

  /** @param {FormData} given */
  function read(given) {
    const kept = textsOf(given, "ruling").flatMap((index) => items[Number(index)].parts);
    const added = /** @type {Values[]} */ (form.state.added);
    const own = added
      .filter(isOwn)
      .map(({ side, reason, kind, amount }) => ({ side: Number(side), reason, kind, amount }));
    const penalties = added
      .filter((one) => !isOwn(one))
      .map(({ side, penalty }) => ({ side: Number(side), name: game.rules.penalties[Number(penalty)].name }));
    return { rulings: [...kept, ...own], penalties: penalties.length ? penalties : undefined };
  }

  const fields = [
    items.map(({ ruling, handedOver }, index) =>
      checkbox(`Keep the ruling on ${game.sides[ruling.side].name}: ${ruling.reason}`, "ruling", true, {
        value: index,
        hint: `${effectOf(ruling)}${handedOver ? handingOf(ruling) : ""}.`,
      }),
    ),
    mount(el("div"), form, (values) => controls(table, values, (edited) => form.set(edited))),
  ];
  return { fields, read };
}

/** @param {Values} row Whether it is none of the game's named penalties. */
const isOwn = ({ penalty }) => penalty === "other";

/**
 * @param {Schema["Game"]} game
 * @returns {Field}
 */
function addedField({ sides, rules }) {
  /** @param {{ name: string }[]} things */
  const byIndex = (things) => Object.fromEntries(things.map(({ name }, index) => [index, name]));
  const [, kind, amount] = PENALTY;
  /** @type {Field[]} */
  const fields = [
    { name: "side", label: "Against", choices: byIndex(sides) },
    {
      name: "penalty",
      label: "Offence",
      choices: { ...byIndex(rules.penalties), other: "Something else" },
      needed: () => rules.penalties.length > 0,
      unneeded: "other",
    },
    { name: "reason", label: "Reason", type: "text", required: true, needed: isOwn, unneeded: "" },
    { ...kind, needed: isOwn, unneeded: "points" },
    { ...amount, needed: (row) => isOwn(row) && hasAmount(row) },
  ];
  const blank = { side: 0, penalty: rules.penalties.length ? 0 : "other", reason: "", kind: "points", amount: null };
  return { name: "added", label: "New rulings", rows: { noun: "ruling", blank, fields } };
}

/** @param {Schema["Ruling"]} ruling */
const handingOf = ({ kind }) =>
  kind === "set" ? ", and the other side makes its bid" : ", which the other side gains";

/** @param {Schema["Ruling"]} ruling */
function effectOf({ kind, amount }) {
  if (kind === "made") return "Their bid counts as made, with no bags";
  if (kind === "forfeit") return "They forfeit the game";
  if (amount === null) return "They are set";
  return `They ${amount > 0 ? "gain" : "lose"} ${plural(Math.abs(amount), kind === "tricks" ? "trick" : "point")}`;
}
