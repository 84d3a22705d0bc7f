// The room at a glance: every table, and who is waiting for one.

import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { gameClock } from "../../common/times.js";
import { figure, isBestOf, matchTitle, versus } from "../../common/words.js";
import { heldRounds } from "../games/held_rounds.js";
import { sideLine } from "../games/sides.js";
import { button, more } from "../parts/actions.js";
import { card, empty, list, when } from "../parts/layout.js";
import { isLoopback, openPage, pageLink, shareAdvice } from "../parts/links.js";
import { askForTables } from "../setup/room.js";
import { byesCard } from "./byes.js";
import { askToStartClock, clockCard } from "./clock.js";
import { currentStage, matchesOnFloor, seated } from "./facts.js";
import { matchButtons } from "./match_actions.js";
import { correct } from "./match_results.js";
import { matchRow } from "./matches.js";
import { askToCallTimeOnAll } from "./stage_actions.js";

/** @import { Desk } from "../desk.js" */
/** @import { Choice } from "../parts/actions.js" */
/** @import { Tab } from "./facts.js" */

/** @type {Tab} */
export async function floorTab(desk, night) {
  const { tournament, floor } = night;
  const playing = matchesOnFloor(floor).filter(({ status }) => status === "in_progress");
  const [underWay, byes, summed] = await Promise.all([
    playing.length ? gamesUnderWay(desk, tournament) : [],
    byesCard(desk, night),
    Promise.all(
      playing
        .flatMap((match) => (match.total_points ? match.game_ids : []))
        .map((id) => desk.api.get(`/v1/games/${id}`)),
    ),
  ]);
  const games = new Map(underWay.map((game) => [game.id, game]));
  const held = await heldRounds(desk, tournament.league_id);
  const cardsPath = `/tournaments/${tournament.id}/cards`;
  const over = tournament.status === "finished";
  const called = floor.tables.filter(({ match }) => match?.status === "ready").length;
  const free = floor.tables.filter(({ match }) => !match).length;

  /** @param {Schema["Table"]} table */
  function tableTile({ number, match, last_match: last }) {
    /** @type {Choice[]} */
    const extra = [
      last && last.game_ids.length > 0 && [`Correct its last result: ${versus(last)}`, () => correct(desk, last)],
      !over && ["Print this table's card again", () => openPage(desk, `${cardsPath}?tables=${number}`)],
    ];
    if (match) return tile(`table ${number}`, number, match, matchButtons(desk, night, match, extra));
    return el(
      "li",
      { "data-key": `table ${number}`, class: "card table free" },
      tableNumber(number),
      el(
        "div",
        { class: "table-match" },
        el("b", {}, "Free"),
        last && el("span", { class: "clip small" }, lastResult(last)),
        el("div", { class: "table-actions" }, extra.some(Boolean) && more(`Table ${number}`, extra)),
      ),
    );
  }

  /** @type {(key: string | number, number: number | null, match: Schema["Match"], buttons: Child) => Child} */
  function tile(key, number, match, buttons) {
    const game = games.get(match.game_ids[match.game_ids.length - 1]);
    const sides = game ? game.sides : seated(match).map(({ name }) => ({ name, score: null }));
    return el(
      "li",
      { "data-key": key, class: `card table${match.status === "ready" ? " called" : ""}` },
      tableNumber(number),
      el(
        "div",
        { class: "table-match" },
        sides.map(({ name, score }) => sideLine(name, score)),
        el(
          "span",
          { class: "table-state" },
          el(
            "span",
            { class: "clip" },
            matchTitle(match),
            game && match.games > 1 && ` · game ${match.game_ids.length}`,
          ),
          state(match, game),
        ),
        match.games > 1 &&
          match.game_ids.length > 0 &&
          el("span", { class: "muted small" }, seriesScore(match, summed)),
        el("div", { class: "table-actions" }, buttons),
      ),
    );
  }

  const actions = () =>
    !over && [
      !floor.clock &&
        currentStage(tournament).status === "running" &&
        button("Start a clock", () => askToStartClock(desk, currentStage(tournament))),
      playing.length > 0 && button("Call time", () => askToCallTimeOnAll(desk, currentStage(tournament))),
      tournament.tables
        ? pageLink(desk, "Print table cards", cardsPath, "primary")
        : button("Number the tables", () => askForTables(desk, tournament)),
    ];
  const counts = [
    [playing.length, "scoring"],
    [called, "called"],
    [free, "free"],
  ]
    .filter(([count]) => count)
    .map((part) => part.join(" "))
    .join(" · ");

  /** @param {Schema["Reseating"]} reseated */
  function reseating({ table, was }) {
    const now = floor.tables.find(({ number }) => number === table)?.match;
    const since = now ? `now has ${versus(now)}` : "is now free";
    return notice("warning", `Table ${table} was re-seated. It had ${was.join(" v ")}, and ${since}.`);
  }

  return () => [
    held(),
    floor.awaiting_sign_off.length > 0 &&
      card("Awaiting sign-off", null, list(floor.awaiting_sign_off.map((match) => matchRow(desk, night, match, true)))),
    floor.reseated.length > 0 && el("div", { class: "stack tight name" }, floor.reseated.map(reseating)),
    clockCard(desk, night),
    card(
      ["Tables ", el("span", { class: "muted small counts" }, counts)],
      actions(),
      floor.tables.length + floor.elsewhere.length
        ? el(
            "ul",
            { class: "plain tables" },
            floor.tables.map(tableTile),
            floor.elsewhere.map((match) => tile(match.id, match.table, match, matchButtons(desk, night, match))),
          )
        : empty(
            "No numbered tables",
            "With them, each match is called to a free table, and a card there opens the scorepad.",
          ),
      tournament.tables !== null && !over && isLoopback(location.hostname) && shareAdvice(),
    ),
    floor.up_next.length > 0 &&
      card(
        tournament.tables ? "Waiting for a table" : "Ready to play",
        null,
        list(floor.up_next.map((match) => matchRow(desk, night, match, true))),
      ),
    byes(),
  ];
}

