"""Giving each of marshmallow's messages a code, and the limits that were broken."""

from typing import Any, Final, Self

from marshmallow import Schema, ValidationError, fields, validate
from msgspec.structs import replace

from spades_api.problems import FieldError


class Complaint(str):
    """A message that knows its code and limits. It is a string because marshmallow passes on nothing else whole."""

    error: FieldError

    def __new__(cls, code: str, detail: str, **limits: Any) -> Self:
        complaint = super().__new__(cls, detail)
        complaint.error = FieldError("", detail, code=code, **limits)
        return complaint

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]  # marshmallow copies its fields
        return self.error.code, self.error.detail

    def format(self, *_args: object, **_kwargs: object) -> Self:
        """marshmallow fills in a field's messages, which would leave a plain string."""
        return self


def _wrong_type(field: type[fields.Field[Any]], expected: str) -> tuple[str, Complaint]:
    message = str(field.default_error_messages["invalid"])
    return message, Complaint("wrong_type", message, expected_type=expected)


_REQUIRED, _NULL = (str(fields.Field.default_error_messages[key]) for key in ("required", "null"))
_UNKNOWN, _NOT_AN_OBJECT = (Schema().error_messages[key] for key in ("unknown", "type"))
_BUILT_IN: Final = dict(
    [
        (_REQUIRED, Complaint("required", _REQUIRED)),
        (_NULL, Complaint("null_not_allowed", _NULL)),
        (_UNKNOWN, Complaint("unknown_field", _UNKNOWN)),
        (_NOT_AN_OBJECT, Complaint("wrong_type", "Give a JSON object.", expected_type="object")),
        _wrong_type(fields.Integer, "integer"),
        _wrong_type(fields.String, "string"),
        _wrong_type(fields.Boolean, "boolean"),
        _wrong_type(fields.List, "array"),
    ]
)


def field_error(pointer: str, message: str) -> FieldError:
    """A message that has no code of its own is left to take the problem's."""
    complaint = message if isinstance(message, Complaint) else _BUILT_IN.get(message)
    return FieldError(pointer, message) if complaint is None else replace(complaint.error, pointer=pointer)


def text_complaint(text: str, most: int, detail: str) -> Complaint:
    """Which of the things that `clean_text` refuses is true of this text."""
    if not text:
        return Complaint("blank", detail)
    return Complaint("too_long", detail, most=most) if len(text) > most else Complaint("control_character", detail)


class _Coded(validate.Validator):
    """Mixed into marshmallow's own validators, from which the spec reads the limits."""

    def complaint(self, value: Any, detail: str) -> Complaint:
        raise NotImplementedError

    def __call__(self, value: Any) -> Any:
        try:
            return super().__call__(value)  # type: ignore[safe-super]  # the validator that this is mixed into
        except ValidationError as error:
            raise ValidationError(self.complaint(value, error.args[0])) from None


class Between(_Coded, validate.Range):
    def complaint(self, value: Any, detail: str) -> Complaint:
        return Complaint("too_small" if value < self.min else "too_large", detail, least=self.min, most=self.max)


class Timely(_Coded, validate.Range):
    def complaint(self, value: Any, detail: str) -> Complaint:
        return Complaint("bad_time", detail)


class Counted(_Coded, validate.Length):
    def complaint(self, value: Any, detail: str) -> Complaint:
        too_few = len(value) < (self.min or 0)
        return Complaint("too_few_items" if too_few else "too_many_items", detail, least=self.min, most=self.max)


class Short(_Coded, validate.Length):
    def complaint(self, value: Any, detail: str) -> Complaint:
        return Complaint("too_long", detail, most=self.max)


class OneOf(_Coded, validate.OneOf):
    def complaint(self, value: Any, detail: str) -> Complaint:
        return Complaint("not_a_choice", detail, choices=list(self.choices))
