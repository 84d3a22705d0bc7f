"""All that makes one format differ from another. Each format fills in a `FormatKind`, and `catalog` lists them."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from spades_rules.errors import ImpossibleSetup
from spades_rules.formats.memory import Memory
from spades_rules.formats.plan import PlannedMatch
from spades_rules.formats.shape import MAX_MATCHES, FormatOption, StageShape
from spades_rules.standings.ranking import TieBreak
from spades_rules.table import FULL_TABLE, SMALLEST_SOLO_TABLE, Mode


class Matchmaking(StrEnum):
    """Matches are `drawn` at the start, `paired` a stage round at a time, or `arranged` by people."""

    DRAWN = "drawn"
    PAIRED = "paired"
    ARRANGED = "arranged"


class BuyBack(StrEnum):
    """What an entry that buys back gets: a `fresh_record` in the table, or a `vacant_place` in the bracket."""

    FRESH_RECORD = "fresh_record"
    VACANT_PLACE = "vacant_place"


class Field(Struct, frozen=True):
    """Who is to be drawn, best seed first. `group_of` gives the group that each qualifier came from."""

    entries: Sequence[int]
    mode: Mode
    seed: int = 0
    group_of: Mapping[int, int] | None = None
    is_last_stage: bool = True
    memory: Memory | None = None


class Size(Struct, frozen=True):
    """How much play a stage takes, in all and for one entry."""

    matches: int
    stage_rounds: int
    fewest_games: int
    most_games: int


class Ranking(Struct, frozen=True):
    tie_breaks: Sequence[TieBreak]
    place_points: Sequence[int]


class FormatKind(Struct, frozen=True, kw_only=True):
    title: str
    summary: str
    modes: tuple[Mode, ...] = tuple(Mode)
    options: tuple[FormatOption, ...] = ()
    matchmaking: Matchmaking = Matchmaking.DRAWN

    is_knockout: bool = False
    """Its table follows its bracket, and it can't be closed early."""
    enters_alone: bool = False
    """Players enter by themselves, even to play as partners."""
    takes_late_entries: bool = False
    buy_back: BuyBack | None = None
    on_demand: bool = False
    """Free entries start a match when they like, so a scorekeeper may add one, and each has one at a time."""
    bye_is_a_win: bool = False
    swaps_between_matches: bool = True
    unbeaten_sits_first: bool = False
    """The order of a final's sides decides whether it is played again."""

    draw: Callable[[Field, StageShape], list[PlannedMatch]] = lambda field, shape: []
    """Every match that is known at the start."""
    redraw: Callable[[Field, StageShape, Sequence[PlannedMatch]], list[PlannedMatch]] | None = None
    """The stage rounds after those given, for a format that is drawn again when someone comes or goes."""
    expects_more: Callable[[StageShape, int, bool], bool] = lambda shape, last_stage_round, enough_left: False
    """Whether a stage whose matches have all been played is still to be given others."""
    fit: Callable[[StageShape, Mode, int], Mapping[str, int]] = lambda shape, mode, entries: {}
    """The options to fill in or cut down for the field that actually starts."""
    check: Callable[[StageShape, Mode, int, str], None] = lambda shape, mode, entries, pointer: None
    """Refuses options that don't suit so many entries."""
    most_advancing: Callable[[int], int] = lambda entries: entries
    """How many of a group can go on."""
    size: Callable[[StageShape, Mode, int], Size] | None = None
    ranking: Callable[[Ranking], Ranking] = lambda leagues: leagues
    """How its table is ranked, given the league's way, unless the stage says."""
    round_title: Callable[[int, int | None], str] = lambda number, final_round: f"Round {number}"

    def fewest_entries(self, mode: Mode) -> int:
        """That one match can be played with."""
        return SMALLEST_SOLO_TABLE if mode == Mode.SOLO else FULL_TABLE if self.enters_alone else 2


def size_of_stage_rounds(seats: Sequence[int], stage_rounds: int, entries: int) -> Size:
    """For a format whose every stage round has matches that take these numbers of entries."""
    fewest, spare = divmod(sum(seats) * stage_rounds, entries)
    return Size(len(seats) * stage_rounds, stage_rounds, fewest, fewest + bool(spare))


def check_match_count(size: Size, entries: int, pointer: str) -> None:
    if size.matches > MAX_MATCHES:
        most = MAX_MATCHES // (size.matches // size.stage_rounds)
        detail = f"A stage takes {MAX_MATCHES} matches, so {entries} entries can play at most {most} stage rounds."
        raise ImpossibleSetup(
            "too_many_matches", detail, f"{pointer}/stage_rounds", given=size.matches, most=MAX_MATCHES
        )
