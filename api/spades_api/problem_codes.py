"""Every code that the service refuses with. The spec lists them from here, and each needs a wording in the pages.

Words in backticks are among the refusal's facts. A refusal of a sheet's rows may carry any code, with 422.
"""

from typing import Final, NamedTuple

from spades_rules.codes import RULE_CODES
from spades_rules.errors import OutOfTurn


class Code(NamedTuple):
    statuses: tuple[int, ...]
    meaning: str


_BY_STATUS: Final[dict[tuple[int, ...], dict[str, str]]] = {
    (400,): {
        "bad_request": "The request is not valid HTTP, or broke off.",
        "length_needed": "A file was sent with no Content-Length.",
        "malformed_json": "The body is not JSON in UTF-8.",
        "unreadable_file": "The file is neither CSV nor a plain xlsx workbook.",
    },
    (401,): {
        "link_expired": "The table's link has ended with its tournament.",
        "cards_off": "The league's table cards are switched on for no tournament, or for one that has ended.",
        "token_expired": "The token is past its `expires_at`.",
        "token_needed": "This needs a token, and none was sent.",
        "unknown_token": "The token is unknown, or has been revoked.",
    },
    (403,): {
        "league_full": "The league would pass its `cap`, which is `most`. The admin can lift its caps.",
        "not_founder": "Only the admin, or the token that the league was created with, may do this.",
        "not_the_loser": "Only a losing side's own link, or an organizer, can sign off.",
        "not_yours_to_rename": "The league has the name in `names` apart from this entry, so its link can't change it.",
        "outside_link": "A scoring link, or an entry's link, doesn't reach this.",
        "wrong_role": "This needs the `role`, or a higher one.",
    },
    (404,): {
        "not_found": "The `noun` or the path is absent, or is not the caller's to see.",
    },
    (405,): {
        "method_not_allowed": "The path doesn't take this method.",
    },
    (409,): {
        "already_entered": "The first of `names` is entered already, or would play for both of the other two.",
        "not_postponed": "Nothing was moved; `cause` is moved, begun or off_schedule.",
        "already_started": (
            "Play has gone too far for this; `cause` is tournament_started, entry_drawn, stage_started, "
            "stage_drawn, stage_closed, stage_round_begun, matches_in_play or next_stage_started."
        ),
        "call_closed": "The call has been answered or taken back already.",
        "changed_meanwhile": "Something that the request relies on changed while it ran.",
        "clock_running": "The room's clock has time left, so it can't be started afresh.",
        "clock_stopped": "The room's clock has not been started.",
        "code_taken": "Another team has the code in `names`.",
        "earlier_round_missing": "The round `expected` has to be counted or entered first.",
        "earlier_stage_unfinished": "The stage before this one has not finished.",
        "entry_not_free": "The entry in `names` can't play; `cause` is busy or left.",
        "external_id_taken": "Another game, player or team has this external id: `game_id`, `player_id` or `team_id`.",
        "game_differs": "The match's game has started already, without this result.",
        "game_gap": "The match's next game is number `expected`.",
        "game_has_scores": "The game has rounds or a result, so its start can't be taken back.",
        "game_in_progress": "The match has a game under way.",
        "game_not_void": "Only a void game can be removed for good.",
        "game_replaced": "The game's match is gone, or has no place for it now.",
        "game_void": "The game is void.",
        "games_begun": "Games have begun in the `noun`: a match, a stage round or a stage.",
        "in_use": "The `noun` can't be removed, since other records refer to it.",
        "knockout_not_closed": "A knockout can't be closed early.",
        "last_organizer": "No organizer would be left, or only ones that expire if `cause` is others_expire.",
        "league_deleted": "The league that this Idempotency-Key created has been deleted.",
        "partner_has_left": "A formed team can't play while the players in `names` are out of the tournament.",
        "lone_entrants": "Of the entries, `given` are lone players who need a team.",
        "match_finished": "The match is decided.",
        "match_not_ready": "The match is not ready to be played.",
        "matches_are_drawn": "A stage of this `format` draws its own matches.",
        "name_taken": "Another `noun` has the name in `names`.",
        "no_result_to_sign": "The match is not finished, so there is nothing to sign off.",
        "no_teams": "Players play alone in this tournament.",
        "not_as_expected": "The field or the side is not what the request expects; `entries` are there now.",
        "not_duplicates": "The two can't be merged, since they share a `noun`: a game, a team or a tournament.",
        "not_ended_on_time": "A round is held only for a game that has ended on a time call.",
        "not_last_round": "Only the last round, `expected`, can be taken back.",
        "not_of_a_match": "Only the start of a match's game can be taken back.",
        "not_swiss": "A stage of this `format` is not paired a stage round at a time.",
        "others_can_play": "A forfeit would end a solo game that three can still play.",
        "results_missing": "Some matches of the stage round have no result.",
        "results_unsigned": "Some results of the stage await sign-off.",
        "retired": "The player or team in `names` has retired.",
        "round_counted": "The held round has been counted.",
        "round_differs": "The round is recorded already, as `stored_round`.",
        "round_gap": "The next round is number `expected`.",
        "round_recorded": "The game has a round of that number already.",
        "round_taken_back": "This very round has been taken back.",
        "too_many_webhooks": "The league has the `most` webhooks that it may.",
        "undo_blocked": "Later work depends on the import. `errors` say what.",
        "rows_differ": "Rows of the sheet differ from what is recorded.",
        "season_closed": "The season in `names` is closed to new games.",
        "set_by_tournament": "The tournament sets this game's `options`.",
        "slip_outdated": "The score slip is not for a match as it now stands; `cause` is no_match or other_sides.",
        "stage_closed": "The stage is over.",
        "stage_not_started": "The stage has not started.",
        "stage_round_gap": "The next stage round is number `expected`.",
        "table_busy": "The `matches` would be taken off their tables in play.",
        "teams_entered": "A mixer can't be played while teams are entered.",
        "tie_at_cut": "No rule separates the entries in `names` at the cut.",
        "buy_back_refused": "A buy-back can't be made or undone, or their limit lowered. `cause` says why.",
        "no_table_cards": "The league has no table cards to switch on.",
        "cannot_wait": "Only a sign-up can wait, before the start, and only if it would not get its place back.",
        "sign_up_closed": "Sign-up is not open, its closing time has passed, or the tournament has started.",
        "waiting_list_full": "The tournament has no place left, and its waiting list is as long as it may be.",
        "too_late_to_enter": "The first stage takes no late entries, or is over.",
        "too_many_calls": "The caller has made the `most` calls that it may in an hour.",
        "too_many_held": "The game has as many rounds waiting for the organizer as it may.",
        "tournament_finished": "The tournament has finished.",
        "would_void_matches": "This changes who moved on, and the later `matches` have been called or begun.",
    },
    (409, 422): {
        "not_swappable": (
            "The sides can't be swapped; `cause` is other_stage_round, round_robin, shared_entry or unbeaten_first."
        )
    },
    (410,): {
        "history_lost": "The event log has gone back to a backup; go on from `resume_after`.",
    },
    (412,): {
        "version_differs": "It has changed since the version in If-Match.",
    },
    (413,): {
        "body_too_large": "The body is over `most` bytes.",
        "content_too_large": "The request is larger than the server reads.",
        "sheet_too_large": "The sheet has too many rows, columns or games.",
    },
    (415,): {
        "file_in_form": "A file was sent in a form, and not as the body.",
        "not_json": "The body's content type is not JSON.",
    },
    (416,): {
        "range_not_satisfiable": "The Range asked for is outside the file.",
    },
    (422,): {
        "expiry_passed": "The token would have expired already.",
        "outlives_issuer": "The token would expire later than the one that issues it.",
        "ambiguous_dates": "The sheet's dates can be read with the day or the month first.",
        "bad_cursor": "The cursor is not one that this list gave.",
        "bad_idempotency_key": "The Idempotency-Key is empty, too long or not printable ASCII.",
        "caller_needed": "A call by a scorekeeper or an organizer needs a `table` or a `match_id`.",
        "bad_mapping": "The mapping lacks a role, repeats one, or doesn't fit the sheet.",
        "bad_rows": "Rows of the sheet can't be read; `errors` names each.",
        "bad_url": "It is not an http or https address in ASCII, or it has a user name or password.",
        "best_of_needs_teams": "A solo match can't be a best-of.",
        "columns_unclear": "The sheet's `columns` don't fit just one reading; `candidates` are those that might.",
        "encoding_unclear": "The file's text is in an encoding that has to be given.",
        "empty_sheet": "The sheet is empty.",
        "empty_side": "The `side` has neither a team nor players.",
        "idempotency_key_reused": "The Idempotency-Key was used with another body.",
        "invalid_fields": (
            "Fields or query keys are invalid, or the `options` can't be given together; `errors` names each."
        ),
        "name_differs": "The name given to confirm is not the league's.",
        "bad_schedule": "A schedule is past its limits; `cause` is too_long or skips.",
        "no_final": "Only a knockout has a final.",
        "no_losers_bracket": "Only double elimination has a losers' bracket.",
        "no_such_table": "The tournament has `most` numbered tables, and not `given`.",
        "not_a_link": "The text is too long for a QR code, or is not ASCII.",
        "player_repeated": "The player in `names` is given twice.",
        "players_enter_alone": "A team was entered where players enter alone.",
        "minutes_needed": "The matches have no time limit for the room's clock to start from.",
        "same_player": "A player can't be merged with themselves.",
        "same_team": "A team can't be merged with itself.",
        "scores_needed": "A match on total points needs each game's final scores.",
        "slip_mistyped": "The code is not that of any score slip.",
        "team_repeated": "The team in `names` is on two sides.",
        "teams_only": "Only a team can enter once the tournament has started.",
        "two_lengths": "A match is given both as a best-of and on total points.",
        "unknown_division": "The season has no division with the name in `names`.",
        "names_unclear": "The sheet's names in `unclear_names` may or may not be those of their candidates.",
        "repeats_unclear": "The sheet's rows in `unclear_repeats` may or may not be recorded already.",
        "unknown_entries": "The sheet names entries that the tournament doesn't have.",
        "unknown_names": "The sheet names players, teams or seasons that the league doesn't have.",
        "unknown_reference": "A field gives the id of a `noun` that is not there.",
        "unknown_sheet": "The workbook has no such sheet.",
        "url_not_public": "The address is not public, and the host has not allowed private ones.",
        "wrong_player_count": "A side has `given` players, and needs `expected`.",
        "wrong_round_number": "A round's number doesn't match its place.",
        "wrong_side_count": "This takes from `least` to `most` different sides.",
    },
    (428,): {
        "version_needed": "This change needs If-Match.",
    },
    (429,): {
        "rate_limited": "There have been too many writes; wait `retry_after` seconds.",
    },
    (500,): {
        "internal_error": "The server failed.",
    },
    (503,): {
        "backup_failed": "The server can't write the backup's temporary file.",
        "database_unavailable": "The database is out of reach, busy or full.",
        "imports_busy": "Too many imports are under way.",
    },
}

