// A league's games, and the ways that results come in and go out.

import { el } from "../../common/dom.js";
import { named } from "../../common/words.js";
import { timeZone } from "../client.js";
import { importSheet } from "../imports/importer.js";
import { coverage, loadSeasons, sheetName } from "../league/seasons.js";
import { button, menu } from "../parts/actions.js";
import { optionsOf, selectField } from "../parts/forms.js";
import { badge, card, dotted, empty, filter, paging, when } from "../parts/layout.js";
import { loadRoster } from "./lineups.js";
import { askForGame } from "./new_game.js";
import { gameSides } from "./sides.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */
/** @import { Option } from "../parts/forms.js" */

/** @type {Option[]} */
const STATUSES = [
  ["", "All games"],
  ["finished", "Finished"],
  ["in_progress", "Being played"],
  ["void", "Void"],
];

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function resultsTab(desk, league, query) {
  const [{ seasons, chosen, options }, { teams, players }] = await Promise.all([
    loadSeasons(desk, league, query),
    loadRoster(desk, league.id),
  ]);
  const [whoKey, whoId] = query.who?.split(":") ?? [];
  const pages = paging(desk, query, 30);
  const page = await desk.api.first(pages.count, `/v1/leagues/${league.id}/games`, {
    season_id: chosen?.id,
    status: query.status,
    ...(whoKey && { [whoKey]: whoId }),
  });
  const everyone = /** @type {Option[]} */ ([
    ["", "Everyone"],
    ...teams.map(({ id, name }) => [`team_id:${id}`, name]),
    ...players.map(({ id, name }) => [`player_id:${id}`, name]),
  ]);
  const narrowed = Boolean(query.who || query.status);
  /** @param {string} kind */
  const download = (kind) => () =>
    desk.api.download(`/v1/leagues/${league.id}/exports/${kind}`, sheetName(league, chosen, kind), {
      query: { ...coverage(chosen), time_zone: timeZone() },
    });
  const sheets = () =>
    menu("Spreadsheets", [
      ["Import final results", () => importGames(desk, league, seasons, "results")],
      ["Import round-by-round sheets", () => importGames(desk, league, seasons, "rounds")],
      ["Download final results", download("results")],
      ["Download every round", download("rounds")],
    ]);
  return () =>
    card(
      "Results",
      [
        button("Enter a result", () => askForGame(desk, league, seasons, chosen, { finished: true }), {
          class: "primary",
        }),
        button("Score on a phone", () => askForGame(desk, league, seasons, chosen, { finished: false })),
        button("Spreadsheets", sheets, { "aria-haspopup": "dialog" }),
      ],
      el(
        "div",
        { class: "row pickers" },
        seasons.length > 0 && filter(desk, "Season", "season", options, chosen?.id ?? "all"),
        filter(desk, "Who played", "who", everyone, query.who),
        filter(desk, "State", "status", STATUSES, query.status),
      ),
      page.items.length
        ? el("ul", { class: "plain grid" }, page.items.map(tile))
        : empty(
            narrowed ? "No games match" : "No games yet",
            narrowed ? "Try another filter." : "Enter a paper result, or bring in a whole season from a spreadsheet.",
          ),
      pages.button(page),
    );
}

/** @param {Schema["GameSummary"]} game */
function tile(game) {
  const state = game.status !== "finished" && badge(named(game.status), game.status === "void" ? "error" : "good");
  return el(
    "li",
    { "data-key": game.id },
    el(
      "a",
      { class: "tile", href: `#/games/${game.id}` },
      gameSides(game),
      el(
        "span",
        { class: "row spread muted small" },
        el(
          "span",
          {},
          dotted(
            when(game.played_at, "day"),
            game.match_id && "Tournament",
            !game.ranked && "Friendly",
            game.ended_by === "winner_named" && "Winner named",
          ),
        ),
        state,
      ),
    ),
  );
}

const SHEETS = {
  results: {
    title: "Import final results",
    hint: "A row for each game. 1–0 is a forfeit. Importing the same sheet again adds only what is new.",
    example: "Date, Home, Away, Home score, Away score\n2027-01-08, Aces High, Bag Ladies, 512, 340",
  },
  rounds: {
    title: "Import round-by-round sheets",
    hint: "A row for each round or for each seat. The league's rules score the games.",
    example: "Game, Round, Player, Bid, Tricks\n1, 1, Ada, 4, 5\n1, 1, Ben, nil, 0",
  },
};

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Schema["Season"][]} seasons
 * @param {keyof typeof SHEETS} kind
 */
function importGames(desk, league, seasons, kind) {
  const open = seasons.filter(({ closed }) => !closed);
  return importSheet(desk, {
    ...SHEETS[kind],
    kind,
    leagueId: league.id,
    settings: [
      selectField("Four names in a game are", "mode", [
        ["", "Playing solo"],
        ["partners", "Partners: 1 and 3 v 2 and 4"],
      ]),
      open.length > 0 && selectField("Season", "season_id", optionsOf(open, "The sheet's, or the current one")),
    ],
  });
}
