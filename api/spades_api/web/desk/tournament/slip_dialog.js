// One game of a slip, typed without leaving the number pad.

import { asProblem } from "../../common/api.js";
import { ask, notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { matchTitle } from "../../common/words.js";
import { resultFields, resultIn } from "../games/result_fields.js";
import { dotted } from "../parts/layout.js";
import { seated } from "./facts.js";
import { resultInWords, sendToSides } from "./match_results.js";

/** @import { Desk } from "../desk.js" */
/** @import { TypeAhead } from "../parts/type_ahead.js" */
/** @import { Found } from "./slip_lookup.js" */

const SHORTEST_GAME_MS = 10 * 60_000;

/**
 * Resolves to whether it was confirmed. A game that has been entered is asked for all the same, so that the typist's
 * rhythm holds: the same result changes nothing, and another is refused.
 *
 * @param {Desk} desk
 * @param {TypeAhead} keys
 * @param {Found} found
 * @param {number} number
 * @param {Schema["Game"] | undefined} entered
 */
export function askForSlipGame(desk, keys, { match, doubt, previous }, number, entered) {
  const sides = entered?.sides ?? seated(match);
  const about = dotted(matchTitle(match), match.games > 1 && `game ${number}`, match.slip_code);
  const body = el(
    "div",
    { class: "stack", tabindex: -1, onkeydown: onKey },
    el("p", { class: "muted" }, about),
    doubt && notice("warning", doubt),
    entered && notice("warning", `Already entered: ${resultInWords(entered)}. Leave the boxes empty to move on.`),
    resultFields(
      sides.map(({ name }) => ({ name })),
      { optional: Boolean(entered) },
    ),
  );

  /** @param {Schema["NewResult"]} result */
  async function save(result) {
    if (entered && !Object.keys(result).length) return;
    if (previous && (await isSlipOf(desk, previous, match, number, result)))
      throw refusal("This table's last match had this very result. If this is another slip, type its code.");
    try {
      await sendToSides(desk, match, "games", { number, result });
    } catch (thrown) {
      if (asProblem(thrown).code !== "game_differs") throw thrown;
      throw refusal("This game has another result, or is being scored on a phone. Close this to see or correct it.");
    }
  }

  const answer = ask({
    title: match.table ? `Table ${match.table}` : "Score slip",
    body,
    confirm: "Save result",
    async action(given) {
      keys.hold();
      try {
        await save(resultIn(given));
      } catch (thrown) {
        halt();
        throw thrown;
      }
    },
  });

  // Someone who has not looked up is typing on, and that must go into no box.
  function halt() {
    keys.drop();
    body.focus();
  }

  if (doubt) halt();
  else {
    body.querySelector("input")?.focus();
    keys.release();
  }
  return answer;
}

/**
 * A table's next match is called as soon as its slip is in, so the same slip typed again would land on that one.
 *
 * @param {Desk} desk
 * @param {Schema["Match"]} previous
 * @param {Schema["Match"]} match
 * @param {number} number
 * @param {Schema["NewResult"]} result
 */
async function isSlipOf({ api }, previous, match, number, result) {
  const id = previous.game_ids[number - 1];
  if (!id) return false;
  const game = await api.get(`/v1/games/${id}`);
  if (result.final_scores && !result.forfeited)
    return game.sides.map(({ score }) => score).join() === result.final_scores.join();
  // The same side of a table often wins twice running, but not this soon.
  const justCalled = api.now() - Date.parse(match.called_at ?? "") < SHORTEST_GAME_MS;
  return (
    justCalled && (result.forfeited ? game.forfeited.join() === result.forfeited.join() : game.winner === result.winner)
  );
}

/**
 * In a side's score, W says that it won and F that it forfeited. Enter or Tab moves on, and Enter saves at the end.
 *
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLInputElement && target.name === "score" && target.form)) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { form } = target;
  /** @param {string} name */
  const boxes = (name) => [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(`[name=${name}]`))];
  const [scores, [winner]] = [boxes("score"), boxes("winner")];
  const side = scores.indexOf(target);
  const next = scores[side + 1];
  if (key.toLowerCase() === "f") boxes("forfeited")[side].click();
  else if (key.toLowerCase() === "w") {
    winner.value = winner.value === String(side) ? "" : String(side);
    winner.dispatchEvent(new Event("change"));
  } else if (key === "Tab" && !event.shiftKey && next) next.focus();
  else if (key !== "Enter") return;
  else if (!event.repeat) {
    const given = new FormData(form);
    // Where more than two play, one forfeit leaves the others' scores to come.
    const decided = winner.value || given.getAll("forfeited").length >= scores.length - 1;
    const nothingMore = scores.every(({ value }) => !value) && decided;
    if (next && !nothingMore) next.focus();
    else if (form.reportValidity()) form.dispatchEvent(new Event("submit", { cancelable: true }));
    else if (event.currentTarget instanceof HTMLElement && !event.isTrusted) event.currentTarget.focus();
  }
  event.preventDefault();
}
