// A match's results from paper: entering one, correcting one, and forfeits.

import { asProblem } from "../../common/api.js";
import { ask } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { figure, matchTitle, versus } from "../../common/words.js";
import { askForResult } from "../games/corrections.js";
import { resultFields, resultIn } from "../games/result_fields.js";
import { menu, question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { checkbox } from "../parts/forms.js";
import { dotted } from "../parts/layout.js";
import { asOpened } from "./as_opened.js";
import { isPlayable, seated } from "./facts.js";

/** @import { Desk } from "../desk.js" */

/** @typedef {(desk: Desk, match: Schema["Match"]) => Promise<unknown>} MatchDialog */

/** @type {(desk: Desk, match: Schema["Match"]) => Promise<Schema["Game"][]>} */
export const gamesOf = ({ api }, match) => Promise.all(match.game_ids.map((id) => api.get(`/v1/games/${id}`)));

/**
 * For the game that was next on the screen. The match is read afresh, since its table may have begun it on a phone.
 *
 * @type {MatchDialog}
 */
export async function enterResult(desk, shown) {
  const number = shown.next_game_number ?? shown.game_ids.length;
  const match = await desk.api.get(`/v1/matches/${shown.id}`);
  const games = await gamesOf(desk, match);
  const begun = games[number - 1];
  if (begun?.status === "finished") throw refusal(enteredAlready(match, number, begun));
  if (!isPlayable(match)) throw refusal("This match has just been decided, or changed. Find it under Matches.");
  if (begun) return askForResult(desk, begun);
  const about = dotted(match.table && `Table ${match.table}`, matchTitle(match), match.games > 1 && `game ${number}`);
  return askForGame(desk, match, games, { title: "Enter the result", about, sides: seated(match) });
}

/** @type {MatchDialog} */
export async function askForRealResult(desk, match) {
  const games = await gamesOf(desk, match);
  // Every game of a match has the same sides, whoever has left since the first.
  const sides = games[0]?.sides ?? match.sides.flatMap(({ name }) => (name ? [{ name }] : []));
  return askForGame(desk, match, games, {
    title: "Enter the real result",
    about: "It takes the place of the walkover.",
    sides,
  });
}

/**
 * The dialog keeps its game's number, so a slip that two organizers enter is one game.
 *
 * @param {Desk} desk
 * @param {Schema["Match"]} match
 * @param {Schema["Game"][]} earlier
 * @param {{ title: string, about: Child, sides: { name: string }[] }} shown
 */
function askForGame(desk, match, earlier, { title, about, sides }) {
  const number = earlier.length + 1;

  /** @param {FormData} given */
  async function action(given) {
    const result = resultIn(given);
    const scores = result.final_scores?.join();
    const twin = earlier.findIndex(
      (game) => game.ended_by !== "forfeit" && game.sides.map(({ score }) => score).join() === scores,
    );
    if (twin >= 0 && !(await isAnotherGame(twin + 1, number))) throw refusal("Nothing was changed.");
    try {
      await sendToSides(desk, match, "games", { number, result });
    } catch (thrown) {
      if (asProblem(thrown).code !== "game_differs") throw thrown;
      const theirs = (await gamesOf(desk, await desk.api.get(`/v1/matches/${match.id}`)))[number - 1];
      throw theirs ? refusal(enteredAlready(match, number, theirs)) : thrown;
    }
  }

  return question(desk, {
    title,
    body: [
      el("p", { class: "muted" }, about),
      earlier.map((game, index) => el("p", { class: "hint name" }, `Game ${index + 1}: ${resultInWords(game)}.`)),
      resultFields(sides.map(({ name }) => ({ name }))),
    ],
    confirm: "Save result",
    action,
    done: "Result saved.",
  });
}

/** @type {(twin: number, number: number) => Promise<boolean>} */
function isAnotherGame(twin, number) {
  return ask({
    title: "Is this the same slip?",
    body: el("p", {}, `Game ${twin} has these very scores. Someone else may have entered this slip already.`),
    confirm: `Save as game ${number}`,
    cancel: "It is the same slip",
  });
}

/** @type {(match: Schema["Match"], number: number, game: Schema["Game"]) => string} */
function enteredAlready(match, number, game) {
  const which = match.games > 1 ? `game ${number}` : "this game";
  if (game.status !== "finished")
    return `The table has just begun ${which} on a phone. Close this, and enter the result again.`;
  return `Someone else has just entered ${which}: ${resultInWords(game)}. If that is wrong, correct it under Matches.`;
}

/** @param {Schema["Game"]} game */
export function resultInWords({ sides, result, winner }) {
  const scored = sides.some(({ score }) => score);
  return sides
    .map(({ name, score }, index) => {
      const note = result?.forfeited?.includes(index) ? "(forfeit)" : index === winner && "(won)";
      return [name, scored && figure(score), note].filter(Boolean).join(" ");
    })
    .join(", ");
}

/** @type {MatchDialog} */
export const askToForfeit = (desk, match) => askWhoForfeits(desk, match, "Forfeit the whole match", "Who forfeits?");

/** @type {MatchDialog} */
export const askAboutNoShow = (desk, match) => askWhoForfeits(desk, match, "No-show", "Who has not come?");

/** @type {(desk: Desk, match: Schema["Match"], title: string, legend: string) => ReturnType<MatchDialog>} */
function askWhoForfeits(desk, match, title, legend) {
  const boxes = match.sides.map(
    ({ name, absent }, index) => name && !absent && checkbox(name, "forfeited", false, { value: index }),
  );
  return question(desk, {
    title,
    body: [
      el("fieldset", {}, el("legend", {}, legend), boxes),
      el("p", { class: "hint" }, "The game under way, or the next, is forfeited and ends the match."),
    ],
    confirm: "Forfeit",
    danger: true,
    action(given) {
      const forfeited = given.getAll("forfeited").map(Number);
      if (!forfeited.length) throw refusal("Choose who forfeits.");
      return sendToSides(desk, match, "forfeit", { forfeited });
    },
    done: "Match forfeited.",
  });
}

/**
 * Scores go by position, and a correction elsewhere may have put another side in one.
 *
 * @param {Desk} desk
 * @param {Schema["Match"]} match
 * @param {"games" | "forfeit"} what
 * @param {object} body
 */
export function sendToSides(desk, match, what, body) {
  const path = `/v1/matches/${match.id}`;
  /** @param {Schema["Match"]} one */
  const lineup = (one) => JSON.stringify(seated(one).map((side) => side.entry_ids));
  return asOpened(desk, path, match, {
    objection: (now) =>
      lineup(now) !== lineup(match) &&
      `This match has other sides now: ${versus({ sides: seated(now) }) || "none yet"}.`,
    send: ({ version }) => withConsent(desk, (query) => desk.api.post(`${path}/${what}`, body, { query, version })),
  });
}

/** @type {MatchDialog} */
export async function correct(desk, match) {
  const games = await gamesOf(desk, match);
  if (games.length === 1) return askForResult(desk, games[0]);
  return menu(
    "Which game?",
    games.map((game, index) => [`Game ${index + 1}`, () => askForResult(desk, game)]),
  );
}
