"""What the title of a column of games means."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Final

from msgspec import Struct

from spades_api.sheets.cells import Column
from spades_api.sheets.files import title_key


class GameField(Enum):
    """A column about a whole game, or a whole round. A `LABEL` tells the games of one night apart."""

    ID = auto()
    LABEL = auto()
    DATE = auto()
    TIME = auto()
    SEASON = auto()
    MODE = auto()
    RANKED = auto()
    ROUND = auto()
    WEEK = auto()
    SEAT = auto()
    WINNER = auto()
    RULES = auto()
    DETAILS = auto()


class SideField(Enum):
    """A column about one side or seat. A `NAME` may be a team's, a player's, or those of two partners."""

    NAME = auto()
    TEAM = auto()
    PLAYER = auto()
    PARTNER = auto()
    SCORE = auto()
    BID = auto()
    TRICKS = auto()
    BLIND = auto()
    PARTNER_BID = auto()
    PARTNER_TRICKS = auto()
    BID_AND_TRICKS = auto()


class Marking(Enum):
    """How titles tell the sides apart. Where a sheet has several, the first of these holds its names."""

    HOME_AWAY = auto()
    NUMBERS = auto()
    COMPASS = auto()
    US_THEM = auto()
    WINNER_LOSER = auto()


class SideTitle(Struct, frozen=True):
    field: SideField
    marking: Marking | None = None
    place: int = 0
    marker: str = ""


NAMING: Final = (SideField.NAME, SideField.TEAM, SideField.PLAYER, SideField.PARTNER)

_BIDS: Final = "bid bids call called contract"
_TRICKS: Final = "tricks trick books book got won took taken made trickswon trickstaken bookswon booksmade bookstaken"
_FIGURE_WORDS: Final = {
    SideField.SCORE: "score scores scored points pts total final finalscore totalscore totalpoints runningtotal",
    SideField.BID: _BIDS,
    SideField.TRICKS: f"{_TRICKS} tricksmade actual",
    SideField.BLIND: "blind",
}
_NAME_WORDS: Final = {
    SideField.NAME: "name side sidename entry",
    SideField.TEAM: "team teamname teamid teamcode code",
    SideField.PLAYER: "player playername seat player1 playera member1 teamplayer teamplayer1 teamplayera teammember1",
    SideField.PARTNER: "partner player2 playerb member2 teampartner teamplayer2 teamplayerb teammember2",
}
_GAME_WORDS: Final = {
    GameField.ID: "id idno gameid matchid externalid",
    GameField.LABEL: "game gameno gamenumber match matchno matchnumber table tableno tablenumber",
    GameField.DATE: "date gamedate matchdate dateplayed played playedat playedon when datetime timestamp scheduledat",
    GameField.TIME: "time start starttime",
    GameField.SEASON: "season",
    GameField.MODE: "mode",
    GameField.RANKED: "ranked",
    GameField.ROUND: "round roundno roundnumber rnd rd hand handno handnumber deal",
    GameField.WEEK: "week weekno wk stageround matchday",
    GameField.SEAT: "seat seatno position",
    GameField.WINNER: "winner",
    GameField.RULES: "rules",
    GameField.DETAILS: "details",
}
_MARKERS: Final = {
    Marking.HOME_AWAY: ["home", "away visitors visitor visiting guests guest"],
    Marking.WINNER_LOSER: ["winners winner winning", "losers loser losing"],
    Marking.COMPASS: ["northsouth north ns", "eastwest east ew", "south", "west"],
    Marking.US_THEM: ["us we our", "them they their"],
    Marking.NUMBERS: ["1 one a", "2 two b", "3 three c", "4 four d"],
}
_SUMS: Final = frozenset(["total", "totals", "sum", "table", "all", "team", "teams", "diff", "difference", "margin"])

_GAME_FIELDS: Final = {word: field for field, words in _GAME_WORDS.items() for word in words.split()}
_FIGURES: Final = {word: field for field, words in _FIGURE_WORDS.items() for word in words.split()}
_SIDE_FIELDS: Final[Mapping[str, SideField]] = {
    **{word: field for field, words in _NAME_WORDS.items() for word in words.split()},
    **{
        f"{whose}{word}": field
        for whose in ("", "team", "side", "seat", "player", "player1", "teamplayer1")
        for word, field in _FIGURES.items()
    },
    **{
        f"{whose}{word}": field
        for whose in ("partner", "player2", "teamplayer2")
        for field, words in ((SideField.PARTNER_BID, _BIDS), (SideField.PARTNER_TRICKS, _TRICKS))
        for word in words.split()
    },
}
_FIGURE: Final = (
    "|".join(sorted(_FIGURES, key=len, reverse=True)).replace("tricks", "tricks ?").replace("books", "books ?")
)
_NAMED_FIGURE: Final = (
    re.compile(rf"(?P<name>.+?)(?:['\u2019]s)?[\s_:(-]+(?P<figure>{_FIGURE})\)?", re.IGNORECASE),
    re.compile(rf"(?P<figure>{_FIGURE})[\s_:(-]+(?P<name>.+?)\)?", re.IGNORECASE),
)


def game_field(title: str) -> GameField | None:
    return _GAME_FIELDS.get(title_key(title))


def side_titles(columns: Sequence[Column]) -> list[tuple[Column, SideTitle]]:
    """The columns that are about a side. "Home ID" names one only where nothing else does."""
    plain = {column.title for column in columns}

    def read(column: Column) -> SideTitle | None:
        # Some tools save a repeated title as "Home.1".
        stem = re.sub(r"\.\d$", "", column.title)
        return side_title(stem if stem in plain else column.title)

    found = [(column, title) for column in columns if (title := read(column))]
    if not any(title.marking and title.field in NAMING for _, title in found):
        keys = [(column, title_key(column.title)) for column in columns]
        as_codes = [(column, side_title(f"{key[:-2]}code")) for column, key in keys if key.endswith("id")]
        found += [(column, title) for column, title in as_codes if title and title.marking is Marking.HOME_AWAY]
    return found


def doubt_as_score(title: str) -> int:
    """Least for "Home score", then for a bare "Home". "Points" may be the table's, and "Total" the season's."""
    key = title_key(title)
    return 0 if re.search("score|final", key) else 3 if "total" in key else 2 if re.search("points|pts", key) else 1


def side_title(title: str) -> SideTitle | None:
    """Reads "Score", "Home score", "Score 2", "Team A player 1", "P3 books" and the like."""
    key = re.sub(r"^t(?=[1-4])", "team", re.sub(r"(?:^|(?<=[1-4]))p(?=[1-4])", "player", title_key(title)))
    if key in _SIDE_FIELDS and not re.search("[12]|player[ab]$", key):
        return SideTitle(_SIDE_FIELDS[key])
    for marking, places in _MARKERS.items():
        found = [
            (match.start(), place, marker, key[: match.start()] + key[match.end() :])
            for place, markers in enumerate(places)
            for marker in markers.split()
            for match in re.finditer(marker, key)
        ]
        for _, place, marker, rest in sorted(found):
            if field := (_SIDE_FIELDS.get(rest) if rest else SideField.NAME):
                return SideTitle(field, marking, place, marker)
    return None


def named_figure(title: str) -> tuple[str, SideField] | None:
    """Reads "Ada bid" and "Books (Ada)", where the title itself says whose figure it is."""
    spaced = re.sub(r"(?<=[a-z])(?=(?:Bid|Tricks|Books|Got|Score)$)", " ", title[:200])
    for pattern in _NAMED_FIGURE:
        if (match := pattern.fullmatch(spaced)) and not is_sum(match["name"]):
            field = _FIGURES.get(title_key(match["figure"]))
            return (match["name"], field) if field else None
    return None


def is_sum(title: str) -> bool:
    return title_key(title) in _SUMS
