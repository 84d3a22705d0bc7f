"""What a refusal by the service is about. Give none that its caller may not read by other means."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from spades_api.mappings import CandidateMappingView, SheetColumnView
from spades_rules.facts import RuleFacts
from spades_rules.scoresheet import ScoredRound


class NameCandidate(Struct, frozen=True):
    """`id` is null for a name that is itself only in the sheet."""

    id: int | None
    name: str


class UnclearName(Struct, frozen=True):
    """A sheet's name for a `player`, `team` or `entry`, the first row that has it, and who may be meant."""

    name: str
    noun: str
    row: int
    candidates: Sequence[NameCandidate]


class UnclearRepeat(Struct, frozen=True):
    """A sheet's row, and the game or match that it may repeat. `summary` and `stored` describe the two."""

    row: int
    summary: str
    stored: str
    game_id: int | None = None
    match_id: int | None = None


class Facts(RuleFacts, total=False):
    noun: Annotated[str | None, Meta(description="The kind of thing concerned, such as `player` or `season`.")]
    role: Annotated[str, Meta(description="With `wrong_role`: the lowest role that may do this.")]
    cap: Annotated[str, Meta(description="With `league_full`: what there would be too many of, such as `players`.")]
    stage_round: Annotated[int, Meta(description="The stage round concerned, from 1.")]
    retry_after: Annotated[int, Meta(description="With `rate_limited`: the seconds to wait.")]
    game_id: Annotated[int, Meta(description="With `external_id_taken`: the game that has the key.")]
    player_id: Annotated[int, Meta(description="With `external_id_taken`: the player who has the key.")]
    team_id: Annotated[int, Meta(description="With `external_id_taken`: the team that has the key.")]
    stored_round: Annotated[ScoredRound, Meta(description="With `round_differs`: the round as it is recorded.")]
    matches: Annotated[Sequence[int], Meta(description="The ids of the matches that would be disturbed.")]
    entries: Annotated[Sequence[int], Meta(description="The ids of the entries that are tied, or that are there now.")]
    resume_after: Annotated[int, Meta(description="With `history_lost`: the `after` to go on from.")]
    header_row: Annotated[int, Meta(description="With `columns_unclear`: the row of the `columns`' titles, or 0.")]
    columns: Annotated[Sequence[SheetColumnView], Meta(description="With `columns_unclear`: the sheet's columns.")]
    candidates: Annotated[
        Sequence[CandidateMappingView], Meta(description="With `columns_unclear`: the readings that might be meant.")
    ]
    unclear_names: Annotated[Sequence[UnclearName], Meta(description="The names that an import's `names` can settle.")]
    unclear_repeats: Annotated[Sequence[UnclearRepeat], Meta(description="With `repeats_unclear`: the first 100 rows.")]
