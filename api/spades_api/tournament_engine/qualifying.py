"""Filling a stage from the one before it, at its start and again after a correction."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf

from msgspec import Struct

from spades_api.db.transaction import Transaction
from spades_api.problems import Conflict
from spades_api.tournament_engine import dropping, formed_teams, redrawing, store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.ranking import GroupTables, group_tables
from spades_api.tournament_engine.state import Member, Stage, Tournament
from spades_rules.formats.cut import seed_qualifiers, tie_at_cut
from spades_rules.formats.forming import Pair, form_pairs, with_newcomers
from spades_rules.formats.kind import Field
from spades_rules.formats.memory import Memory
from spades_rules.formats.plan import PlannedMatch
from spades_rules.formats.redraw import replacements
from spades_rules.formats.shape import TeamForming
from spades_rules.standings.ranking import Ranked


class Cut(Struct, frozen=True):
    """One group's rows above the cut, and the ids of those who are level across it."""

    above: list[Ranked]
    tied: list[int]


def cuts(stage: Stage, following: Stage, field: Mapping[int, Member], tables: GroupTables) -> list[Cut]:
    """An entry that has left makes way for the next. If teams are to be formed, an odd one out doesn't go on."""
    made = []
    for table in tables.values():
        eligible = [row for row in table if field[row.competitor.id].active]
        advance = stage.settings.advance or len(eligible)
        if following.settings.form_teams:
            advance = min(advance, len(eligible)) // 2 * 2
        tied = tie_at_cut([row.rank for row in eligible], advance) if advance else []
        made.append(Cut(eligible[:advance], [eligible[position].competitor.id for position in tied]))
    return made


def qualifiers(tx: Transaction, stage: Stage, following: Stage) -> list[int]:
    """Who goes on from a finished stage, best seed first."""
    field = store.load_field(tx, stage.id)
    made = cuts(stage, following, field, group_tables(tx, stage, field))
    for tied in (cut.tied for cut in made if cut.tied):
        names = [field[entry_id].name for entry_id in tied]
        some = ", ".join(names[:8]) + ", …" * (len(tied) > 8)
        detail = f"No rule separates {some} at the cut. Put them in order with PUT /v1/stages/{stage.id}/tie-order."
        raise Conflict("tie_at_cut", detail, entries=tied, names=names)
    return seed_qualifiers([cut.above for cut in made])


def opening_matches(
    tournament: Tournament,
    stage: Stage,
    seeded: Sequence[int],
    earlier: Mapping[int, Member],
    memory: Memory | None = None,
) -> list[PlannedMatch]:
    """`earlier` is the field of the stage before, whose groups a seeded knockout keeps apart."""
    if len(seeded) < tournament.fewest_entries(stage):
        return []
    group_of = {entry_id: member.group for entry_id, member in earlier.items() if member.group and not stage.by_lot}
    field = Field(seeded, tournament.mode, stage.seed or 0, group_of or None, tournament.after(stage) is None, memory)
    return stage.kind.draw(field, stage.settings)


def requalify(editor: MatchEditor, stage: Stage, following: Stage) -> None:
    """Bring a stage that has started into line with the corrected table before it."""
    if following.settings.form_teams:
        _enter_pairs(editor, following, _corrected_pairs(editor, stage, following))
        return
    field, held = editor.field(stage.id), editor.field(following.id)
    # A correction further back may just have taken some of those who went on out of this stage altogether.
    came_from = {id_: field.get(id_) or editor.former_members[stage.id, id_] for id_ in held}
    places_held = Counter(member.group for member in came_from.values())
    groups = []
    for group, table in group_tables(editor.tx, stage, field).items():
        eligible = [row for row in table if row.competitor.id in held or _may_step_in(field[row.competitor.id])]
        # Where a correction makes a new tie, those who hold a place keep it.
        eligible.sort(key=lambda row: (row.rank, held[row.competitor.id].seed if row.competitor.id in held else inf))
        groups.append(eligible[: places_held[group]])
    _reseed(editor, following, seed_qualifiers(groups), came_from, field)


