// The room at a glance: every table, and who is waiting for one.

import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { sideLine } from "../games/sides.js";
import { button, more } from "../parts/actions.js";
import { card, empty, list, when } from "../parts/layout.js";
import { isLoopback, openPage, pageLink, shareAdvice } from "../parts/links.js";
import { askForTables } from "../setup/settings.js";
import { isBestOf, matchTitle, versus } from "../../common/words.js";
import { currentStage, matchesOnFloor } from "./facts.js";
import { correct, matchButtons, seated } from "./match_actions.js";
import { matchRow } from "./matches.js";
import { askToCallTimeOnAll } from "./stage_actions.js";

export async function floorTab(night) {
  const { tournament, floor } = night;
  const playing = matchesOnFloor(floor).filter(({ status }) => status === "in_progress");
  const games = playing.length ? await gamesUnderWay(tournament) : new Map();
  const cardsPath = `/tournaments/${tournament.id}/cards`;
  const over = tournament.status === "finished";
  const called = floor.tables.filter(({ match }) => match?.status === "ready").length;
  const free = floor.tables.filter(({ match }) => !match).length;

  function tableTile({ number, match, last_match: last }) {
    const extra = [
      last?.game_ids.length > 0 && [`Correct its last result: ${versus(last)}`, () => correct(last)],
      !over && ["Print this table's card again", () => openPage(`${cardsPath}?tables=${number}`)],
    ];
    if (match) return tile(`table ${number}`, number, match, matchButtons(night, match, extra));
    return el(
      "li",
      { "data-key": `table ${number}`, class: "card table free" },
      tableNumber(number),
      el(
        "div",
        { class: "table-match" },
        el("b", {}, "Free"),
        last && el("span", { class: "clip small" }, `Last: ${versus(last)}`),
        el("div", { class: "table-actions" }, extra.some(Boolean) && more(`Table ${number}`, extra)),
      ),
    );
  }

  function tile(key, number, match, buttons) {
    const game = games.get(match.game_ids.at(-1));
    const sides = game ? game.sides : seated(match);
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
        isBestOf(match) &&
          match.game_ids.length > 0 &&
          el("span", { class: "muted small" }, `Games won: ${match.sides.map((side) => side.games_won).join("–")}`),
        el("div", { class: "table-actions" }, buttons),
      ),
    );
  }

  const actions = () =>
    !over && [
      playing.length > 0 &&
        button("Call time", () => askToCallTimeOnAll(currentStage(tournament)), { "data-key": "time" }),
      tournament.tables
        ? pageLink("Print table cards", cardsPath, "primary")
        : button("Number the tables", () => askForTables(tournament)),
    ];
  const counts = [
    [playing.length, "scoring"],
    [called, "called"],
    [free, "free"],
  ]
    .filter(([count]) => count)
    .map((part) => part.join(" "))
    .join(" · ");
  function reseating({ table, was }) {
    const now = floor.tables.find(({ number }) => number === table)?.match;
    const since = now ? `now has ${versus(now)}` : "is now free";
    return notice("warning", `Table ${table} was re-seated. It had ${was.join(" v ")}, and ${since}.`);
  }

  return () => [
    floor.reseated.length > 0 &&
      el("div", { "data-key": "reseated", class: "stack tight name" }, floor.reseated.map(reseating)),
    card(
      ["Tables ", el("span", { class: "muted small counts" }, counts)],
      actions(),
      floor.tables.length + floor.elsewhere.length
        ? el(
            "ul",
            { class: "plain tables" },
            floor.tables.map(tableTile),
            floor.elsewhere.map((match) => tile(match.id, match.table, match, matchButtons(night, match))),
          )
        : empty(
            "No numbered tables",
            "With them, each match is called to a free table, and a card there opens the scorepad.",
          ),
      tournament.tables && !over && isLoopback(location.hostname) && shareAdvice(),
    ),
    floor.up_next.length > 0 &&
      card(
        tournament.tables ? "Waiting for a table" : "Ready to play",
        null,
        list(floor.up_next.map((match) => matchRow(night, match, true))),
      ),
  ];
}

async function gamesUnderWay({ league_id: leagueId, season_id: seasonId }) {
  const lists = await Promise.all(
    ["in_progress", "tie_break"].map((status) =>
      api.all(`/v1/leagues/${leagueId}/games`, { status, season_id: seasonId }),
    ),
  );
  return new Map(lists.flat().map((game) => [game.id, game]));
}

function tableNumber(number) {
  return el(
    "span",
    { class: "table-number" },
    number ? [el("small", {}, "Table"), " ", number] : el("span", { "aria-hidden": true }, "♠"),
  );
}

function state(match, game) {
  if (match.status === "ready") return el("b", {}, "Called");
  if (!game) return el("b", {}, "Between games");
  if (game.status === "tie_break") return el("b", {}, "Tie-break");
  if (game.last_round) return el("b", {}, "Time called");
  return el(
    "span",
    {},
    `Deal ${game.rounds_played + 1}`,
    game.clock_ends_at && [" · ", when(game.clock_ends_at, "countdown")],
  );
}
