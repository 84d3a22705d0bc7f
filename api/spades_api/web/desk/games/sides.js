// Who is playing, a line a side, with the score beside each.

import { el } from "../../common/dom.js";
import { figure } from "../../common/words.js";

/** `outcome` is "won", "lost" or nothing. */
export function sideLine(name, score, outcome = "") {
  return el(
    "span",
    { class: `side ${outcome}` },
    el(
      "span",
      { class: "clip", dir: "auto", title: name },
      name,
      outcome === "won" && el("span", { class: "visually-hidden" }, " (won)"),
    ),
    el("b", {}, typeof score === "number" ? figure(score) : score),
  );
}

export function gameSides(game) {
  const outcome = (index) => (game.status !== "finished" ? "" : index === game.winner ? "won" : "lost");
  return game.sides.map((side, index) =>
    sideLine(side.name, game.ended_by === "forfeit" ? null : side.score, outcome(index)),
  );
}
