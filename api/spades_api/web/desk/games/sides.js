// Who is playing, a line a side, with the score beside each.

import { el } from "../../common/dom.js";
import { figure } from "../../common/words.js";

/**
 * `outcome` is "won", "lost" or nothing.
 *
 * @param {string | null} name
 * @param {string | number | null | undefined} score
 */
export function sideLine(name, score, outcome = "") {
  return el(
    "span",
    { class: `side ${outcome}` },
    el(
      "span",
      { class: "name", dir: "auto" },
      name,
      outcome === "won" && el("span", { class: "visually-hidden" }, " (won)"),
    ),
    el("b", {}, typeof score === "number" ? figure(score) : score),
  );
}

/**
 * A side's score with a word before it, such as "forfeit", or whichever of the two there is.
 *
 * @param {string | false | undefined} note
 * @param {number | null} score
 */
export const noted = (note, score) => (note && score !== null ? `${note} · ${figure(score)}` : note || score);

/**
 * A game that was forfeited or awarded with no scores has only zeros, which nobody scored.
 *
 * @param {Schema["Game"] | Schema["GameSummary"]} game
 */
function isScored(game) {
  return !["forfeit", "winner_named"].includes(game.ended_by ?? "") || game.sides.some(({ score }) => score);
}

/** @param {Schema["Game"] | Schema["GameSummary"]} game */
export function gameSides(game) {
  /** @param {number} index */
  const outcome = (index) => (game.status !== "finished" ? "" : index === game.winner ? "won" : "lost");
  return game.sides.map(({ name, score }, index) => {
    const note = game.forfeited.includes(index) && "forfeit";
    return sideLine(name, noted(note, isScored(game) ? score : null), outcome(index));
  });
}
