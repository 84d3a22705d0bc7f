// Refusals about a league's people, seasons, games and spreadsheets.

import { byCause, say } from "./phrases.js";

/** @type {import("./phrases.js").Wordings} */
export const LEAGUES = {
  name_taken: ({ noun, name }) => say`Another ${noun} is already called “${name}”.` ?? "That name is taken.",
  code_taken: ({ name }) => say`Another team already has the code “${name}”.` ?? "Another team already has that code.",
  too_many_webhooks: "This league has as many webhooks as it may. Remove one first.",
  bad_url: "Give a whole address that starts with https:// or http://, with no spaces, accents or password.",
  url_not_public: "That address is on a private network, which this server's host has not allowed.",
  name_differs: "That is not this league's name.",
  league_deleted: "That league has since been deleted. Reload the page to make another.",
  in_use: ({ noun }) =>
    byCause(noun, {
      player: "This player has games, a team or an entry. Retire or merge them instead.",
      team: "This team has games or an entry. Retire or merge it instead.",
      season: "This season has games or tournaments. Close it instead.",
    }) ?? "This is in use, so it can't be removed.",
  retired: ({ name = "One of these" }) => `${name} has retired. Bring them back first.`,
  same_player: "Choose another player as the duplicate.",
  same_team: "Choose another team as the duplicate.",
  not_duplicates: ({ noun, name }) =>
    byCause(noun, {
      game: "They play in the same game, so they can't be merged. Correct that game's sides first.",
      team: say`They are both on the team “${name}”, so they can't be merged. Change the team first.`,
      tournament: "They are entered in the same tournament, so they can't be merged.",
    }) ?? "They have played together or against each other, so they can't be merged.",
  season_closed: ({ name }) =>
    `${say`The season “${name}”` ?? "This season"} is closed to new games. Reopen it, or start another.`,
  unknown_division: ({ name }) =>
    say`This season has no division called “${name}”.` ?? "This season has no such division.",

  wrong_side_count: ({ least, most }) =>
    say`This takes ${least === most ? least : `${least} ${Number(most) - Number(least) > 1 ? "to" : "or"} ${most}`} different sides.` ??
    "That is the wrong number of sides.",
  empty_side: "Every side needs a team or its players.",
  wrong_player_count: ({ expected }) =>
    expected === 1 ? "Give just one player for this side." : "Give both players of the side, and no more.",
  player_repeated: ({ name = "The same player" }) => `${name} is given twice, and can take only one seat.`,
  team_repeated: ({ name = "The same team" }) => `${name} can't be on two sides.`,
  external_id_taken: ({ noun = "game" }) => `Two ${noun}s would have the same reference. Give one of them another.`,
  set_by_tournament: "The tournament sets that for this game. Void the game, and start it again from its match.",

  bad_rows: "Some rows can't be read, and nothing was imported.",
  names_unclear: "Some names are nearly those of others, and nothing was imported.",
  repeats_unclear: "Some rows may be recorded already, and nothing was imported.",
  undo_blocked: "Later work depends on this import, so it was not undone.",
  rows_differ: "Some rows differ from what is recorded, and nothing was imported.",
  bad_mapping: "The sheet can't be read with the columns as they are chosen.",
  columns_unclear: "It isn't clear what the sheet's columns hold.",
  encoding_unclear: "The sheet's letters can't be read until its encoding is chosen.",
  ambiguous_dates: "The dates can be read in two ways. Say whether the day or the month comes first.",
  unknown_names: "The sheet has names that the league doesn't know, and nothing was imported.",
  unknown_entries: "The sheet has entries that the tournament doesn't have, and nothing was imported.",
  empty_sheet: "The sheet is empty.",
  unknown_sheet: "The workbook has no sheet with that name.",
  unreadable_file: "This file can't be read. Save it as CSV, or as xlsx with no password.",
  sheet_too_large: "This sheet is too large. Split the file, or leave out what is not needed.",
  imports_busy: "The server is busy with other imports. Try again in a moment.",
};
