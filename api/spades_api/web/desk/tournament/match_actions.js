// What can be done with one match.

import { asProblem } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { matchTitle, versus } from "../../common/words.js";
import { askToCallTime } from "../games/corrections.js";
import { button, more, question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { editor } from "../parts/editing.js";
import { field, localTime, numberField, numberOrNull, selectField, textOf, timeOrNull } from "../parts/forms.js";
import { openPage, scoringLink } from "../parts/links.js";
import { asOpened } from "./as_opened.js";
import { askToLeave } from "./entry_actions.js";
import { isPlayable, seated, stageOf } from "./facts.js";
import { askAboutNoShow, askForRealResult, askToForfeit, correct, enterResult } from "./match_results.js";
import { askToSignOff } from "./signing_off.js";

/** @import { Desk } from "../desk.js" */
/** @import { Choice } from "../parts/actions.js" */
/** @import { Option } from "../parts/forms.js" */
/** @import { Night } from "./facts.js" */
/** @import { MatchDialog } from "./match_results.js" */

/**
 * The likeliest thing to do with a match, and a menu of the rest.
 *
 * @param {Desk} desk
 * @param {Night} night
 * @param {Schema["Match"]} match
 * @param {Choice[]} extra More for the menu.
 */
export function matchButtons(desk, night, match, extra = []) {
  const about = versus(match) || matchTitle(match);
  const others = [...matchChoices(desk, night, match), ...extra].filter(Boolean);
  return [
    isPlayable(match) && button("Enter result", () => enterResult(desk, match), { about, class: "small" }),
    match.status === "ready" &&
      match.called_at &&
      button("No-show", () => askAboutNoShow(desk, match), { about, class: "small quiet" }),
    match.awaiting_sign_off && button("Sign off", () => askToSignOff(desk, match), { about, class: "small primary" }),
    match.status === "finished" &&
      match.game_ids.length > 0 &&
      button("Correct", () => correct(desk, match), { about, class: "small" }),
    others.length > 0 && more(about, others),
  ];
}

/** @type {(desk: Desk, night: Night, match: Schema["Match"]) => Choice[]} */
function matchChoices(desk, { tournament, entries }, match) {
  const stage = stageOf(tournament, match);
  const playable = isPlayable(match);
  const begun = match.game_ids.length > 0;
  const playing = match.status === "in_progress" && match.next_game_number === null;
  const pending = ["ready", "waiting"].includes(match.status);
  const swappable = pending && !begun && desk.formats.of(stage).swaps_between_matches;
  const entered = playable
    ? seated(match).flatMap((side) => entries.filter(({ id }) => side.entry_ids.includes(id)))
    : [];
  /** @type {Choice[]} */
  const games = match.game_ids.map((id, index) => [
    match.game_ids.length > 1 ? `Open game ${index + 1}` : "Open the game",
    () => desk.go(`/games/${id}`),
  ]);
  /** @type {Choice[]} */
  const withdrawals = entered.map((entry) => [`Withdraw ${entry.name}`, () => askToLeave(desk, entry)]);
  return [
    playable && ["Record a forfeit", () => enterResult(desk, match)],
    playable && match.games > 1 && ["Forfeit the whole match", () => askToForfeit(desk, match)],
    match.walkover && ["Enter its real result", () => askForRealResult(desk, match)],
    playing && ["Call time", () => askToCallTimeIfOn(desk, match)],
    ...games,
    (playable || pending) && ["Change its table or time", () => askToMove(desk, tournament, match)],
    swappable && seated(match).length > 0 && ["Swap a side with another", () => askToSwap(desk, match)],
    playable && ["Get a scoring link", () => scoringLink(desk, `/v1/matches/${match.id}`, versus(match))],
    playable && ["Print its score slip", () => openPage(desk, `/tournaments/${tournament.id}/slips?match=${match.id}`)],
    ...withdrawals,
    desk.formats.isArranged(stage) && !begun && ["Remove this match", () => askToRemove(desk, match)],
  ];
}

/** @type {MatchDialog} */
async function askToCallTimeIfOn(desk, { game_ids: ids }) {
  const game = await desk.api.get(`/v1/games/${ids[ids.length - 1]}`);
  if (!game.next_round) throw refusal("This game has just finished.");
  return askToCallTime(desk, game);
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {Schema["Match"]} match
 */
function askToMove(desk, tournament, match) {
  const path = `/v1/matches/${match.id}`;
  const hasTable = tournament.tables !== null && isPlayable(match);
  const save = editor(desk.api, path, match, {
    fieldsOf: ({ table, scheduled_at: at }) => ({ table, time: at ? localTime(at) : null }),
    inWords: (value, name) =>
      name === "time" && value ? new Date(String(value)).toLocaleString() : String(value ?? "none"),
    send({ table, time }, { version }) {
      const changes = { table, ...(time !== undefined && { scheduled_at: timeOrNull(String(time ?? "")) }) };
      return withConsent(desk, (query) => desk.api.patch(path, changes, { query, version }));
    },
  });
  return question(desk, {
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
    action: (given) =>
      save({
        time: textOf(given, "scheduled_at") || null,
        ...(hasTable && { table: numberOrNull(textOf(given, "table")) }),
      }),
  });
}

/** @type {MatchDialog} */
async function askToSwap(desk, match) {
  const alongside = await desk.api.all(`/v1/stages/${match.stage_id}/matches`, {
    stage_round: match.stage_round,
    bracket: match.bracket,
  });
  /** @param {Schema["Match"]} one */
  const placesIn = ({ id, sides }) =>
    sides.flatMap(({ name, entry_ids: ids }, side) => (name ? [{ id, side, name, ids }] : []));
  const ours = placesIn(match);
  const theirs = alongside.filter(({ game_ids: games }) => !games.length).flatMap(placesIn);
  /** @type {(places: { name: string }[]) => Option[]} */
  const options = (places) => places.map(({ name }, index) => [index, name]);

  /** @param {FormData} given */
  async function swap(given) {
    const [one, other] = [ours[Number(given.get("side"))], theirs[Number(given.get("other_side"))]];
    // Naming who is meant guards both matches, where a version would guard only one.
    const body = {
      side: one.side,
      entry_ids: one.ids,
      other_match_id: other.id,
      other_side: other.side,
      other_entry_ids: other.ids,
    };
    try {
      await withConsent(desk, (query) => desk.api.post(`/v1/matches/${match.id}/swap`, body, { query }));
    } catch (thrown) {
      if (asProblem(thrown).code !== "not_as_expected") throw thrown;
      const now = await Promise.all([...new Set([one.id, other.id])].map((id) => desk.api.get(`/v1/matches/${id}`)));
      throw refusal(
        `Someone else has just changed the draw to ${now.map(versus).join(", and ")}. Close this, and check it.`,
      );
    }
  }

  return question(desk, {
    title: "Swap two sides",
    body: [
      selectField("Swap", "side", options(ours)),
      selectField("With", "other_side", [["", "Choose…"], ...options(theirs)], "", { required: true }),
    ],
    confirm: "Swap",
    action: swap,
    done: "Swapped.",
  });
}

/** @type {MatchDialog} */
function askToRemove(desk, match) {
  const path = `/v1/matches/${match.id}`;
  return question(desk, {
    title: "Remove this match?",
    body: versus(match),
    confirm: "Remove",
    danger: true,
    action: () =>
      asOpened(desk, path, match, {
        objection: (now) => `This match has just changed: ${versus(now)}${now.table ? `, at table ${now.table}` : ""}.`,
        send: ({ version }) => desk.api.delete(path, { version }),
      }),
  });
}
