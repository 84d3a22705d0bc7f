"""What a refusal by the rules is about, for programs that put it in their own words."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from msgspec import Meta


class RuleFacts(TypedDict, total=False):
    """A refusal has only those that apply to it."""

    cause: Annotated[str, Meta(description="Which case it is, for a code that lists several. More may be added.")]
    side: Annotated[int, Meta(description="The side at fault, from 0.")]
    seat: Annotated[int, Meta(description="The seat at fault, from 0.")]
    round_number: Annotated[int, Meta(description="The round at fault, from 1, when several were checked.")]
    given: Annotated[int, Meta(description="The figure that was refused.")]
    expected: Annotated[int | None, Meta(description="The figure that was needed.")]
    least: Annotated[int, Meta(description="The smallest figure that is allowed.")]
    most: Annotated[int | None, Meta(description="The largest figure that is allowed.")]
    allowed: Annotated[Sequence[int], Meta(description="Every figure that is allowed.")]
    options: Annotated[Sequence[str], Meta(description="The options or fields concerned, the one at fault first.")]
    names: Annotated[Sequence[str], Meta(description="The names of those concerned, the one at fault first.")]
    format: Annotated[str, Meta(description="The format of the stage concerned.")]
