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
import { signOff } from "./signing_off.js";

/** @import { Desk } from "../desk.js" */
/** @import { TypeAhead } from "../parts/type_ahead.js" */
/** @import { Found } from "./slip_lookup.js" */

/**
 * A table's unsigned result as the slip found it, and the numbers of the games on which the slip has agreed with it.
 *
 * @typedef {{ match: Schema["Match"], agreed: Set<number> }} Unsigned
 */

const SHORTEST_GAME_MS = 10 * 60_000;

/**
 * Resolves to whether it was confirmed. A game that has been entered is asked for all the same, so that the typist's
 * rhythm holds: the same result changes nothing, and another is refused. A slip that agrees with every game of an
 * unsigned result signs it off.
 *
 * @param {Desk} desk
 * @param {TypeAhead} keys
 * @param {Found} found
 * @param {number} number
 * @param {Schema["Game"] | undefined} entered
 * @param {Unsigned | null} unsigned
 */
export function askForSlipGame(desk, keys, { match, doubt, previous }, number, entered, unsigned) {
  const sides = entered?.sides ?? seated(match);
  const about = dotted(matchTitle(match), match.games > 1 && `game ${number}`, match.slip_code);
  const whatNext = unsigned
    ? "Type the same result to sign it off, or leave the boxes empty to move on."
    : "Leave the boxes empty to move on.";
  const body = el(
    "div",
    { class: "stack", tabindex: -1, onkeydown: onKey },
    el("p", { class: "muted" }, about),
    doubt && notice("warning", doubt),
    entered && notice("warning", `Already entered: ${resultInWords(entered)}. ${whatNext}`),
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
    if (!(entered && hasScores(entered, result))) await send(result);
    if (unsigned?.agreed.add(number).size === match.game_ids.length) await signOff(desk, unsigned.match);
  }

  /** @param {Schema["NewResult"]} result */
  async function send(result) {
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
 * A game that was scored round by round has no result of its own to compare, only its totals.
 *
 * @param {Schema["Game"]} game
 * @param {Schema["NewResult"]} result
 */
function hasScores({ sides, forfeited, winner }, result) {
  const sameEnd = !forfeited.length && !result.forfeited && (result.winner ?? winner) === winner;
  return sameEnd && sides.map(({ score }) => score).join() === result.final_scores?.join();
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
