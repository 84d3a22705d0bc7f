"""The shared metadata, and the kinds of column that recur."""

import secrets
from datetime import UTC, datetime
from typing import Any, Final

import msgspec
from sqlalchemy import BigInteger, Column, DateTime, Dialect, ForeignKey, Integer, MetaData, Table, Text, TypeDecorator
from sqlalchemy.schema import SchemaItem

MAX_ID: Final = 2**53 - 1
"""The largest integer that a JavaScript client reads exactly."""


ID: Final = BigInteger().with_variant(Integer(), "sqlite")

metadata: Final = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)


class Instant(TypeDecorator[datetime]):
    """An aware time, stored as UTC without a zone so that both databases compare it alike."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Json(TypeDecorator[Any]):
    """A value of the given shape, stored as JSON text."""

    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape
        self._decoder = msgspec.json.Decoder(shape)

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else self._decoder.decode(value)


def resource_table(name: str, noun: str, *items: SchemaItem) -> Table:
    """A table whose ids are never reused. `noun` names one of its rows in messages."""
    identity = Column("id", ID, primary_key=True)
    return Table(name, metadata, identity, *items, sqlite_autoincrement=True, info={"noun": noun})


def owner(name: str, table: str, **options: Any) -> Column[int]:
    """A reference to the row whose removal removes this one."""
    options.setdefault("nullable", False)
    return Column(name, ID, ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def reference(name: str, table: str, **options: Any) -> Column[int]:
    # Checked at commit, so that a league's removal may reach its tables in any order.
    return Column(name, ID, ForeignKey(f"{table}.id", deferrable=True, initially="DEFERRED"), **options)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def now() -> datetime:
    return datetime.now(UTC)


def fresh_version() -> int:
    """Random, not counted, so that no rollback or restore can give an old version a new meaning in a cache."""
    return secrets.randbelow(MAX_ID)
