"""What the title of a column means."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import Final

from msgspec import Struct

from spades_api.mappings import GameField, ListField, SideField
from spades_api.sheets.cells import Column, Row
from spades_api.sheets.files import title_key
from spades_api.sheets.roles import NAMING


class Marking(Enum):
    """How titles tell the sides apart."""

    HOME_AWAY = auto()
    NUMBERS = auto()
    COMPASS = auto()
    US_THEM = auto()
    WINNER_LOSER = auto()
    OPPONENT = auto()


class ScoreTitle(IntEnum):
    """From the likeliest to hold a game's scores. "Points" may be the table's, and "Total" the season's."""

    SCORE = auto()
    BARE = auto()
    POINTS = auto()
    TOTAL = auto()
    WINS = auto()


class SideTitle(Struct, frozen=True):
    field: SideField
    marking: Marking | None = None
    place: int = 0

    @property
    def says_who_won(self) -> bool:
        return self.marking is Marking.WINNER_LOSER


NAME: Final = "name"
"""The title of a list's column that may hold either teams or players."""

_LIST_WORDS: Final = {
    NAME: "name names entry entries entrant entrants participant participants",
    ListField.TEAM: "team teams teamname teamnames",
    ListField.CODE: "code id idno teamid teamcode teamno teamnumber abbr abbrev abbreviation shortname",
    ListField.PLAYER: "player playername playernames fullname member membername captain "
    "player1 player1name playera playerone p1 member1 partner1 name1",
    ListField.PARTNER: "partner partnername teammate player2 player2name playerb playertwo p2 member2 partner2 name2",
    ListField.PLAYERS: "players members partners",
    ListField.FIRST_NAME: "firstname first givenname forename",
    ListField.LAST_NAME: "lastname last surname familyname",
    ListField.DIVISION: "division divisionname div",
    ListField.SEED: "seed seedno seeding",
    ListField.CHECKED_IN: "checkedin checkin present",
}
_LIST_FIELDS: Final = {word: field for field, words in _LIST_WORDS.items() for word in words.split()}
_ROLE_WORDS: Final = frozenset(
    ["captain", "cocaptain", "member", "player", "partner", "teammate", "participant", "entrant"]
)
_COMMON_TITLES: Final = re.compile(
    "no|number|rank|rating|role|type|status|paid|fee|e?mail(?:address)?|phone(?:no|number)?|mobile|address|city|town"
    "|notes?|comments?|remarks?|venue|location|host|dealer|scorer|scorekeeper|bags|nils|sets|hands|rounds|minutes"
    "|duration|attendance|year|age|joined"
)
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
    GameField.GAME: "game gameno gamenumber match matchno matchnumber table tableno tablenumber",
    GameField.DATE: "date gamedate matchdate dateplayed played playedat playedon when datetime timestamp scheduledat",
    GameField.TIME: "time start starttime",
    GameField.SEASON: "season",
    GameField.MODE: "mode",
    GameField.RANKED: "ranked",
    GameField.ROUND: "round roundno roundnumber rnd rd hand handno handnumber deal",
    GameField.WEEK: "week weekno wk stageround matchday",
    GameField.SEAT: "seat seatno position",
    GameField.WINNER: "winner winners winnername wonby winningteam result outcome wl winloss won win",
    GameField.RULES: "rules",
    GameField.DETAILS: "details",
}
_MARKERS: Final = {
    Marking.HOME_AWAY: ["home", "away visitors visitor visiting guests guest"],
    Marking.WINNER_LOSER: ["winners winner winning", "losers loser losing"],
    Marking.COMPASS: ["northsouth north ns", "eastwest east ew", "south", "west"],
    Marking.US_THEM: ["us we our", "them they their"],
    Marking.OPPONENT: ["for", "opponents opponent opp against"],
    Marking.NUMBERS: ["1 one a", "2 two b", "3 three c", "4 four d", "5 five", "6 six", "7 seven", "8 eight"],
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
    **dict.fromkeys(("wins", "gameswon"), SideField.SCORE),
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


def list_field(title: str) -> str | None:
    return _LIST_FIELDS.get(title_key(title))


def is_role_word(text: str) -> bool:
    return title_key(text) in _ROLE_WORDS


def is_common_title(title: str) -> bool:
    """Whether it is a title that sheets often have, and that no import uses."""
    return bool(_COMMON_TITLES.fullmatch(title_key(title)))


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


def score_title(title: str) -> ScoreTitle:
    words = {
        ScoreTitle.SCORE: "score|final",
        ScoreTitle.TOTAL: "total",
        ScoreTitle.POINTS: "points|pts",
        ScoreTitle.WINS: "wins|gameswon",
    }
    return next((one for one, word in words.items() if re.search(word, title_key(title))), ScoreTitle.BARE)


def side_title(title: str) -> SideTitle | None:
    """Reads "Score", "Home score", "Score 2", "Team A player 1", "P3 books" and the like."""
    key = re.sub(r"^t(?=[1-8])", "team", re.sub(r"(?:^|(?<=[1-8]))p(?=[1-8])", "player", title_key(title)))
    if key in _SIDE_FIELDS and not re.search("[12]|player[ab]$", key):
        return SideTitle(_SIDE_FIELDS[key])
    for marking, places in _MARKERS.items():
        found = [
            (match.start(), place, key[: match.start()] + key[match.end() :])
            for place, markers in enumerate(places)
            for marker in markers.split()
            for match in re.finditer(marker, key)
        ]
        for _, place, rest in sorted(found):
            if field := (_SIDE_FIELDS.get(rest) if rest else SideField.NAME):
                return SideTitle(field, marking, place)
    return None


def named_figure(title: str) -> tuple[str, SideField] | None:
    """Reads "Ada bid" and "Books (Ada)", where the title itself says whose figure it is."""
    spaced = re.sub(r"(?<=[a-z])(?=(?:Bid|Tricks|Books|Got|Score)$)", " ", title[:200])
    for pattern in _NAMED_FIGURE:
        if (match := pattern.fullmatch(spaced)) and not is_sum(match["name"]):
            field = _FIGURES.get(title_key(match["figure"]))
            return (match["name"], field) if field else None
    return None


def names_over(columns: Sequence[Column], above: Row) -> dict[Column, str]:
    """Whose figures each column holds: the name in its title or, if that only says Bid or the like, the one above."""
    titled = [column for column in columns if column.title and title_key(column.title) not in _FIGURES]
    found = {column: named[0] for column in titled if (named := named_figure(column.title))}
    # Where the other titles are plain names, so is "Total Eclipse".
    kinds = {score_title(column.title) for column in titled}
    is_worded = len(found) == len(titled) and (len(kinds) == 1 or ScoreTitle.BARE in kinds)
    names = found if is_worded else {column: column.title for column in titled}
    return {one: names.get(one) or next(filter(None, reversed(above.cells[: one.index + 1])), "") for one in columns}


def is_sum(title: str) -> bool:
    return title_key(title) in _SUMS
