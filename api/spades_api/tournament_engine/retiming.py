"""Giving matches other dates."""

from collections.abc import Collection, Iterable
from datetime import datetime

from msgspec.structs import replace

from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.schedule import Schedule
from spades_api.tournament_engine.state import Match, Stage
from spades_api.tournament_engine.tables import Calendar


def off_table(match: Match) -> Match:
    return replace(match, table=None, former_table=None, called_at=None)


def with_date(match: Match, moment: datetime | None, calendar: Calendar) -> Match:
    """A match that was called gives up its table, unless its new day has come too."""
    dated = replace(match, scheduled_at=moment)
    return off_table(dated) if match.called and not calendar.is_due(moment) else dated


def move(editor: MatchEditor, moves: Iterable[tuple[Match, datetime | None]]) -> None:
    """A match that has begun keeps its own date."""
    calendar = Calendar(editor.tx, editor.tournament)
    changed = [(match, moment) for match, moment in moves if not match.begun and moment != match.scheduled_at]
    for match, moment in changed:
        if not match.called:
            editor.redate(match, moment)
    editor.put(*(with_date(match, moment, calendar) for match, moment in changed if match.called))


def follow_schedule(editor: MatchEditor, stage: Stage, before: Schedule | None, staying: Collection[int] = ()) -> None:
    """Move the matches that are where the old schedule put them. One that was given a date of its own keeps it."""
    drawn = editor.matches_of(stage)
    last = max((match.stage_round for match in drawn), default=0)
    old, new = (schedule.times(last) if schedule else {} for schedule in (before, stage.settings.schedule))
    following = [one for one in drawn if one.scheduled_at == old.get(one.stage_round) and one.id not in staying]
    move(editor, [(match, new.get(match.stage_round)) for match in following])
