from spades_api.leagues.schemas import TimeZone
from spades_api.rest.fields import Choice, Items, Text
from spades_api.seasons.schemas import CoverageQuery
from spades_rules import Mode


class GameExportQuery(CoverageQuery):
    division = Items(Text(), 50, "Only games in which a member of these divisions played. May be repeated.")
    mode = Choice(Mode, "Only games of this mode.")
    time_zone = TimeZone("For the `Date` column, such as America/Chicago. By default the league's.")
