"""The league's table is defined in `db`, because the access check reads it too."""

from spades_api.db.leagues import leagues

__all__ = ["leagues"]
