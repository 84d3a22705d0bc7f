"""Each match and each stage, held against the record after every step."""

from collections import Counter

from tests.http.tournaments.model.plans import FEWEST, KNOCKOUTS
from tests.http.tournaments.model.view import agree, entries_of


def check_matches(record, view):
    for match in view.matches.values():
        _check_sources(record, view, match)
        _check_verdict(record, view, match)
    sources = Counter(
        (side.source.match_id, side.source.place)
        for match in view.matches.values()
        for side in match.sides
        if side.source
    )
    assert max(sources.values(), default=1) == 1, f"One place feeds two sides: {sources.most_common(1)}"


def _check_verdict(record, view, match):
    verdict, name = record.verdicts[match.id], f"match {match.id}"
    agree(f"The status of {name}", match.status, verdict.status)
    agree(f"The games of {name}", match.game_ids, [game.id for game in verdict.games])
    agree(f"Whether {name} awaits sign-off", match.awaiting_sign_off, match.id in record.signatures.waiting)
    if verdict.status in ("waiting", "bye"):
        return
    agree(f"The terms of {name}", (match.games, match.total_points), record.terms(match, view))
    agree(f"The games won in {name}", [side.games_won or 0 for side in match.sides], verdict.games_won)
    if not verdict.games:
        absent = record.absences.absent[match.id]
        expected = [bool(absent & set(side)) for side in verdict.sides]
        agree(f"Who is absent from {name}", [side.absent for side in match.sides], expected)
        agree(f"Whether {name} is a walkover", match.walkover, verdict.walkover)
    if len(verdict.winners) < 2:
        agree(f"The winner of {name}", match.winner, verdict.winners[0] if verdict.winners else None)
    else:
        assert match.winner in (None, *verdict.winners), f"Side {match.winner} did not win {name}"


def _check_sources(record, view, match):
    for side in (side for side in match.sides if side.source):
        allowed = record.holders(match, side.source, view) or [()]
        assert tuple(side.entry_ids) in allowed, (
            f"Match {match.id} has {side.entry_ids} for {side.source}, and the model one of {allowed}"
        )


def check_stages(record, view):
    agree("How many stages there are", len(view.stages), len(record.stages))
    fields = [set(stage.field) for stage in record.stages]
    for position, stage in enumerate(record.stages):
        finished = record.is_finished(position, view)
        status = "finished" if finished else "running" if stage.started else "pending"
        agree(f"The status of stage {position}", view.stages[position].status, status)
        if not stage.started:
            continue
        if position and record.signatures.asked_for and not record.is_finished(position - 1, view):
            _follow_successors(record, view, position, fields[position - 1])
        elif position:
            _follow_qualifiers(record, view, position)
        drawn = set().union(*map(entries_of, view.drawn[position]))
        assert drawn <= stage.field, f"Stage {position} has {drawn - stage.field}, who are not in {stage.field}"
        if stage.format in KNOCKOUTS and len(stage.field) >= FEWEST[record.kind]:
            agree(f"Who is in the bracket of stage {position}", drawn, stage.field)
        if stage.format not in ("open_play", "fixtures", *KNOCKOUTS):
            seats = Counter((match.stage_round, id_) for match in view.drawn[position] for id_ in entries_of(match))
            assert max(seats.values(), default=1) == 1, f"Twice in one stage round: {seats.most_common(1)}"


def _follow_successors(record, view, position, former_field):
    """With sign-off, a reopened stage changes nothing in the next, but that a newcomer to it replaces a leaver."""
    stage, earlier = record.stages[position], record.stages[position - 1].field
    shown = {row.id for row in view.rows(position)}
    agree(f"Who stays in stage {position}", shown - (earlier - former_field), stage.field & earlier)
    agree(f"The size of stage {position}", len(shown), len(stage.field))
    stage.field = shown


def _follow_qualifiers(record, view, position):
    """A stage keeps its size. If a correction leaves more with a claim than it has places, any of them may have one."""
    stage = record.stages[position]
    through, tied = record.qualifiers(position - 1, view)
    if not tied and len(through) <= stage.size:
        stage.field = through
        return
    stage.field = {row.id for row in view.rows(position)}
    agree(f"The size of stage {position}", len(stage.field), stage.size)
    assert stage.field <= through | tied, f"Stage {position} has {stage.field - through - tied}, who did not qualify"
    assert len(through) > stage.size or through <= stage.field, f"Stage {position} lacks {through - stage.field}"
