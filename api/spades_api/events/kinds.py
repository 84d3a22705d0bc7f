"""Every kind of event. The log takes no other, and the feed and the spec are both made from this list."""

from collections.abc import Collection
from typing import Final

from msgspec import Struct


class Kind(Struct, frozen=True):
    """A kind is `public` if anyone who may read the league may know that it happened."""

    meaning: str
    public: bool


def _public(meaning: str) -> Kind:
    return Kind(meaning, public=True)


def _private(meaning: str) -> Kind:
    return Kind(meaning, public=False)


KINDS: Final = {
    "adjustment.created": _public("Points were given or taken in the league's standings."),
    "adjustment.removed": _public("Such an adjustment was removed."),
    "division.changed": _public("A division's name or members changed."),
    "division.created": _public("A division was added."),
    "division.removed": _public("A division was removed."),
    "entry.bought_back": _public("An entry bought back into its tournament."),
    "entry.buy_back_undone": _public("A buy-back was undone, by an organizer or by a correction."),
    "entry.changed": _public("An entry's name, status, seed, check-in, table or stand-ins changed."),
    "entry.created": _public("A team or a player entered a tournament."),
    "entry.registration_changed": _private("An entry's registration changed. The event doesn't say how."),
    "entry.registration_cleared": _private("An entry's registration, or a part of it, was cleared."),
    "entry.removed": _public("An entry was removed."),
    "game.bids_placed": _public("The bids of the next round were shown."),
    "game.bids_withdrawn": _public("Those bids were taken back."),
    "game.changed": _public("A game's sides, rules or other details changed, or an import revised it."),
    "game.created": _public("A game was started, or stored whole."),
    "game.finished": _public("A game's status became `finished`, in whatever way. It follows the event that did it."),
    "game.held_round_counted": _public("A held round was added to the game."),
    "game.held_round_dismissed": _private("A held round was turned down."),
    "game.recounted": _public("An upgrade changed a game's outcome."),
    "game.removed": _public("A game was deleted for good."),
    "game.reopened": _public("A finished game can be played on again. It follows the event that did it."),
    "game.restored": _public("A void game was brought back."),
    "game.result_removed": _public("A game's result was removed, so its rounds decide it."),
    "game.result_set": _public("A game was given final scores, a winner or a forfeit."),
    "game.round_corrected": _public("A round was corrected."),
    "game.round_held": _private("A round that came too late was held for an organizer."),
    "game.round_recorded": _public("A round was recorded."),
    "game.round_taken_back": _public("The last round was taken back."),
    "game.rounds_replaced": _public("All of a game's rounds were replaced at once."),
    "game.time_call_withdrawn": _public("A time call was withdrawn."),
    "game.time_called": _public("Time was called on a game."),
    "game.voided": _public("A game was voided, and no longer counts."),
    "import.stored": _private("A sheet was imported."),
    "import.undone": _private("An import was undone."),
    "league.cards_switched": _private("The league's table cards were switched on for a tournament, or off."),
    "league.changed": _public("The league's rules or settings changed."),
    "league.created": _public("The league was created."),
    "league.deleted": _private("The league was deleted."),
    "league.hosting_changed": _private("The admin changed whether the league is listed or capped."),
    "league.recounted": _public("The league's games were counted again, as after an upgrade. Each has a new version."),
    "league.restored": _private("The deleted league was brought back."),
    "league.restored_from_backup": _public("The league was put back as it was in a backup. `seq` leaps here."),
    "match.called": _public("A match was given a table, moved to another, or given other sides at its table."),
    "match.changed": _public("A match's status, sides, winner, table or date changed, or whether it awaits sign-off."),
    "match.created": _public("An organizer added a match. Those that a format draws have no event of their own."),
    "match.removed": _public("An organizer removed a match."),
    "match.reseated": _public("A match that held a table was given other sides, or taken off that table."),
    "match.signed_off": _public("A losing side or an organizer agreed to a result that came from a table."),
    "organizer_call.answered": _private("An organizer answered a call."),
    "organizer_call.created": _private("A table or an entrant called the organizer."),
    "organizer_call.withdrawn": _private("Such a call was taken back, or replaced by another."),
    "player.changed": _public("A player's details, other than the name, changed."),
    "player.created": _public("A player was added."),
    "player.erased": _public("A player's name was erased. Drop any copy of it."),
    "player.merged": _public("A duplicate was merged into this player."),
    "player.removed": _public("A player was removed."),
    "player.renamed": _public("A player was renamed."),
    "season.changed": _public("A season was renamed, closed or reopened, or its points were set."),
    "season.created": _public("A season was added."),
    "season.games_adopted": _public("A season took in the games that had none."),
    "season.removed": _public("A season was removed."),
    "stage.changed": _public("A stage's status, options or order of ties changed."),
    "stage.clock_changed": _public("The room's clock was started, paused, resumed, extended or stopped."),
    "stage.closed": _public("A stage was ended early."),
    "stage.paired": _public("A round of a stage was paired."),
    "stage.reopened": _public("A stage that was ended early was opened again."),
    "stage.reset": _public("The start of a stage was undone."),
    "stage.started": _public("A stage was started."),
    "stage.unpaired": _public("The pairing of a round was undone."),
    "stage_adjustment.created": _public("Points were given or taken in a stage's table."),
    "stage_adjustment.removed": _public("Such an adjustment was removed."),
    "team.changed": _public("A team's players or details, other than the name, changed."),
    "team.created": _public("A team was added."),
    "team.merged": _public("A duplicate was merged into this team."),
    "team.removed": _public("A team was removed."),
    "team.renamed": _public("A team was renamed."),
    "token.issued": _private("A token or a scoring link was issued."),
    "token.revoked": _private("A token or a scoring link was revoked."),
    "tournament.changed": _public("A tournament's status, settings or stages changed."),
    "tournament.checked_in": _public("Several entries were checked in."),
    "tournament.created": _public("A tournament was added."),
    "tournament.finished": _public("A tournament's status became `finished`. It follows that `tournament.changed`."),
    "tournament.registrations_cleared": _private("All of a tournament's registrations were cleared."),
    "tournament.removed": _public("A tournament was removed."),
    "tournament.teams_drawn": _public("Players who entered alone were drawn into teams."),
    "webhook.changed": _private("A webhook's address or kinds changed."),
    "webhook.created": _private("A webhook was added."),
    "webhook.paused": _private("A webhook was paused, by an organizer or by the server."),
    "webhook.removed": _private("A webhook was removed."),
    "webhook.resumed": _private("A paused webhook was resumed."),
}

PUBLIC_KINDS: Final = tuple(name for name, kind in KINDS.items() if kind.public)

MILESTONES: Final = ("game.finished", "game.reopened", "match.called", "tournament.finished")
"""Kinds that are no change of their own: each says what another event, just before it, has led to."""


def _subject(kind: str) -> str:
    return kind.partition(".")[0]


FOLLOWABLE: Final = tuple(sorted({*PUBLIC_KINDS, *map(_subject, PUBLIC_KINDS)}))
"""What a follower may ask for: a public kind, or a subject such as `game` for all of its public kinds."""


def public_kinds(names: Collection[str] = ()) -> list[str]:
    """The public kinds that these kinds and subjects stand for. With no names, all of them."""
    return [kind for kind in PUBLIC_KINDS if not names or kind in names or _subject(kind) in names]
