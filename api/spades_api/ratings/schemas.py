from spades_api.rest.fields import PageQuery
from spades_api.standings.schemas import by_field


class RatingsQuery(PageQuery):
    by = by_field()
