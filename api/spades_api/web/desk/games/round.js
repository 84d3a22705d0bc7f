// Correcting a recorded round.

import { el } from "../../common/dom.js";
import { seatName } from "../../common/notation.js";
import { editor } from "../parts/editing.js";
import { checkbox, numberField, numberOrNull, textsOf } from "../parts/forms.js";
import { correction, send } from "./changing.js";
import { rulingsForm } from "./rulings.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 * @param {Schema["ScoredRound"]} round
 */
export function askToCorrectRound(desk, game, round) {
  const seats = [...Array(game.seats).keys()];
  const rulings = rulingsForm(game, round);

  /** @param {number} seat */
  const seatFields = (seat) =>
    el(
      "fieldset",
      { class: "seat" },
      el("legend", { class: "name" }, seatName(game, seat)),
      round.bids && numberField("Bid", "bids", { min: 0, value: round.bids[seat] }),
      numberField("Tricks", "tricks", { min: 0, value: round.tricks[seat] }),
      round.bids && checkbox("Blind", "blind", round.blind?.[seat], { value: seat }),
    );

  /** @param {Schema["Game"]} one */
  function fieldsOf(one) {
    const { bids, blind, tricks, rulings: ruled } = one.rounds[round.number - 1] ?? round;
    return { ...(bids && { bids, blind: seats.map((seat) => Boolean(blind?.[seat])) }), tricks, rulings: ruled };
  }

  const save = editor(desk.api, `/v1/games/${game.id}`, game, {
    fieldsOf,
    send: (changes, current) =>
      send(desk, current, "PUT", `/rounds/${round.number}`, { ...fieldsOf(current), ...changes }),
    inWords: (value) => [value].flat().map(partInWords).join(", ") || "none",
  });

  /** @param {FormData} given */
  const action = (given) =>
    save({
      ...(round.bids && {
        bids: textsOf(given, "bids").map(numberOrNull),
        blind: seats.map((seat) => textsOf(given, "blind").includes(String(seat))),
      }),
      tricks: textsOf(given, "tricks").map(numberOrNull),
      ...rulings.read(given),
    });

  return correction(desk, game, {
    title: `Correct round ${round.number}`,
    setting: { game },
    body: [
      seats.map(seatFields),
      game.mode === "partners" && el("p", { class: "hint" }, "For one figure a team, leave its second player blank."),
      rulings.fields,
    ],
    action,
    done: "Round corrected.",
  });
}

/** @param {unknown} part A seat's figure, whether it bid blind, or a ruling. */
function partInWords(part) {
  if (typeof part === "boolean") return part ? "yes" : "no";
  return part && typeof part === "object" && "reason" in part ? part.reason : (part ?? "blank");
}
