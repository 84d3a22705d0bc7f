// The rounds so far, the latest first: those on the sheet with their reasons, and those still on this phone.

import { el } from "../common/dom.js";
import { written } from "../common/notation.js";
import { signed } from "../common/words.js";
import { askDiscard } from "./actions.js";
import { hasAny } from "./draft.js";
import { draftInHand, unsentOf } from "./reading.js";
import { chargesOf, isSame } from "./rounds.js";
import { correcting } from "./state.js";

/** @import { Pad } from "./pad.js" */
/** @import { Game, Round } from "./types.js" */
/** @typedef {Round & { sides?: Game["rounds"][number]["sides"] }} Shown */

/**
 * Not `named`, for which "bags" is a choice in the house rules.
 *
 * @param {string} reason
 */
const reasonText = (reason) => reason[0].toUpperCase() + reason.slice(1).replaceAll("_", " ");

/** @type {(pad: Pad, game: Game) => Child} */
export function sheetView(pad, game) {
  const inHand = draftInHand(pad.state);
  const drafts = pad.state.drafts.filter((draft) => draft.gameId === game.id);
  const later = drafts.filter((draft) => draft !== inHand && hasAny(draft.bids ?? draft.tricks));

  /** @type {(round: Shown, kind: string, heading: Child) => [number, Child]} */
  const row = (round, kind, heading) => [
    round.number,
    el(
      "tr",
      { class: kind, "data-key": `${kind}-${round.number}` },
      el("th", { scope: "row" }, heading),
      game.sides.map((_, side) => cell(game, round, side)),
    ),
  ];
  const opener = (/** @type {Round} */ { number }) =>
    el(
      "button",
      { class: "small", "aria-label": `Correct round ${number}`, onclick: () => open(pad, game, number) },
      number,
    );
  const unsent = unsentOf(pad.state).map(({ round }) => round);
  const isAwaited = (/** @type {Round} */ round) =>
    [...unsent, ...drafts].some(({ number }) => number === round.number);
  const rows = [
    ...game.rounds.map((round) =>
      row(round, round.counted ? "counted" : "uncounted", isAwaited(round) ? round.number : opener(round)),
    ),
    ...unsent.map((round) => row(round, "unsent", [opener(round), el("small", {}, "unsent")])),
    ...later.map((draft) => row(draft, "unsaved", [draft.number, el("small", {}, "unsaved")])),
  ].sort(([one], [other]) => one - other);

  const names = game.sides.map((side, index) => el("th", { scope: "col", class: `clip side-${index}` }, side.name));
  return (
    rows.length > 0 &&
    el(
      "section",
      { id: "sheet", class: `card pad-sheet of-${game.sides.length}` },
      el(
        "div",
        { class: "row spread" },
        el("h2", {}, "Rounds"),
        el("span", { class: "muted small" }, "Tap a number to correct it"),
      ),
      el(
        "table",
        {},
        el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "#"), names)),
        el(
          "tbody",
          {},
          rows.reverse().map(([, shown]) => shown),
        ),
      ),
    )
  );
}

/** @type {(game: Game, round: Shown, side: number) => Child} */
function cell(game, round, side) {
  const scored = round.sides?.[side];
  return el(
    "td",
    {},
    el("span", {}, written(game, round, side)),
    scored && el("b", { class: scored.points < 0 ? "loss" : null }, signed(scored.points)),
    // A ruling that moves tricks has no points of its own, and is named below.
    scored?.lines.map(
      ({ reason, points }) =>
        (reason !== "ruling" || points !== 0) &&
        el("small", { class: "reason" }, `${reasonText(reason)} ${signed(points)}`),
    ),
    chargesOf(game, round).map((charge) => charge.side === side && el("small", { class: "name" }, charge.name)),
  );
}

/** @type {(pad: Pad, game: Game, number: number) => Promise<void>} */
async function open(pad, game, number) {
  const { correction } = pad.state;
  const opened = correction?.replaces?.at(-1);
  if (correction && opened && !isSame(game, correction, opened))
    await askDiscard(pad, correction, (state) => correcting(state, number));
  else pad.apply((state) => correcting(state, number));
  document.getElementById("entry-title")?.focus();
}
