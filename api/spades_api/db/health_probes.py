"""Where the health check makes its trial write."""

from typing import Final

from sqlalchemy import Table, Text

from spades_api.db.columns import metadata, required

health_probes: Final = Table("health_probes", metadata, required("filler", Text))
