from collections.abc import Mapping
from typing import Any, Final

import msgspec
from marshmallow import Schema, ValidationError, fields, post_load

from spades_api.imports.inputs import Options
from spades_api.leagues.schemas import TimeZone
from spades_api.mappings import SheetMapping
from spades_api.rest.fields import Choice, Id, Switch, Text
from spades_api.sheets.cells import shortened
from spades_api.sheets.options import ENCODINGS, SEPARATORS, DateOrder, ImportKind
from spades_rules import Mode

_MAPPING_EXAMPLE: Final = '{"header_row": 1, "layout": "list", "columns": [null, "player"]}'


class _Mapping(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return msgspec.json.decode(super()._deserialize(value, attr, data, **kwargs), type=SheetMapping)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise ValidationError(f"{shortened(str(error))}. Give JSON such as {_MAPPING_EXAMPLE}.") from None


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
    mapping = _Mapping(
        metadata={
            "description": f"How to read the sheet: a `SheetMapping` as JSON, such as `{_MAPPING_EXAMPLE}`. By default "
            "the one remembered for its header, or else the only one that fits.",
            "contentMediaType": "application/json",
        }
    )

    @post_load
    def build(self, query: dict[str, Any], **_: Any) -> Options:
        return Options(**query)


class RosterSheetQuery(SheetQuery):
    season_id = Id("The season of the sheet's divisions. By default the current one.", strict=False)


class DatedSheetQuery(SheetQuery):
    date_order = Choice(DateOrder, "How to read 03/04/2027, where no other date in the sheet settles it.")
    time_zone = TimeZone("Of the sheet's dates and times, such as America/Chicago. By default UTC.")


class GameSheetQuery(DatedSheetQuery):
    season_id = Id("By default the sheet's `Season` column, or else the current season.", strict=False)
    mode = Choice(Mode, "`partners` reads four players as seats 0 and 2 against 1 and 3. By default they play solo.")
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
