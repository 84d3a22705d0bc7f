from typing import Required

from spades_api.players.inputs import LineupInput


class NewTeam(LineupInput, total=False):
    name: Required[str]
    code: str | None
    external_id: str | None


class TeamChanges(LineupInput, total=False):
    name: str
    code: str | None
    external_id: str | None
    retired: bool
