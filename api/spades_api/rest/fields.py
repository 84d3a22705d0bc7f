"""Strict fields: each takes only its own JSON type, within bounds that both databases can store."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from enum import Enum
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load

from spades_api.bounds import EARLIEST, LATEST
from spades_api.db.columns import MAX_ID
from spades_api.db.paging import DEFAULT_LIMIT, MAX_LIMIT, Window
from spades_api.names import MAX_NAME_LENGTH, clean_lines, clean_text
from spades_api.rest.complaints import Between, Complaint, Counted, OneOf, Timely, text_complaint


def _options(description: str, options: dict[str, Any], **schema: Any) -> dict[str, Any]:
    return {"metadata": ({"description": description} if description else {}) | schema, **options}


class Whole(fields.Integer):
    def __init__(self, least: int, most: int, description: str = "", *, strict: bool = True, **options: Any) -> None:
        super().__init__(strict=strict, validate=Between(least, most), **_options(description, options))


class Id(Whole):
    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(1, MAX_ID, description, **options)


class Flag(fields.Boolean):
    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(**_options(description, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Switch(fields.Boolean):
    """A boolean in a query string."""

    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(truthy={"true", "True", "1"}, falsy={"false", "False", "0"}, **_options(description, options))


class Text(fields.String):
    """A name or a reason: trimmed, never empty, and free of control characters."""

    def __init__(self, description: str = "", max_length: int = MAX_NAME_LENGTH, **options: Any) -> None:
        super().__init__(**_options(description, options, minLength=1, maxLength=max_length))
        self.max_length = max_length

    def clean(self, text: str) -> str:
        return clean_text(text, self.max_length)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        try:
            return self.clean(text)
        except ValueError as error:
            raise ValidationError(text_complaint(text.strip(), self.max_length, str(error))) from None


class Lines(Text):
    """Text that keeps its line breaks."""

    def clean(self, text: str) -> str:
        return clean_lines(text, self.max_length)


class Choice(fields.String):
    """One of some names, or of an enum's members."""

    def __init__(self, choices: Iterable[str], description: str = "", **options: Any) -> None:
        self.by_name = {choice.value if isinstance(choice, Enum) else choice: choice for choice in choices}
        super().__init__(validate=OneOf(list(self.by_name)), **_options(description, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        name = super()._deserialize(value, attr, data, **kwargs)
        return self.by_name.get(name, name)


class Time(fields.AwareDateTime):
    def __init__(self, description: str = "", **options: Any) -> None:
        invalid = Complaint("bad_time", "Give a time with its zone, such as 2027-01-31T19:30:00Z.")
        super().__init__(
            validate=Timely(EARLIEST, LATEST, error="Give a time between the years 1900 and 2200."),
            error_messages={"invalid": invalid, "invalid_awareness": invalid},
            **_options(description, options),
        )


class Day(fields.Date):
    def __init__(self, description: str = "", **options: Any) -> None:
        invalid = Complaint("bad_day", "Give a day between the years 1900 and 2200, such as 2027-01-31.")
        super().__init__(error_messages={"invalid": invalid}, **_options(description, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> date:
        if not (isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value)):
            raise self.make_error("invalid")
        day = super()._deserialize(value, attr, data, **kwargs)
        if not EARLIEST.date() <= day <= LATEST.date():
            raise self.make_error("invalid")
        return day


class DayOrTime(Time):
    """A bound in a query string. A day stands for the given time of that day in UTC."""

    def __init__(self, time_of_day: str, description: str) -> None:
        super().__init__(description)
        self.time_of_day = time_of_day

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> datetime:
        is_day = re.fullmatch(r"\d{4}-\d\d-\d\d", value)
        return super()._deserialize(f"{value}T{self.time_of_day}Z" if is_day else value, attr, data, **kwargs)


class Items(fields.List[Any]):
    """A list whose length is checked before its items are, so that a huge one is refused at once."""

    def __init__(
        self, item: fields.Field[Any] | type[Schema], most: int, description: str = "", least: int = 0, **options: Any
    ) -> None:
        inner = fields.Nested(item) if isinstance(item, type) else item
        self.length = Counted(least, most, error="Give {min} to {max} items.")
        super().__init__(inner, validate=self.length, **_options(description, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if isinstance(value, list):
            self.length(value)
        return super()._deserialize(value, attr, data, **kwargs)


class EmptySchema(Schema):
    """Nothing more is needed."""


class PageQuery(Schema):
    """Loads `limit` and `cursor` as one `window`."""

    limit = Whole(1, MAX_LIMIT, "How many items at most.", strict=False, load_default=DEFAULT_LIMIT)
    cursor = Text("The `next_cursor` of the page before.")

    @post_load
    def gather_window(self, query: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {"window": Window(query.pop("limit"), query.pop("cursor", None)), **query}
