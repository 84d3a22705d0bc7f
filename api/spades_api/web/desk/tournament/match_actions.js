// What can be done with one match.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { isArranged, kindOf } from "../formats.js";
import { askForResult, askToCallTime } from "../games/corrections.js";
import { resultFields, resultIn } from "../games/result_fields.js";
import { button, menu, more, question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { checkbox, field, localTime, numberField, numberOrNull, selectField, timeOrNull } from "../parts/forms.js";
import { scoringLink } from "../parts/links.js";
import { refusal } from "../../common/problems.js";
import { matchTitle, versus } from "../../common/words.js";
import { askToLeave } from "./entry_actions.js";
import { go } from "../screen.js";

const isPlayable = ({ status }) => ["ready", "in_progress"].includes(status);
const readGame = (id) => api.get(`/v1/games/${id}`);

export const seated = ({ sides }) => sides.filter(({ name, absent }) => name && !absent);

/** The likeliest thing to do with a match, and a menu of the rest. `extra` choices join the menu. */
export function matchButtons(night, match, extra = []) {
  const about = versus(match) || matchTitle(match);
  const others = [...matchChoices(night, match), ...extra].filter(Boolean);
  return [
    isPlayable(match) && button("Enter result", () => enterResult(match.id), { about, class: "small" }),
    match.status === "finished" &&
      match.game_ids.length > 0 &&
      button("Correct", () => correct(match), { about, class: "small" }),
    others.length > 0 && more(about, others),
  ];
}

function matchChoices({ tournament, entries }, match) {
  const stage = tournament.stages.find(({ id }) => id === match.stage_id);
  const begun = match.game_ids.length > 0;
  const playing = match.status === "in_progress" && match.next_game_number === null;
  const pending = ["ready", "waiting"].includes(match.status);
  const swappable = pending && !begun && kindOf(stage).swaps_between_matches;
  const entered = seated(match).flatMap((side) => entries.filter(({ id }) => side.entry_ids.includes(id)));
  return [
    isPlayable(match) && ["Record a forfeit", () => enterResult(match.id)],
    isPlayable(match) && match.games > 1 && ["Forfeit the whole match", () => askToForfeit(match)],
    match.walkover && ["Enter its real result", () => askForRealResult(match)],
    playing && ["Call time", async () => askToCallTimeIfOn(await readGame(match.game_ids.at(-1)))],
    ...match.game_ids.map((id, index) => [
      match.game_ids.length > 1 ? `Open game ${index + 1}` : "Open the game",
      () => go(`/games/${id}`),
    ]),
    (isPlayable(match) || pending) && ["Change its table or time", () => askToMove(tournament, match)],
    swappable && seated(match).length > 0 && ["Swap a side with another", () => askToSwap(match)],
    isPlayable(match) && ["Get a scoring link", () => scoringLink(`/v1/matches/${match.id}`, versus(match))],
    ...(isPlayable(match) ? entered : []).map((entry) => [`Withdraw ${entry.name}`, () => askToLeave(entry)]),
    isArranged(stage) && !begun && ["Remove this match", () => askToRemove(match)],
  ];
}

/** The match is read afresh, since its table may have begun a game on a phone. */
async function enterResult(matchId) {
  const match = await api.get(`/v1/matches/${matchId}`);
  const number = match.next_game_number;
  if (!isPlayable(match)) throw refusal("This match has just been decided, or changed. Find it under Matches.");
  if (number === null) return askForResult(await readGame(match.game_ids.at(-1)));
  return question({
    title: "Enter the result",
    body: [
      el(
        "p",
        { class: "muted" },
        [match.table && `Table ${match.table}`, matchTitle(match), match.games > 1 && `game ${number}`]
          .filter(Boolean)
          .join(" · "),
      ),
      resultFields(seated(match).map(({ name }) => ({ name }))),
    ],
    confirm: "Save result",
    action: async (given) => {
      await checkSidesStand(match);
      await withConsent((query) =>
        api.post(`/v1/matches/${match.id}/games`, { number, result: resultIn(given) }, { query }),
      );
    },
    done: "Result saved.",
  });
}

function askToForfeit(match) {
  const side = ({ name, absent }, index) => name && !absent && checkbox(name, "forfeited", false, { value: index });
  return question({
    title: "Forfeit the whole match",
    body: [
      el("fieldset", {}, el("legend", {}, "Who forfeits?"), match.sides.map(side)),
      el("p", { class: "hint" }, "The game under way, or the next, is forfeited and ends the match."),
    ],
    confirm: "Forfeit",
    danger: true,
    action: async (given) => {
      const forfeited = given.getAll("forfeited").map(Number);
      if (!forfeited.length) throw refusal("Choose who forfeits.");
      await checkSidesStand(match);
      await withConsent((query) => api.post(`/v1/matches/${match.id}/forfeit`, { forfeited }, { query }));
    },
    done: "Match forfeited.",
  });
}

async function askForRealResult(match) {
  // Every game of a match has the same sides, whoever has left since the first.
  const { sides } = match.game_ids.length ? await readGame(match.game_ids[0]) : match;
  const number = match.game_ids.length + 1;
  return question({
    title: "Enter the real result",
    body: [
      el("p", { class: "muted" }, "It takes the place of the walkover."),
      resultFields(sides.filter(({ name }) => name).map(({ name }) => ({ name }))),
    ],
    confirm: "Save result",
    action: async (given) => {
      await checkSidesStand(match);
      await withConsent((query) =>
        api.post(`/v1/matches/${match.id}/games`, { number, result: resultIn(given) }, { query }),
      );
    },
    done: "Result saved.",
  });
}

// Scores go by position, and a correction elsewhere may have put another side in one.
async function checkSidesStand(match) {
  const lineup = (one) => JSON.stringify(seated(one).map((side) => side.entry_ids));
  if (lineup(await api.get(`/v1/matches/${match.id}`)) !== lineup(match))
    throw refusal("This match has other sides now. Close this, and check it.");
}

export async function correct({ game_ids: ids }) {
  const ask = async (id) => askForResult(await readGame(id));
  return ids.length === 1
    ? ask(ids[0])
    : menu(
        "Which game?",
        ids.map((id, index) => [`Game ${index + 1}`, () => ask(id)]),
      );
}

function askToCallTimeIfOn(game) {
  if (!game.next_round) throw refusal("This game has just finished.");
  return askToCallTime(game);
}

function askToMove(tournament, match) {
  const hasTable = tournament.tables && isPlayable(match);
  const changes = (given) => ({
    scheduled_at: timeOrNull(given.get("scheduled_at")),
    ...(hasTable && numberOrNull(given.get("table")) !== match.table && { table: numberOrNull(given.get("table")) }),
  });
  return question({
    title: `Move ${versus(match) || matchTitle(match)}`,
    body: [
      hasTable &&
        numberField("Table", "table", {
          min: 1,
          max: tournament.tables,
          value: match.table,
          hint: "Blank: the next free one.",
        }),
      field(
        "When",
        el("input", {
          type: "datetime-local",
          name: "scheduled_at",
          value: match.scheduled_at && localTime(match.scheduled_at),
        }),
      ),
    ],
    action: (given) => withConsent((query) => api.patch(`/v1/matches/${match.id}`, changes(given), { query })),
  });
}

async function askToSwap(match) {
  const alongside = await api.all(`/v1/stages/${match.stage_id}/matches`, {
    stage_round: match.stage_round,
    bracket: match.bracket,
  });
  const places = ({ id, sides }) => sides.flatMap(({ name }, index) => (name ? [[`${id} ${index}`, name]] : []));
  const place = (given, name) => given.get(name).split(" ").map(Number);
  function swap(given) {
    const [[, side], [otherMatch, otherSide]] = [place(given, "side"), place(given, "other_side")];
    const body = {
      side,
      other_match_id: otherMatch,
      other_side: otherSide,
      // Naming who is meant keeps a stale screen from swapping others.
      entry_ids: match.sides[side].entry_ids,
      other_entry_ids: alongside.find(({ id }) => id === otherMatch).sides[otherSide].entry_ids,
    };
    return withConsent((query) => api.post(`/v1/matches/${match.id}/swap`, body, { query }));
  }
  return question({
    title: "Swap two sides",
    body: [
      selectField("Swap", "side", places(match)),
      selectField(
        "With",
        "other_side",
        [["", "Choose…"], ...alongside.filter(({ game_ids: games }) => !games.length).flatMap(places)],
        "",
        { required: true },
      ),
    ],
    confirm: "Swap",
    action: swap,
    done: "Swapped.",
  });
}

function askToRemove(match) {
  return question({
    title: "Remove this match?",
    body: versus(match),
    confirm: "Remove",
    danger: true,
    action: () => api.delete(`/v1/matches/${match.id}`),
  });
}
