// The questions behind the less usual buttons. Each acts on the game or match as it was when the question was put.

import { asProblem, Problem } from "../common/api.js";
import { ask, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { explain, refusal } from "../common/problems.js";

/** @import { Dialog } from "../common/dialogs.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Game, Refusal, Round, State } from "./types.js" */
/** @typedef {(result: object) => Promise<unknown>} SendResult */

/** @type {(problem: Refusal, game?: Game) => string} */
export const inWords = (problem, game) => explain(new Problem(problem), { reader: "table", game });

/** @type {(text: string, onclick: () => unknown) => Child} */
export const button = (text, onclick) => el("button", { type: "button", "data-key": text, onclick }, text);

/** @type {(game: Game | null, question: Dialog) => Promise<boolean>} */
const askTable = (game, question) => ask({ ...question, setting: { reader: "table", game } });

/**
 * @param {string} legend
 * @param {string} name
 * @param {[number | string, string][]} options
 * @param {{ type?: string, chosen?: number | string }} [how]
 */
export function choice(legend, name, options, { type = "radio", chosen } = {}) {
  const boxes = options.map(([value, text]) =>
    el(
      "label",
      { class: "check" },
      el("input", { type, name, value, required: type === "radio", checked: value === chosen }),
      el("span", { class: "name" }, text),
    ),
  );
  return el("fieldset", {}, el("legend", {}, legend), boxes);
}

/** @type {(pad: Pad, game: Game, part: string, words: { title: string, body: string, confirm: string }) => unknown} */
function confirmRemoval(pad, game, part, words) {
  return askTable(game, {
    ...words,
    body: el("p", {}, words.body),
    danger: true,
    async action() {
      const problem = await pad.change(game, "DELETE", part).then(() => null, asProblem);
      // It has gone already if the answer to an earlier try was lost.
      if (problem && problem.code !== "not_found") throw problem;
    },
  });
}

/** @type {(pad: Pad, game: Game) => unknown} */
export function askUndo(pad, game) {
  const number = game.rounds.length;
  const body = "It comes off the sheet, and can be entered again.";
  return confirmRemoval(pad, game, `/rounds/${number}`, { title: `Undo round ${number}?`, body, confirm: "Undo" });
}

/** @type {(pad: Pad, game: Game) => unknown} */
export function askRemoveResult(pad, game) {
  const body = "The recorded rounds will decide the game again.";
  return confirmRemoval(pad, game, "/result", { title: "Remove the result?", body, confirm: "Remove" });
}

/** @type {(pad: Pad, game: Game) => unknown} */
export function askWithdrawTime(pad, game) {
  const body = "The game will go on to its usual end.";
  return confirmRemoval(pad, game, "/time-call", { title: "Withdraw the time call?", body, confirm: "Withdraw" });
}

/** @type {(pad: Pad, game: Game) => unknown} */
export function askTakeBackStart(pad, game) {
  const body = "The game and its clock will wait until it is started again.";
  return confirmRemoval(pad, game, "/start", { title: "Take back the start?", body, confirm: "Take it back" });
}

/** @type {(pad: Pad, round: Round, without: (state: State) => State) => unknown} */
export function askDiscard(pad, round, without) {
  const body = el("p", {}, "The figures on this phone will be gone for good.");
  return ask({
    title: `Discard round ${round.number}?`,
    body,
    confirm: "Discard",
    danger: true,
    action: () => pad.apply(without),
  });
}

/** @type {(round: Round, action: () => unknown) => unknown} */
export function askReplace(round, action) {
  const body = el("p", {}, "This phone's figures will take the place of those on the sheet.");
  return ask({ title: `Replace round ${round.number}?`, body, confirm: "Replace", danger: true, action });
}

/** @type {(pad: Pad, game: Game) => unknown} */
export function askTime(pad, game) {
  const number = game.rounds.length + 1;
  /** @type {[number, string][]} */
  const options = [[number, `After round ${number}, the one under way`]];
  if (number > 1) options.push([number - 1, `Now, after round ${number - 1}`]);
  return askTable(game, {
    title: "Call time",
    body: choice("When does the game end?", "last", options, { chosen: number }),
    confirm: "Call time",
    // The call names its round, so bids posted meanwhile are no reason to refuse it.
    action: (form) => pad.change(game, "POST", "/time-call", { last_round: Number(form.get("last")) }, {}),
  });
}

/** @type {(game: Game | null, names: string[], send: SendResult) => unknown} */
export function askForfeit(game, names, send) {
  return askTable(game, {
    title: "Forfeit",
    body: choice("Who forfeits?", "side", [...names.entries()], { type: "checkbox" }),
    confirm: "End the game",
    danger: true,
    action(form) {
      const forfeited = form.getAll("side").map(Number);
      if (!forfeited.length) throw refusal("Choose who forfeits.");
      return send({ forfeited });
    },
  });
}

/** @type {(game: Game | null, names: string[], send: SendResult) => unknown} */
export function askFinalScores(game, names, send) {
  return askTable(game, {
    title: "Final scores from paper",
    body: names.map((name) =>
      el(
        "label",
        { class: "field" },
        el("span", { class: "name" }, name),
        el("input", { type: "number", name: "score", step: 1, required: true }),
      ),
    ),
    confirm: "End the game",
    action: (form) => send({ final_scores: form.getAll("score").map(Number) }),
  });
}

/** @type {(pad: Pad, game: Game) => Promise<unknown>} */
export async function showRules(pad, game) {
  const sheet = await pad.api
    .get(`/v1/games/${game.id}/rules`)
    .catch((thrown) => toast(inWords(asProblem(thrown).facts), "error"));
  if (!sheet) return;
  const paragraphs = sheet.sections.map(({ heading, sentences }) =>
    el("p", { class: "name" }, el("b", {}, `${heading}. `), sentences.join(" ")),
  );
  const body = el("div", { class: "stack tight rule-sheet", tabindex: 0, autofocus: true }, paragraphs);
  return ask({ title: "House rules", body, confirm: null, cancel: "Close" });
}
