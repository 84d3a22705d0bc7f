// Adding a named penalty, or a referee's ruling, to the round on the keypad.

import { ask } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { refusal } from "../common/problems.js";
import { choice } from "./actions.js";
import { draftInHand, gameOf } from "./reading.js";

/** @import { Pad } from "./pad.js" */
/** @import { Draft, Game, Ruling } from "./types.js" */

/** @typedef {{ kind?: Ruling["kind"], add: (draft: Draft) => Draft }} Charge */

const LONGEST_REASON = 500;

/** @type {[Ruling["kind"], string][]} */
const DECISIONS = [
  ["set", "They are set"],
  ["made", "Their bid counts as made"],
  ["forfeit", "They forfeit the game"],
];

/** @type {(pad: Pad, game: Game, draft: Draft) => unknown} */
export function askPenalty(pad, game, draft) {
  const { penalties } = game.rules;
  /** @type {[string, string][]} */
  const names = penalties.map(({ name }) => [name, name]);
  const body = [choice("What for?", "name", names, { chosen: penalties[0].name }), sideChoice("Against whom?", game)];
  return askCharge(pad, game, draft, { title: "Penalty", body }, (form, side) => {
    const name = String(form.get("name"));
    return {
      kind: penalties.find((one) => one.name === name)?.kind,
      add: (typed) => ({ ...typed, penalties: [...typed.penalties, { name, side }] }),
    };
  });
}

/** @type {(pad: Pad, game: Game, draft: Draft) => unknown} */
export function askRuling(pad, game, draft) {
  const box = el("input", { name: "reason", required: true, maxlength: LONGEST_REASON, autocomplete: "off" });
  const body = [
    sideChoice("On whom?", game),
    choice("What was decided?", "kind", DECISIONS),
    el("label", { class: "field" }, el("span", { class: "name" }, "Reason"), box),
  ];
  return askCharge(pad, game, draft, { title: "Ruling", body }, (form, side) => {
    const kind = /** @type {Ruling["kind"]} */ (form.get("kind"));
    // A pasted tab would have the round refused, perhaps long after it was played.
    const reason = String(form.get("reason"))
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    if (!reason) throw refusal("Give the reason.");
    return { kind, add: (typed) => ({ ...typed, rulings: [...typed.rulings, { kind, side, reason, amount: null }] }) };
  });
}

/** @type {(legend: string, game: Game) => Child} */
const sideChoice = (legend, game) => choice(legend, "side", [...game.sides.map(({ name }) => name).entries()]);

/**
 * @param {Pad} pad
 * @param {Game} game
 * @param {Draft} draft
 * @param {{ title: string, body: Child }} question
 * @param {(form: FormData, side: number) => Charge} read
 */
function askCharge(pad, game, draft, question, read) {
  /** @param {Charge} charge */
  function apply({ add }) {
    if (draftInHand(pad.state)?.number !== draft.number || gameOf(pad.state)?.id !== game.id) {
      throw refusal(`Round ${draft.number} has been entered on another phone. Correct it to add this.`);
    }
    pad.edit(draft, add);
  }

  return ask({
    ...question,
    confirm: "Add to this round",
    action(form) {
      const side = Number(form.get("side"));
      const charge = read(form, side);
      if (charge.kind !== "forfeit") return apply(charge);
      return ask({
        title: "Forfeit the game?",
        body: el("p", { class: "name" }, `${game.sides[side].name} will lose the game when this round is saved.`),
        confirm: "Add the forfeit",
        danger: true,
        action: () => apply(charge),
      });
    },
  });
}
