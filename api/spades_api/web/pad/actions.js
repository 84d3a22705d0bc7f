// The questions behind the less usual buttons: undo, time, a forfeit, a paper sheet and a penalty.

import { Problem } from "../common/api.js";
import { ask, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { explain } from "./names.js";

/** `ask`, with any refusal put in the table's words. */
function askTable(game, { action, ...question }) {
  const explained = (form) =>
    Promise.resolve(action(form)).catch((problem) => {
      throw problem instanceof Problem ? new Problem({ ...problem, detail: explain(problem, game) }) : problem;
    });
  return ask({ ...question, action: explained });
}

export function choice(legend, name, options, { type = "radio", chosen } = {}) {
  const option = ([value, text]) =>
    el(
      "label",
      { class: "check" },
      el("input", { type, name, value, required: type === "radio", checked: value === chosen }),
      el("span", { class: "name" }, text),
    );
  return el("fieldset", {}, el("legend", {}, legend), options.map(option));
}

/** For a change that needs only a yes. It applies to the game as the scorer saw it when asked. */
function confirmRemoval(session, part, question) {
  const { game } = session;
  const action = () => session.change("DELETE", part, undefined, { version: game.version });
  return askTable(game, { ...question, body: el("p", {}, question.body), danger: true, action });
}

export function askUndo(session) {
  const number = session.game.rounds.length;
  const body = "It comes off the sheet, and can be entered again.";
  return confirmRemoval(session, `/rounds/${number}`, { title: `Undo round ${number}?`, body, confirm: "Undo" });
}

export function askRemoveResult(session) {
  const body = "The recorded rounds will decide the game again.";
  return confirmRemoval(session, "/result", { title: "Remove the result?", body, confirm: "Remove" });
}

export function askWithdrawTime(session) {
  const body = "The game will go on to its usual end.";
  return confirmRemoval(session, "/time-call", { title: "Withdraw the time call?", body, confirm: "Withdraw" });
}

export function askTime(session) {
  const { game } = session;
  const { number } = game.next_round;
  const options = [[number, `After round ${number}, the one under way`]];
  if (number > 1) options.push([number - 1, `Now, after round ${number - 1}`]);
  return askTable(game, {
    title: "Call time",
    body: choice("When does the game end?", "last", options, { chosen: number }),
    confirm: "Call time",
    action: (form) => session.change("POST", "/time-call", { last_round: Number(form.get("last")) }),
  });
}

/** `send(result)` stores the result: on a game, or as it starts one. */
export function askForfeit(names, send) {
  async function action(form) {
    const forfeited = form.getAll("side").map(Number);
    if (!forfeited.length) throw new Problem({ detail: "Choose who forfeits." });
    await send({ forfeited });
  }
  const body = choice("Who forfeits?", "side", [...names.entries()], { type: "checkbox" });
  return askTable(null, { title: "Forfeit", body, confirm: "End the game", danger: true, action });
}

export function askFinalScores(names, send) {
  const field = (name) =>
    el(
      "label",
      { class: "field" },
      el("span", { class: "name" }, name),
      el("input", { type: "number", name: "score", step: 1, required: true }),
    );
  return askTable(null, {
    title: "Final scores from paper",
    body: names.map(field),
    confirm: "End the game",
    action: (form) => send({ final_scores: form.getAll("score").map(Number) }),
  });
}

export function askPenalty(game, entry) {
  const penalties = game.rules.penalties.map(({ name }) => [name, name]);
  const add = (form) => (draft) => draft.penalties.push({ name: form.get("name"), side: Number(form.get("side")) });
  return ask({
    title: "Penalty",
    body: [
      choice("What for?", "name", penalties, { chosen: penalties[0][0] }),
      choice(
        "Against whom?",
        "side",
        game.sides.map((side, index) => [index, side.name]),
      ),
    ],
    confirm: "Add to this round",
    action: (form) => entry.edit(add(form)),
  });
}

export async function showRules(session) {
  const sheet = await session.api
    .get(`/v1/games/${session.gameId}/rules`)
    .catch((problem) => toast(problem.detail, "error"));
  if (!sheet) return;
  const paragraph = ({ heading, sentences }) =>
    el("p", { class: "name" }, el("b", {}, `${heading}. `), sentences.join(" "));
  const body = el(
    "div",
    { class: "stack tight rule-sheet", tabindex: 0, autofocus: true },
    sheet.sections.map(paragraph),
  );
  await ask({ title: "House rules", body, confirm: null, cancel: "Close" });
}
