"""Each entry's answer, put together only when it is asked for. Few of a room's phones ask between two results."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict, replace

from spades_api.tournament_engine.state import Match
from spades_api.tournaments.match_views import MatchView
from spades_api.tournaments.now_views import EntryNowView, EntryState, RankView

_MOST_UNSIGNED: Final = 32


class Whereabouts(Struct, frozen=True):
    """What the room's reckoning found for one entry."""

    name: str
    state: EntryState
    rank: RankView | None
    match: Match | None
    queue_position: int | None
    last_match: Match | None
    unsigned_ids: Sequence[int]


class ShownMatches(Struct, frozen=True):
    """Matches and their views, by id. `setting` is all else that those views depend on."""

    setting: object
    matches: Mapping[int, Match]
    views: Mapping[int, MatchView]

    def unchanged(self, setting: object, matches: Mapping[int, Match]) -> dict[int, MatchView]:
        """The views that are still right."""
        if setting != self.setting:
            return {}
        return {id_: view for id_, view in self.views.items() if matches.get(id_) == self.matches[id_]}


class Everyone:
    """`entries` are by id, and `teams` gives the two players' entries of each team that a stage has formed."""

    def __init__(
        self,
        tournament_id: int,
        entries: Mapping[int, Whereabouts],
        matches: ShownMatches,
        teams: Mapping[int, Sequence[int]],
    ) -> None:
        self.entries, self.matches = entries, matches
        self._tournament_id = tournament_id
        self._answers: dict[int, EntryNowView] = {}
        self._team_and_partner = {
            own: (team_id, partner) for team_id, pair in teams.items() for own, partner in (pair, pair[::-1])
        }

    def answer_for(self, entry_id: int) -> EntryNowView:
        """Two threads may both put one together, which does no harm."""
        return self._answers.get(entry_id) or self._answers.setdefault(entry_id, self._answer(entry_id))

    def _answer(self, entry_id: int) -> EntryNowView:
        if entry_id not in self._team_and_partner:
            return self._own(entry_id)
        team_id, partner_id = self._team_and_partner[entry_id]
        return _with_team(self._own(entry_id), self._own(team_id), self.entries[partner_id].name)

    def _own(self, entry_id: int) -> EntryNowView:
        found, views = self.entries[entry_id], self.matches.views
        match, last = found.match, found.last_match
        return EntryNowView(
            **asdict(found.rank or RankView()),
            entry_id=entry_id,
            tournament_id=self._tournament_id,
            name=found.name,
            state=found.state,
            table=match.table if match and match.holds_table and entry_id in match.playing_ids else None,
            match=views[match.id] if match else None,
            queue_position=found.queue_position,
            last_match=views[last.id] if last else None,
            awaiting_sign_off=[views[id_] for id_ in found.unsigned_ids[:_MOST_UNSIGNED]],
        )


def _with_team(own: EntryNowView, team: EntryNowView, partner_name: str) -> EntryNowView:
    """A player is where their team is, unless they have left, or a correction has reopened a match of their own."""
    is_apart = own.match is not None or own.state in (EntryState.WITHDRAWN, EntryState.DISQUALIFIED)
    shown = own if is_apart else team
    return replace(
        shown,
        entry_id=own.entry_id,
        name=own.name,
        last_match=shown.last_match or own.last_match,
        awaiting_sign_off=[*own.awaiting_sign_off, *team.awaiting_sign_off][:_MOST_UNSIGNED],
        team_entry_id=team.entry_id,
        team_name=team.name,
        partner_name=None if own.match else partner_name,
        version=0,
    )