/**
 * A match has no score of its own until it is over, so a running total is taken from its games.
 *
 * @param {Schema["Match"]} match
 * @param {Schema["Game"][]} summed The games of the matches that go by total points.
 */
function seriesScore(match, summed) {
  if (isBestOf(match)) return `Games won: ${match.sides.map((side) => side.games_won).join("–")}`;
  const sides = summed.filter((game) => game.match_id === match.id).flatMap((game) => game.sides);
  const totals = seated(match).map(({ name }) =>
    sides.reduce((sum, side) => sum + (side.name === name ? side.score : 0), 0),
  );
  return `Total so far: ${totals.map(figure).join(" to ")}`;
}

/** @param {Schema["Match"]} match */
function lastResult(match) {
  const winner = match.winner !== null && match.sides[match.winner];
  const others = match.sides.filter((side) => side.name && side !== winner).map(({ name }) => name);
  return winner ? `Last: ${winner.name} beat ${others.join(", ")}` : `Last: ${versus(match)}`;
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
async function gamesUnderWay(desk, { league_id: leagueId, season_id: seasonId }) {
  const lists = await Promise.all(
    ["in_progress", "tie_break"].map((status) =>
      desk.api.all(`/v1/leagues/${leagueId}/games`, { status, season_id: seasonId }),
    ),
  );
  return lists.flat();
}

/** @param {number | null} number */
function tableNumber(number) {
  return el(
    "span",
    { class: "table-number" },
    number ? [el("small", {}, "Table"), " ", number] : el("span", { "aria-hidden": true }, "♠"),
  );
}

/**
 * @param {Schema["Match"]} match
 * @param {Schema["GameSummary"] | undefined} game
 */
function state(match, game) {
  if (match.status === "ready") return el("b", {}, "Called", match.called_at && [" ", when(match.called_at, "since")]);
  if (!game) return el("b", {}, "Between games");
  if (game.status === "tie_break") return el("b", {}, "Tie-break");
  if (game.last_round) return el("b", {}, "Time called");
  const clock = gameClock(game);
  return el("span", {}, `Deal ${game.rounds_played + 1}`, clock && [" · ", clock]);
}
