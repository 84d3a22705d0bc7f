// Where the players at a table need other words than an organizer, who can do more about it.

/** @type {import("./phrases.js").Wordings} */
export const FOR_THE_TABLE = {
  offline: "The server can't be reached. Check the connection.",
  token_expired: "This link has expired. Ask the organizer for a new one.",
  unknown_token: "This link no longer works. Ask the organizer for a new one.",
  token_needed: "This page needs a scoring link. Ask the organizer for one.",
  outside_link: "This game is no longer at this table. Ask the organizer.",
  not_found: "This is no longer there. Ask the organizer.",
  version_differs: "The game has just changed on another phone. Check it, and try again.",
  version_needed: "The game has just finished on another phone. Check its result.",
  would_void_matches: "Later matches have begun from this result. Ask the organizer to correct it.",
  round_differs: "Another phone has saved other figures for this round.",
  round_taken_back: "This round was undone on another phone.",
  round_gap: "An earlier round is missing, or was undone on another phone.",
  game_finished: "The game had already finished.",
  game_void: "This game has been voided. Ask the organizer.",
  game_differs: "This game has just been started on another phone.",
  others_can_play: "The other three can still play. Ask the organizer to withdraw this player.",
  season_closed: "The season is closed to new games. Ask the organizer.",
  stage_closed: "This stage is over. Ask the organizer.",
  table_busy: "Another match is being played at this table. Ask the organizer.",
};
