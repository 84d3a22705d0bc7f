// A round that the server would not take, or that the game has overtaken. The scorer sees why, and decides.

import { el } from "../common/dom.js";
import { written } from "../common/notation.js";
import { askDiscard, askReplace, button, inWords } from "./actions.js";
import { chargesOf, isSame } from "./rounds.js";
import { correcting, discarded, draftDiscarded, insisted } from "./state.js";

/** @import { Pad } from "./pad.js" */
/** @import { Draft, Game, Refusal, Round, State, Unsent } from "./types.js" */

/** @type {(pad: Pad, game: Game, unsent: Unsent, problem: Refusal) => Child} */
export function refusedView(pad, game, unsent, problem) {
  const { round } = unsent;
  // The round as it stands now, which is the one that a correction would replace.
  const recorded = game.rounds[round.number - 1];
  const without = (/** @type {State} */ state) => discarded(state, unsent);
  const insist = () => pad.apply((state) => insisted(state, unsent, recorded));

  if (recorded && !(unsent.replaces && problem.code !== "round_differs")) {
    return panel(
      `Two phones disagree about round ${round.number}`,
      "Check with the table, and keep the right one.",
      version(
        game,
        "On the sheet",
        recorded,
        // These may take the keypad's place under a finger, so both ask.
        button("Keep the sheet's", () => askDiscard(pad, round, without)),
      ),
      version(
        game,
        "On this phone",
        round,
        button("Use this phone's", () => askReplace(round, insist)),
      ),
    );
  }
  const mend =
    problem.status === 422
      ? button("Change it", () => pad.apply((state) => correcting(state, round.number)))
      : button("Send it again", insist);
  return panel(
    `Round ${round.number} was not ${recorded ? "corrected" : "recorded"}`,
    inWords(problem, game),
    version(
      game,
      "On this phone",
      round,
      mend,
      button("Discard it", () => askDiscard(pad, round, without)),
    ),
  );
}

/**
 * Goes with the keypad when the game has moved on while a round was being typed.
 *
 * @type {(pad: Pad, game: Game, draft: Draft) => Child}
 */
export function overtakenView(pad, game, draft) {
  const recorded = game.rounds[draft.number - 1];
  const without = (/** @type {State} */ state) => draftDiscarded(state, draft);
  if (recorded) {
    const [title, advice] = draft.replaces?.some((earlier) => isSame(game, earlier, recorded))
      ? [`Round ${draft.number} had reached the sheet`, "Saving it again will correct it."]
      : [`Two phones disagree about round ${draft.number}`, "Keep the sheet's, or finish this phone's and save it."];
    return panel(
      title,
      advice,
      version(
        game,
        "On the sheet",
        recorded,
        // It may appear under a finger that was on its way to the keypad, so it asks.
        button("Keep the sheet's", () => askDiscard(pad, draft, without)),
      ),
      version(game, "On this phone", draft),
    );
  }
  return (
    !game.next_round &&
    panel(
      `The game ended before round ${draft.number} was saved`,
      "If the round was played, finish it and save it.",
      button("Discard it", () => askDiscard(pad, draft, without)),
    )
  );
}

/** @type {(title: string, advice: string, ...versions: Child[]) => Child} */
function panel(title, advice, ...versions) {
  return el(
    "section",
    { id: "refused", class: "card stack refused" },
    el("div", { role: "alert" }, el("h2", {}, title), el("p", { class: "name" }, advice)),
    versions,
  );
}

/**
 * Without its game, a round can be shown only as figures by seat.
 *
 * @type {(game: Game | null, title: string, round: Round, ...buttons: Child[]) => Child}
 */
export function version(game, title, round, ...buttons) {
  const bySeat = (/** @type {Round["bids"]} */ figures) => figures?.filter(Number.isInteger).join(", ") ?? "–";
  const lines = game?.sides.map((side, index) => {
    const charges = chargesOf(game, round).filter((charge) => charge.side === index);
    return [[side, ...charges].map(({ name }) => name).join(" · "), written(game, round, index)];
  }) ?? [["In seat order", `${bySeat(round.bids)} / ${bySeat(round.tricks)}`]];
  return el(
    "div",
    { class: "version", role: "group", "aria-label": title },
    el("div", { class: "row spread" }, el("h3", {}, title), el("span", { class: "muted small" }, "bid / took")),
    el(
      "ul",
      { class: "plain" },
      lines.map(([name, figures]) => el("li", {}, el("span", { class: "name" }, name), " ", el("b", {}, figures))),
    ),
    buttons,
  );
}