PROBLEM_CODES: Final = {
    code: Code(statuses, meaning)
    for statuses, meanings in (
        *(((409 if kind is OutOfTurn else 422,), meanings) for kind, meanings in RULE_CODES.items()),
        *_BY_STATUS.items(),
    )
    for code, meaning in meanings.items()
}
"""The library's codes and the service's own."""

FIELD_CODES: Final = {
    "bad_day": "It is not a day such as 2027-01-31, between the years 1900 and 2200.",
    "days_reversed": "The last day is before the first.",
    "bad_local_time": "It is not a day and an hour with no zone, between the years 1900 and 2200.",
    "bad_time": "It is not a time with a zone, between the years 1900 and 2200.",
    "bad_time_zone": "It is not the name of a time zone.",
    "blank": "The text is empty.",
    "control_character": "The text has a tab, a line break or another control character.",
    "not_a_choice": "It is not one of the `choices`.",
    "not_odd": "The number must be odd.",
    "null_not_allowed": "It can't be null.",
    "not_https": "It is not an https address in ASCII, or it has a user name or password.",
    "repeated": "The key, or an item of the list, is given twice.",
    "required": "It is missing.",
    "too_few_items": "The list needs at least `least` items.",
    "too_large": "The number is over `most`.",
    "too_long": "The text has more than `most` characters.",
    "too_many_items": "The list takes at most `most` items.",
    "too_small": "The number is under `least`.",
    "unknown_field": "There is no such field or query key.",
    "wrong_type": "It is not of the `expected_type`.",
}
"""The codes of the items of `errors`, under `invalid_fields`."""
