from datetime import datetime

from msgspec import Struct


class RatingView(Struct, frozen=True):
    """`mu` is the estimate of skill and `sigma` its uncertainty. `rating` is the cautious `mu - 3 * sigma`."""

    rank: int
    id: int
    name: str
    games: int
    rating: float
    mu: float
    sigma: float


class RatingStepView(Struct, frozen=True):
    """A rating just after a game. `games` counts the rated games so far."""

    game_id: int
    played_at: datetime
    games: int
    rating: float
    mu: float
    sigma: float
