"""The only ways in which an answer may differ from the release's, apart from gaining members. Each has its reason.

An allowance is given every object in an answer, both the recorded one and today's, and removes what may differ.
Headers are not recorded, so ETags are free to change.
"""

import re

from tests.released.frozen import answers


def _has_no_games(row):
    """A CSV file's figures are text."""
    return row["played"] in (0, "0")


def _rows(pattern):
    return [row for page in answers(pattern).values() for row in page["items"]]


_DISQUALIFIED = {entry["id"] for entry in _rows(r"/tournaments/\d+/entries") if entry["status"] == "disqualified"}
_ENTRIES_MOVED_DOWN = _DISQUALIFIED | {row["id"] for row in _rows(r"/stages/\d+/standings") if _has_no_games(row)}
_PLACES_NOT_FINAL = {
    f"{path}/standings" for path, event in answers(r"/tournaments/\d+").items() if event["status"] != "finished"
}


def rows_at_the_foot(path, found):
    """Rows with no games rank below all who have played, and disqualified entries go to the foot of a stage's table.

    The other rows keep their order, and those above the first such row keep their ranks too. The places in an
    unfinished tournament follow its stages' tables.
    """
    if "items" not in found or not path.endswith("/standings"):
        return
    if path.startswith("/tournaments/") and path not in _PLACES_NOT_FINAL:
        return
    is_of_entries = re.match("/(stages|tournaments)/", path)
    rows = found["items"]
    moved = [row for row in rows if (row["id"] in _ENTRIES_MOVED_DOWN if is_of_entries else _has_no_games(row))]
    if moved:
        first = rows.index(moved[0])
        for row in rows[first:]:
            del row["rank"]
        # What parts a row from its neighbour changes with the neighbour.
        for row in rows[max(first - 1, 0) :]:
            row.pop("decided_by", None)
        found["items"] = [row for row in rows if row not in moved] + sorted(moved, key=lambda row: row["id"])


def order_of_up_next(path, found):
    """Which waiting match is called first is the floor's choice, and is not stored."""
    if "up_next" in found:
        found["up_next"].sort(key=lambda match: match["id"])


def match_score_after_a_forfeit(path, found):
    """The release showed no score for any side of such a match, even for games that were played."""
    if "game_ids" in found and any(side["forfeited"] for side in found["sides"]):
        for side in found["sides"]:
            del side["score"]


def results_in_exports(path, found):
    """The JSON in `Details` gains a result's `winner`, and a game with no rounds now shows its final scores."""
    if "Details" in found:
        found["Details"] = found["Details"].replace(',"winner":null', "")
        if found.get("Round") == "":
            for side in "1234":
                del found[f"Score {side}"]


def version_of_a_game(path, found):
    """A recount or a restore renews a game's version, so that no cache mistakes it."""
    if "played_at" in found:
        found.pop("version", None)


def restore_in_the_log(path, found):
    """A restore is an event in each league's log."""
    if path.endswith("/events") and "items" in found:
        found["items"] = [event for event in found["items"] if event["kind"] != "league.restored_from_backup"]


def recount_in_the_log(path, found):
    """The recount after an upgrade is an event in the log of each league that has games."""
    if path.endswith("/events") and "items" in found:
        found["items"] = [event for event in found["items"] if event["kind"] != "league.recounted"]


AFTER_MIGRATION = (
    recount_in_the_log,
    version_of_a_game,
    results_in_exports,
    rows_at_the_foot,
    order_of_up_next,
    match_score_after_a_forfeit,
)
AFTER_RESTORE = (*AFTER_MIGRATION, restore_in_the_log)