def _reseed(
    editor: MatchEditor, following: Stage, new: list[int], came_from: Mapping[int, Member], field: Mapping[int, Member]
) -> None:
    held = editor.field(following.id)
    if new == (old := list(held)):
        return

    if following.kind.is_knockout and not following.by_lot:
        draws = [opening_matches(editor.tournament, following, *given) for given in ((old, came_from), (new, field))]
        in_play = any(match.begun or match.called for match in editor.matches_of(following))
        replacement = replacements(*draws, solo=editor.tournament.solo, sparing=in_play)
    else:
        # Outside a seeded bracket the draw stands, and a newcomer takes the place of whoever has dropped out.
        newcomers = [entry_id for entry_id in new if entry_id not in held]
        replacement = dict(zip([entry_id for entry_id in old if entry_id not in new], newcomers, strict=True))
        new = [replacement.get(entry_id, entry_id) for entry_id in old]
    _refill(editor, following, new, replacement)


def hand_on_places(editor: MatchEditor, stage: Stage, following: Stage) -> None:
    """Whoever has just lost their place in a stage can't keep one in the next. Their successor holds it meanwhile."""
    held, successors = editor.field(following.id), editor.successors.get(stage.id, {})
    if following.settings.form_teams:
        pairs = [(successors.get(a, a), successors.get(b, b)) for a, b in _pairs(editor, following)]
        _enter_pairs(editor, following, pairs)
    elif replacement := {old: new for old, new in successors.items() if old in held}:
        _refill(editor, following, [replacement.get(entry_id, entry_id) for entry_id in held], replacement)


def _pairs(editor: MatchEditor, stage: Stage) -> list[Pair]:
    """The players of a stage's formed teams, best seed first."""
    members = formed_teams.members(editor.tx, editor.tournament.id)
    return [(members[id_][0], members[id_][1]) for id_ in editor.field(stage.id)]


def _corrected_pairs(editor: MatchEditor, stage: Stage, following: Stage) -> list[Pair]:
    """Teams that were drawn by lot, or have begun to play or leave, are kept. A newcomer takes a player's place."""
    field, pairs = editor.field(stage.id), _pairs(editor, following)
    held = {entry_id for pair in pairs for entry_id in pair}
    rows = [row for table in group_tables(editor.tx, stage, field).values() for row in table]
    eligible = [row for row in rows if row.competitor.id in held or _may_step_in(field[row.competitor.id])]
    eligible.sort(key=lambda row: (row.rank, row.competitor.id not in held))
    ranked = [row.competitor.id for row in eligible[: len(held)]]
    untouched = len(editor.active_ids(following)) == len(pairs) and not any(
        match.begun for match in editor.matches_of(following)
    )
    if following.settings.form_teams is TeamForming.HIGH_LOW and untouched and len(ranked) == len(held):
        return form_pairs(ranked, TeamForming.HIGH_LOW, following.seed or 0)
    return with_newcomers(pairs, ranked)


def _enter_pairs(editor: MatchEditor, following: Stage, pairs: Sequence[Pair]) -> None:
    _reseed(editor, following, formed_teams.enter_teams(editor.tx, editor.tournament.id, pairs), {}, {})


def _refill(editor: MatchEditor, following: Stage, new: Sequence[int], replacement: Mapping[int, int]) -> None:
    held, drawn = editor.field(following.id), editor.matches_of(following)
    editor.set_field(following, new, {replacement.get(id_, id_): member.group for id_, member in held.items()})
    editor.substitute(drawn, replacement)
    dropping.substitute(editor.tx, following, replacement)
    if any(not held[entry_id].active for entry_id in held.keys() - set(new)):
        redrawing.follow_attendance(editor, following, someone_is_back=True)


def _may_step_in(member: Member) -> bool:
    return member.active and not member.passed_over
