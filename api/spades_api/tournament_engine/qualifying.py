"""Filling a stage from the one before it, at its start and again after a correction."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf

from msgspec import Struct

from spades_api.db.transaction import Transaction
from spades_api.problems import Conflict
from spades_api.tournament_engine import dropping, redrawing, store
from spades_api.tournament_engine.editor import MatchEditor
from spades_api.tournament_engine.ranking import GroupTables, group_tables
from spades_api.tournament_engine.state import Member, Stage, Tournament
from spades_rules.formats.cut import seed_qualifiers, tie_at_cut
from spades_rules.formats.kind import Field
from spades_rules.formats.plan import PlannedMatch
from spades_rules.formats.redraw import replacements
from spades_rules.standings.ranking import Ranked


class Cut(Struct, frozen=True):
    """One group's rows above the cut, and the ids of those who are level across it."""

    above: list[Ranked]
    tied: list[int]


def cuts(stage: Stage, field: Mapping[int, Member], tables: GroupTables) -> list[Cut]:
    """An entry that has left makes way for the next."""
    made = []
    for table in tables.values():
        eligible = [row for row in table if field[row.competitor.id].active]
        advance = stage.settings.advance or len(eligible)
        tied = tie_at_cut([row.rank for row in eligible], advance)
        made.append(Cut(eligible[:advance], [eligible[position].competitor.id for position in tied]))
    return made


def qualifiers(tx: Transaction, stage: Stage) -> list[int]:
    """Who goes on from a finished stage, best seed first."""
    field = store.load_field(tx, stage.id)
    made = cuts(stage, field, group_tables(tx, stage, field))
    for tied in (cut.tied for cut in made if cut.tied):
        names = [field[entry_id].name for entry_id in tied]
        some = ", ".join(names[:8]) + ", …" * (len(tied) > 8)
        detail = f"No rule separates {some} at the cut. Put them in order with PUT /v1/stages/{stage.id}/tie-order."
        raise Conflict("tie_at_cut", detail, entries=tied, names=names)
    return seed_qualifiers([cut.above for cut in made])


def opening_matches(
    tournament: Tournament, stage: Stage, seeded: Sequence[int], earlier: Mapping[int, Member]
) -> list[PlannedMatch]:
    """`earlier` is the field of the stage before, whose groups a seeded knockout keeps apart."""
    if len(seeded) < tournament.fewest_entries:
        return []
    group_of = {entry_id: member.group for entry_id, member in earlier.items() if member.group and not stage.by_lot}
    field = Field(seeded, tournament.mode, stage.seed or 0, group_of or None, tournament.after(stage) is None)
    return stage.kind.draw(field, stage.settings)


def requalify(editor: MatchEditor, stage: Stage, following: Stage) -> None:
    """Bring a stage that has started into line with the corrected table before it."""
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
    old, new = list(held), seed_qualifiers(groups)
    if new == old:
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
    held = editor.field(following.id)
    if replacement := {old: new for old, new in editor.successors.get(stage.id, {}).items() if old in held}:
        _refill(editor, following, [replacement.get(entry_id, entry_id) for entry_id in held], replacement)


def _refill(editor: MatchEditor, following: Stage, new: Sequence[int], replacement: Mapping[int, int]) -> None:
    held, drawn = editor.field(following.id), editor.matches_of(following)
    editor.set_field(following, new, {replacement.get(id_, id_): member.group for id_, member in held.items()})
    editor.substitute(drawn, replacement)
    dropping.substitute(editor.tx, following, replacement)
    if any(not held[entry_id].active for entry_id in held.keys() - set(new)):
        redrawing.follow_attendance(editor, following, someone_is_back=True)


def _may_step_in(member: Member) -> bool:
    return member.active and not member.passed_over
