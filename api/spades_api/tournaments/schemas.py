import re
from typing import Any, Final

from marshmallow import Schema, ValidationError, fields, post_load, validates_schema

from spades_api.bounds import MAX_CONTACT_LENGTH, MAX_STAGE_ROUND
from spades_api.leagues.schemas import place_points_field, tie_breaks_field
from spades_api.players.schemas import LineupSchema
from spades_api.rest.complaints import Complaint
from spades_api.rest.fields import Choice, Flag, Id, Items, Lines, PageQuery, Switch, Text, Time, Whole
from spades_api.scoring.rule_schemas import RuleChangesSchema
from spades_api.scoring.schemas import NewResultSchema, side_field
from spades_api.seasons.schemas import season_field
from spades_api.standings.schemas import NarrowingSchema, PointsSchema, min_games_field
from spades_api.tournament_engine.settings import Terms
from spades_api.tournament_engine.state import CallReason, CallStatus, EntryStatus, TournamentStatus
from spades_api.tournaments.clocks import ClockAction
from spades_api.tournaments.floor import MAX_TABLES
from spades_api.tournaments.organizer_calls import MAX_NOTE
from spades_api.tournaments.schedule_schemas import NewScheduleSchema
from spades_api.tournaments.stages import MAX_SEED
from spades_rules import Mode
from spades_rules.formats.match import MatchStatus
from spades_rules.formats.plan import Bracket, Format
from spades_rules.formats.shape import LARGEST_DRAWN_ROUND, MAX_ENTRIES, MAX_STAGE_ROUNDS, TeamForming
from spades_rules.standings.ranking import TieBreak
from spades_rules.table import FULL_TABLE

MAX_STAGES: Final = 10
MAX_BUY_BACKS: Final = 100
MAX_GAMES_A_MATCH: Final = 15
MAX_NEW_MATCHES: Final = 5000


def stage_round_field(**options: Any) -> Whole:
    return Whole(1, MAX_STAGE_ROUND, **options)


def table_field(description: str = "", **options: Any) -> Whole:
    return Whole(1, MAX_TABLES, description, **options)


def seed_field() -> Whole:
    return Whole(0, MAX_SEED, "The same seed gives the same draw. By default, a random one.")


def _odd(games: int) -> None:
    if games % 2 == 0:
        raise ValidationError(Complaint("not_odd", "Give an odd number, so that one side wins most of the games."))


class _TermsSchema(Schema):
    rules = fields.Nested(RuleChangesSchema)
    best_of = Whole(1, MAX_GAMES_A_MATCH, "An odd number of games. A forfeit loses one game.")
    best_of.validators.append(_odd)
    total_points_games = Whole(1, MAX_GAMES_A_MATCH, "Games whose scores are summed. A forfeit loses the match.")
    time_limit_minutes = Whole(
        1,
        24 * 60,
        "Each game shows when its clock runs out; a person calls time. Null: no clock.",
        allow_none=True,
    )


class NewTermsSchema(_TermsSchema):
    no_clock = Flag("True is the same as a null `time_limit_minutes`, and is how an answer shows that.")
    outside_losers_bracket = Flag("For a stage round: true keeps its terms from the losers' round of that number.")

    @post_load
    def build(self, body: dict[str, Any], **_: Any) -> Terms:
        if body.get("no_clock") and body.get("time_limit_minutes"):
            raise ValidationError(Complaint("repeated", "Give either this or `time_limit_minutes`."), "no_clock")
        if "time_limit_minutes" in body and body["time_limit_minutes"] is None:
            body.setdefault("no_clock", True)
        return Terms(**body)


class StageRoundTermsSchema(NewTermsSchema):
    stage_round = stage_round_field(required=True)


class NewStageSchema(_TermsSchema):
    format = Choice(Format, required=True)
    name = Text()
    advance = Whole(1, MAX_ENTRIES, "How many go on to the next stage, from each group. By default, everyone.")
    tie_breaks = tie_breaks_field(TieBreak)
    place_points = place_points_field()
    groups = Whole(1, MAX_ENTRIES, "For `round_robin`.")
    legs = Whole(1, MAX_STAGE_ROUNDS, "For `round_robin`: how often each pair meets.")
    stage_rounds = Whole(1, MAX_STAGE_ROUND, "For `swiss` and `mixer`. By default, what suits the field.")
    third_place = Flag("For `single_elimination` of teams.")
    advance_per_table = Whole(1, FULL_TABLE - 1, "For solo `single_elimination`. 2 unless given.")
    tables_of_three = Flag("For solo `swiss`, `mixer` and `single_elimination`: seat as many tables of 3 as can be.")
    remember_season = Flag("For `mixer`: even out sit-outs, partners and opponents over the season. True unless given.")
    form_teams = Choice(TeamForming, "For a stage of teams after a partners mixer: how those who go on are paired.")
    final_reset = Flag("For `double_elimination`. True unless given.")
    final = fields.Nested(NewTermsSchema)
    losers_bracket = fields.Nested(NewTermsSchema)
    schedule = fields.Nested(NewScheduleSchema, allow_none=True)
    by_stage_round = Items(StageRoundTermsSchema, 16, "Terms for some stage rounds, which win over `losers_bracket`.")


