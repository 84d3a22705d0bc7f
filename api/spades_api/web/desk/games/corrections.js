// Changing a stored game. Each change applies to the game as the organizer saw it, and asks before it voids others.

import { el } from "../../common/dom.js";
import { seatName } from "../../pad/names.js";
import { api } from "../client.js";
import { question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { checkbox, choices, numberField, numberOrNull } from "../parts/forms.js";
import { plural, versus } from "../../common/words.js";
import { KINDS, loadRoster, playerSuggestions, sideFields, sideIn } from "./lineups.js";
import { detailFields, detailsIn } from "./new_game.js";
import { resultFields, resultIn } from "./result_fields.js";

function send(game, method, part, body) {
  return withConsent((query) =>
    api.send(method, `/v1/games/${game.id}${part}`, body, { query, version: game.version }),
  );
}

export function askForResult(game) {
  const finished = game.status === "finished";
  const scored = game.ended_by !== "forfeit" && (finished || game.rounds.length > 0);
  return question({
    title: finished ? "Correct the result" : "Enter the result",
    body: [
      resultFields(
        game.sides.map(({ name, score }) => ({ name, score: scored ? score : null })),
        { forfeited: game.result?.forfeited ?? [] },
      ),
      game.rounds.length > 0 &&
        el(
          "p",
          { class: "hint" },
          `This overrules the ${plural(game.rounds.length, "round")} recorded. They stay on the sheet.`,
        ),
    ],
    confirm: "Save result",
    action: (given) => send(game, "PUT", "/result", resultIn(given)),
    done: "Result saved.",
  });
}

export function askToCorrectRound(game, round) {
  const seats = [...Array(game.seats).keys()];
  const figureField = (seat, label, name) => numberField(label, name, { min: 0, value: round[name][seat] });
  const seatFields = (seat) =>
    el(
      "fieldset",
      { class: "seat" },
      el("legend", { class: "name" }, seatName(game, seat)),
      round.bids && figureField(seat, "Bid", "bids"),
      figureField(seat, "Tricks", "tricks"),
      round.bids && checkbox("Blind", "blind", round.blind?.[seat], { value: seat }),
    );
  const correction = (given) => ({
    ...(round.bids && {
      bids: given.getAll("bids").map(numberOrNull),
      blind: seats.map((seat) => given.getAll("blind").includes(String(seat))),
    }),
    tricks: given.getAll("tricks").map(numberOrNull),
    rulings: given.getAll("ruling").map((index) => round.rulings[index]),
  });
  return question({
    title: `Correct round ${round.number}`,
    body: [
      seats.map(seatFields),
      game.mode === "partners" && el("p", { class: "hint" }, "For one figure a team, leave its second player blank."),
      round.rulings.map(({ side, reason }, index) =>
        checkbox(`Keep the ruling on ${game.sides[side].name}: ${reason}`, "ruling", true, { value: index }),
      ),
    ],
    action: (given) => send(game, "PUT", `/rounds/${round.number}`, correction(given)),
    done: "Round corrected.",
  });
}

export function askToCallTime(game) {
  const { number } = game.next_round;
  const options = [{ value: number, label: `After round ${number}`, hint: "The one under way is played out." }];
  if (number > 1)
    options.push({ value: number - 1, label: "Now", hint: `The scores after round ${number - 1} stand.` });
  return question({
    title: `Call time on ${versus(game)}`,
    body: choices("When does the game end?", "last_round", options, number),
    confirm: "Call time",
    action: (given) => send(game, "POST", "/time-call", { last_round: Number(given.get("last_round")) }),
    done: "Time called.",
  });
}

export async function askForDetails(game) {
  const [roster, seasons] = await Promise.all([
    loadRoster(game.league_id),
    api.all(`/v1/leagues/${game.league_id}/seasons`),
  ]);
  const kindOf = (side) => (side.team_id ? KINDS.teams : game.mode === "solo" ? KINDS.four : KINDS.pairs);
  const edited = new Set();
  const body = el(
    "div",
    { class: "stack", oninput: ({ target }) => edited.add(target.name) },
    game.sides.map((side, index) => sideFields(kindOf(side), index, roster, side)),
    playerSuggestions(roster),
    detailFields(seasons, game),
  );

  function changes(given) {
    const sides = game.sides.map((side, index) => {
      const chosen = sideIn(given, kindOf(side), index);
      // A team that stays keeps its stand-ins.
      return chosen.team_id === side.team_id && side.seats_known ? { ...chosen, player_ids: side.player_ids } : chosen;
    });
    // Sent again, an untouched time would lose its seconds, and an untouched team would get today's players.
    const { played_at: playedAt, ...details } = detailsIn(given);
    return {
      ...details,
      ...(edited.has("played_at") && { played_at: playedAt }),
      ...([...edited].some((name) => name.startsWith("side")) && { sides }),
    };
  }

  return question({ title: "Who played, and when", body, action: (given) => send(game, "PATCH", "", changes(given)) });
}

/** For a change that needs only a yes. */
export function askToUndo(game, what) {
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
  return question({ title, body, confirm, danger: what !== "restore", action: () => send(game, method, part) });
}
