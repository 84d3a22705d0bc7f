from sqlalchemy import select

from spades_api.competitors import Kind
from spades_api.db.paging import Page, Window, page_by
from spades_api.db.transaction import Transaction
from spades_api.ratings.backlog import catch_up, latest_skills
from spades_api.ratings.models import rating_steps
from spades_api.ratings.views import RatingStepView, RatingView
from spades_api.teams.roster import ROSTERS, roster
from spades_rules.places import places_by
from spades_rules.standings.skill import Skill


def ratings(tx: Transaction, by: Kind) -> list[RatingView]:
    """Everyone who has played a rated game, best first."""
    catch_up(tx)
    skills = latest_skills(tx, by, ROSTERS[by].c.league_id == tx.league_id)
    rated = [(row, skills[row.id]) for row in roster(tx, by) if row.id in skills]
    cautious = [skill.rating for _, skill in rated]
    views = [
        RatingView(place, row.id, row.name, skill.games, rating, skill.mu, skill.sigma)
        for (row, skill), rating, place in zip(rated, cautious, places_by(cautious), strict=True)
    ]
    return sorted(views, key=lambda view: view.rank)


def rating_history(tx: Transaction, kind: Kind, subject_id: int, window: Window) -> Page[RatingStepView]:
    catch_up(tx)
    query = select(rating_steps).where(rating_steps.c.kind == kind, rating_steps.c.subject_id == subject_id)
    page = page_by(tx, query, rating_steps.c.games, window)
    steps = [
        RatingStepView(row.game_id, row.played_at, row.games, Skill(0, row.mu, row.sigma).rating, row.mu, row.sigma)
        for row in page.items
    ]
    return Page(steps, page.next_cursor)
