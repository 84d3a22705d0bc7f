from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal

import msgspec
from marshmallow import Schema, ValidationError, fields, post_load

from spades_api.imports.inputs import Options
from spades_api.leagues.schemas import TimeZone
from spades_api.mappings import SheetMapping
from spades_api.names import MAX_NAME_LENGTH
from spades_api.rest.fields import Choice, Id, Switch, Text
from spades_api.sheets.cells import shortened
from spades_api.sheets.options import ENCODINGS, SEPARATORS, DateOrder, ImportKind
from spades_rules import Mode

_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=2 * MAX_NAME_LENGTH)]
_Row = Annotated[str, msgspec.Meta(pattern=r"^([1-9][0-9]{0,6}|\*)$")]


class _Json(fields.String):
    def __init__(self, shape: Any, description: str, example: str) -> None:
        described = f"{description} JSON, such as `{example}`."
        super().__init__(metadata={"description": described, "contentMediaType": "application/json"})
        self.shape, self.example = shape, example

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return msgspec.json.decode(super()._deserialize(value, attr, data, **kwargs), type=self.shape)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise ValidationError(f"{shortened(str(error))}. Give JSON such as {self.example}.") from None


class UndoQuery(Schema):
    force = Switch("Undo it in spite of later work. Later changes to its games are lost, and what is in use stays.")


class FileQuery(Schema):
    sheet = Text("A workbook's tab. By default one named after the kind of import, or the first that fits.")
    encoding = Choice(ENCODINGS, "For text that is neither Unicode nor Western European Windows.")
    separator = Choice(SEPARATORS, "What is between the cells of a text file. By default it is detected.")


class GridQuery(FileQuery):
    kind = Choice(ImportKind, "What the sheet is to be imported as.", required=True)
    of_teams = Switch("For entries: false if the tournament's entries are players.", load_default=True)


class SheetQuery(FileQuery):
    dry_run = Switch("Report what would happen, and store nothing.")
    update = Switch("Let the sheet overwrite what the league has, where the two differ.")
    keep = Switch("Keep what the league has, where the sheet differs, and import the rest.")
    mapping = _Json(
        SheetMapping,
        "How to read the sheet: a `SheetMapping`. By default the one remembered for its header, or else the only one "
        "that fits.",
        '{"header_row": 1, "layout": "list", "columns": [null, "player"]}',
    )
    names = _Json(
        dict[_Name, int | _Name],
        "Who the sheet's names are: each is given an id, another name, or `new`.",
        '{"Jose": 7, "Bobby": "Bob", "Zoe": "new"}',
    )

    @post_load
    def build(self, query: dict[str, Any], **_: Any) -> Options:
        if query.get("update") and query.get("keep"):
            raise ValidationError("Give either `update` or `keep`.", "keep")
        return Options(**query, zone_given="time_zone" in query)


class RosterSheetQuery(SheetQuery):
    season_id = Id("The season of the sheet's divisions. By default the current one.", strict=False)


class DatedSheetQuery(SheetQuery):
    date_order = Choice(DateOrder, "How to read 03/04/2027, where no other date in the sheet settles it.")
    time_zone = TimeZone("Of the sheet's dates and times, such as America/Chicago. By default the league's.")
    repeats = _Json(
        dict[_Row, Literal["same", "new"]],
        "Whether each doubtful row is the `same` as what is stored, or `new`. `*` stands for all other such rows.",
        '{"14": "same", "*": "new"}',
    )


class GameSheetQuery(DatedSheetQuery):
    season_id = Id("By default the sheet's `Season` column, or else the current season.", strict=False)
    mode = Choice(
        Mode, "`partners` pairs four or six players, each with the one opposite. `solo` reads two sides as two players."
    )
    add_missing = Switch(
        "Add the teams and players that the league lacks. By default, teams are added only to a league that has "
        "none yet, and so are players."
    )


QUERIES: Final[Mapping[ImportKind, type[SheetQuery]]] = {
    ImportKind.PLAYERS: RosterSheetQuery,
    ImportKind.TEAMS: RosterSheetQuery,
    ImportKind.RESULTS: GameSheetQuery,
    ImportKind.ROUNDS: GameSheetQuery,
    ImportKind.ENTRIES: SheetQuery,
    ImportKind.FIXTURES: DatedSheetQuery,
}
