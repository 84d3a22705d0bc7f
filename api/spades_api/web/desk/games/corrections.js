// The dialogs that change a stored game.

import { el } from "../../common/dom.js";
import { plural, versus } from "../../common/words.js";
import { question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { choices, localTime, textOf } from "../parts/forms.js";
import { correction, send, sender } from "./changing.js";
import { KINDS, loadRoster, playerSuggestions, sideFields, sideIn } from "./lineups.js";
import { detailFields, detailsIn } from "./new_game.js";
import { resultFields, resultIn } from "./result_fields.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 */
export function askForResult(desk, game) {
  const finished = game.status === "finished";
  const save = sender(desk, game);
  const scores = game.result
    ? game.result.final_scores
    : game.rounds.length
      ? game.sides.map(({ score }) => score)
      : null;
  return correction(desk, game, {
    title: finished ? "Correct the result" : "Enter the result",
    body: [
      resultFields(
        game.sides.map(({ name }, index) => ({ name, score: scores?.[index] })),
        { forfeited: game.forfeited, winner: game.result?.winner },
      ),
      game.rounds.length > 0 &&
        el(
          "p",
          { class: "hint" },
          `This overrules the ${plural(game.rounds.length, "round")} recorded. They stay on the sheet.`,
        ),
    ],
    confirm: "Save result",
    action: (given) => save("PUT", "/result", resultIn(given)),
    done: "Result saved.",
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 */
export function askToCallTime(desk, game) {
  const number = game.next_round?.number ?? game.rounds.length;
  const save = sender(desk, game);
  const options = [{ value: String(number), label: `After round ${number}`, hint: "The one under way is played out." }];
  if (number > 1)
    options.push({ value: String(number - 1), label: "Now", hint: `The scores after round ${number - 1} stand.` });
  return question(desk, {
    title: `Call time on ${versus(game)}`,
    body: choices("When does the game end?", "last_round", options, String(number)),
    confirm: "Call time",
    action: (given) => save("POST", "/time-call", { last_round: Number(given.get("last_round")) }),
    done: "Time called.",
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 */
export async function askForDetails(desk, game) {
  const [roster, seasons] = await Promise.all([
    loadRoster(desk, game.league_id),
    desk.api.all(`/v1/leagues/${game.league_id}/seasons`),
  ]);
  /** @param {Schema["GameSide"]} side */
  const kindOf = (side) => (side.team_id ? KINDS.teams : game.mode === "solo" ? KINDS.four : KINDS.pairs);
  const body = [
    game.sides.map((side, index) => sideFields(kindOf(side), index, roster, side)),
    playerSuggestions(roster),
    detailFields(seasons, game),
  ];

  /** @param {Schema["GameSide"]} side */
  const asAsked = (side) => (side.team_id ? { team_id: side.team_id } : { player_names: side.player_names });

  /**
   * Sent again as it is asked for, a team that stays would lose its stand-ins.
   *
   * @type {(chosen: { team_id?: number }, side: Schema["GameSide"]) => object}
   */
  const keeping = (chosen, side) =>
    chosen.team_id === side.team_id && side.seats_known ? { ...chosen, player_ids: side.player_ids } : chosen;

  const save = editor(desk.api, `/v1/games/${game.id}`, game, {
    fieldsOf: (one) => ({
      sides: one.sides.map(asAsked),
      when: localTime(one.played_at),
      season: one.season_id,
      friendly: !one.ranked,
    }),
    send: ({ sides, when, season, friendly }, current) =>
      send(desk, current, "PATCH", "", {
        sides: Array.isArray(sides) ? sides.map((chosen, index) => keeping(chosen, current.sides[index])) : undefined,
        played_at: when ? new Date(String(when)).toISOString() : undefined,
        season_id: season,
        ranked: friendly === undefined ? undefined : !friendly,
      }),
    inWords(value, name) {
      if (name === "season") return seasons.find(({ id }) => id === value)?.name ?? "none";
      if (!Array.isArray(value)) return new Date(String(value)).toLocaleString();
      return value
        .map(
          (side) =>
            side.player_names?.join(" & ") ?? roster.teams.find(({ id }) => id === side.team_id)?.name ?? "a new team",
        )
        .join(" v ");
    },
  });

  /** @param {FormData} given */
  function action(given) {
    const { season_id: season, ranked } = detailsIn(given);
    const sides = game.sides.map((side, index) => sideIn(given, kindOf(side), index));
    return save({ sides, when: textOf(given, "played_at"), season, friendly: !ranked });
  }

  return question(desk, { title: "Who played, and when", body, action });
}

/**
 * For a change that needs only a yes.
 *
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 * @param {"void" | "restore" | "result" | "time" | "round"} what
 */
export function askToUndo(desk, game, what) {
  const [title, body, confirm, method, part] = {
    void: ["Void this game?", "It leaves the standings. You can restore it later.", "Void", "DELETE", ""],
    restore: ["Restore this game?", "It counts again.", "Restore", "POST", "/restore"],
    result: [
      "Remove the result?",
      "The game reopens, or its recorded rounds decide it again.",
      "Remove",
      "DELETE",
      "/result",
    ],
    time: ["Withdraw the time call?", "The game goes on to its usual end.", "Withdraw", "DELETE", "/time-call"],
    round: [
      `Take back round ${game.rounds.length}?`,
      "It comes off the sheet, and can be entered again.",
      "Take back",
      "DELETE",
      `/rounds/${game.rounds.length}`,
    ],
  }[what];
  const save = sender(desk, game);
  return correction(desk, game, { title, body, confirm, danger: what !== "restore", action: () => save(method, part) });
}
