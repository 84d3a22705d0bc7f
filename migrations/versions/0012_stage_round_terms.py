"""A stage round's terms now reach the losers' bracket. Those that are stored already stay outside it."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    connection = op.get_bind()
    for column in ("settings", "settings_as_drawn"):
        stored = connection.execute(sa.text(f"SELECT id, {column} FROM stages WHERE {column} IS NOT NULL"))
        for stage_id, text in stored.all():
            settings = json.loads(text)
            if settings["format"] == "double_elimination" and settings.get("by_stage_round"):
                for terms in settings["by_stage_round"]:
                    terms["outside_losers_bracket"] = True
                change = sa.text(f"UPDATE stages SET {column} = :settings WHERE id = :id")
                connection.execute(change, {"settings": json.dumps(settings), "id": stage_id})
