from spades_api.competitors import Kind
from spades_api.db.paging import PageInput


class RatingsFilter(PageInput, total=False):
    by: Kind