def _https(address: str) -> None:
    if not re.fullmatch(r"https://[a-z0-9][a-z0-9.-]*(:[0-9]{1,5})?([/?#][!-~]*)?", address, re.IGNORECASE | re.ASCII):
        detail = "Give an https address in ASCII, with no spaces, user name or password."
        raise ValidationError(Complaint("not_https", detail))


class SignUpChangesSchema(Schema):
    """What is left out stays as it is."""

    open = Flag()
    max_entries = Whole(1, MAX_ENTRIES, allow_none=True)
    closes_at = Time(allow_none=True)
    fee = Text(max_length=200, allow_none=True)
    payment_url = Text(max_length=2000, allow_none=True, validate=_https)


class TournamentChangesSchema(Schema):
    name = Text()
    starts_at = Time(allow_none=True)
    venue = Text(max_length=200, allow_none=True)
    description = Lines(max_length=4000, allow_none=True)
    announcement = Lines(max_length=500, allow_none=True)
    sign_up = fields.Nested(SignUpChangesSchema)
    rules = fields.Nested(RuleChangesSchema)
    stages = Items(NewStageSchema, MAX_STAGES, least=1)
    tables = table_field("How many numbered tables there are. Ready matches are sent to free ones.", allow_none=True)
    check_in = Flag("If true, entries that have not checked in are withdrawn at the start.")
    sign_off = Flag("If true, a result from a table moves nobody on until a losing side or an organizer signs it off.")
    max_buy_backs = Whole(0, MAX_BUY_BACKS, "How often each entry may buy back into the first stage. 0 unless given.")
    ranked = Flag("False keeps its games out of the league's standings and ratings.")


class NewTournamentSchema(TournamentChangesSchema):
    name = Text(required=True)
    mode = Choice(Mode, required=True)
    stages = Items(NewStageSchema, MAX_STAGES, least=1, required=True)
    season_id = season_field()


class TournamentQuery(PageQuery):
    status = Choice(TournamentStatus)
    season_id = Id(strict=False)


class AdviceQuery(Schema):
    entries = Whole(0, MAX_ENTRIES, strict=False, required=True)
    mode = Choice(Mode, required=True)
    tables_of_three = Switch("Count the solo formats as they are with this option.")


class NewEntrySchema(Schema):
    """One of the first four. A name is found, or added to the league."""

    team_id = Id()
    player_id = Id()
    team_name = Text()
    player_name = Text()
    checked_in = Flag()


class TopOfStandingsSchema(NarrowingSchema):
    source = Choice(("standings", "points"), "`points` takes the top of the season's points. By default `standings`.")
    min_games = min_games_field(strict=True)
    top = Whole(1, MAX_ENTRIES, required=True)
    season_id = Id("By default the current season.")
    division = Items(Text(), 50)
    form_teams = Choice(TeamForming, "Take the `top` players, an even number, and enter them in pairs as teams.")
    seed = seed_field()


class NewEntriesSchema(Schema):
    """Either `entries` or `from_standings`."""

    entries = Items(NewEntrySchema, MAX_ENTRIES, "Seeded in this order.", least=1)
    from_standings = fields.Nested(TopOfStandingsSchema)


class EntryChangesSchema(Schema):
    status = Choice(EntryStatus, "Leaving forfeits a game under way, and gives walkovers in the matches to come.")
    checked_in = Flag()
    seed = Whole(1, MAX_ENTRIES, "Before the start. The others move up or down.")
    fixed_table = table_field("A table that all its matches wait for.", allow_none=True)
    stand_ins = fields.Nested(LineupSchema, metadata={"description": "Who plays its coming games. Empty: its own."})
    name = Text("A new name for its team, or its lone player. One that is taken gets a number.")
    player_names = Items(Text(), 2, "New names for its players, in the order of its own `player_names`.", least=1)


class NewSignUpSchema(Schema):
    team_name = Text('By default "Team 1" or the like. It is not kept for a lone player.', allow_none=True)
    player_names = Items(Text(), 2, "Two for a team. One name is a lone player.")
    contact = Text("How the organizer can reach them. Only organizers see it.", MAX_CONTACT_LENGTH, allow_none=True)


class CheckInSchema(Schema):
    entry_ids = Items(Id(), MAX_ENTRIES, "By default, everyone.")


class DrawSchema(Schema):
    seed = seed_field()


class StartSchema(DrawSchema):
    by_lot = Flag("Seed the stage by lot, and not by the order of entry or qualifying.")
    entry_ids = Items(Id(), MAX_ENTRIES, "The field that you expect, in any order. Any other is refused.")


class PairingsQuery(PageQuery):
    limit = Whole(1, LARGEST_DRAWN_ROUND, "How many matches at most.", strict=False, load_default=LARGEST_DRAWN_ROUND)


class NewPairingsSchema(Schema):
    stage_round = stage_round_field(required=True)


class StageTimeCallSchema(Schema):
    stage_round = Whole(1, MAX_STAGE_ROUND, "By default, every match in progress.")
    bracket = Choice(Bracket)
    finish_round = Flag("Whether each table finishes the round under way. True unless given.")


class ClockChangeSchema(Schema):
    action = Choice(ClockAction, "By default `start`, or `extend` if `extra_minutes` is given.")
    minutes = Whole(1, 24 * 60, "With `start`: the length. By default, the time limit of the first unfinished match.")
    extra_minutes = Whole(0, 24 * 60, "With `extend`: the extra time in all since the start. Less takes some back.")

    @validates_schema
    def check_action(self, body: dict[str, Any], **_: Any) -> None:
        action = body.get("action", ClockAction.EXTEND if "extra_minutes" in body else ClockAction.START)
        for name, own in (("minutes", ClockAction.START), ("extra_minutes", ClockAction.EXTEND)):
            if name in body and action is not own:
                raise ValidationError(Complaint("unknown_field", f"This goes only with the action `{own}`."), name)
        if action is ClockAction.EXTEND and "extra_minutes" not in body:
            raise ValidationError(Complaint("required", "Give the extra time in all."), "extra_minutes")


class SlipQuery(Schema):
    code = Text("A match's `slip_code`. The hyphen may be left out.", 40, required=True)


class TieOrderSchema(Schema):
    entry_ids = Items(Id(), MAX_ENTRIES, "Best first. It separates only entries that no rule does.", required=True)


class NewStageAdjustmentSchema(PointsSchema):
    entry_id = Id(required=True)


class StageStandingsQuery(PageQuery):
    group = Whole(1, MAX_ENTRIES, strict=False)


class SitOutQuery(PageQuery):
    stage_round = stage_round_field(strict=False)


class MatchQuery(StageStandingsQuery):
    status = Choice(MatchStatus)
    stage_round = stage_round_field(strict=False)
    entry_id = Id(strict=False)
    bracket = Choice(Bracket)
    table = table_field(strict=False)
    awaiting_sign_off = Switch("Only the matches whose result waits for a sign-off, or only the others.")


class NewMatchSchema(Schema):
    entry_ids = Items(Id(), FULL_TABLE, "One a side.", required=True)
    stage_round = stage_round_field()
    scheduled_at = Time()


class NewMatchesSchema(Schema):
    matches = Items(NewMatchSchema, MAX_NEW_MATCHES, least=1, required=True)


class MatchChangesSchema(Schema):
    table = table_field("Null sends it back to wait for the next free table.", allow_none=True)
    scheduled_at = Time(allow_none=True)


class SwapSchema(Schema):
    side = side_field("A side of this match.", required=True)
    other_match_id = Id("A match of the same stage round, or this one.", required=True)
    other_side = side_field("A side of that match.", required=True)
    entry_ids = Items(Id(), 2, "Who you expect on `side`. If someone else is there, the swap is refused.")
    other_entry_ids = Items(Id(), 2, "Who you expect on `other_side`.")


class NewMatchGameSchema(Schema):
    number = Whole(1, MAX_STAGE_ROUND, "Which game of the match, from 1.", required=True)
    result = fields.Nested(NewResultSchema)
    first_dealer = Whole(0, FULL_TABLE - 1, "A seat. By default the last.")
    rules = fields.Nested(RuleChangesSchema)


class MatchForfeitSchema(Schema):
    forfeited = Items(side_field(), FULL_TABLE, "The sides of the match that forfeit it.", least=1, required=True)


class NewOrganizerCallSchema(Schema):
    reason = Choice(CallReason, required=True)
    note = Text("A few words for the organizer. Only the caller, scorekeepers and organizers see them.", MAX_NOTE)
    match_id = Id("The match that it is about. By default, the one that the caller is playing.")
    table = table_field("Where the organizer is wanted. By default, the link's table, or that of the match.")


class CallAnswerSchema(Schema):
    reply = Text("A few words for the caller.", MAX_NOTE)


class OrganizerCallQuery(PageQuery):
    status = Choice(CallStatus)


class TableLinksSchema(Schema):
    tables = Items(table_field(), MAX_TABLES, "By default, every table.", least=1)


class NewCopySchema(Schema):
    name = Text('By default the same name, with a number such as that of "Week 3" counted on.')
    season_id = season_field()
    starts_at = Time("When the copy starts. By default it has no date.", allow_none=True)
    check_in = Flag("Whether the copy's entries must check in. By default, as in the original.")


class NewTableCardsSchema(Schema):
    tables = Items(table_field(), MAX_TABLES, "The tables to issue a card for.", least=1, required=True)


class CardSwitchSchema(Schema):
    tournament_id = Id("A tournament with numbered tables. Null switches them off.", required=True, allow_none=True)
