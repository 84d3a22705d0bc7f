from collections import Counter
from collections.abc import Callable
from typing import Final

from spades_api.db.transaction import Transaction
from spades_api.imports.models import Replaced, sheet_rows
from spades_api.imports.views import ImportAction, PreviewLineView

PREVIEW_LENGTH: Final = 20


class Tally:
    """A report in the making, and what is to be recorded with the import."""

    def __init__(self, tx: Transaction) -> None:
        self.forfeits = 0
        self.double_forfeits = 0
        self.also_added: Counter[str] = Counter()
        self.lines: dict[ImportAction, list[PreviewLineView]] = {
            action: [] for action in (ImportAction.UPDATED, ImportAction.ADDED, ImportAction.UNCHANGED)
        }
        self.counts: Counter[ImportAction] = Counter()
        self.replaced = Replaced()
        self.import_id: int | None = None
        """Set if the id was needed before the import was recorded."""
        self.sheet_rows = tx.bulk(sheet_rows)

    def count(self, row: int, action: ImportAction, summary: Callable[[], str]) -> None:
        """A row is put in words only if it is shown."""
        self.counts[action] += 1
        if len(self.lines[action]) < PREVIEW_LENGTH:
            self.lines[action].append(PreviewLineView(row, action, summary()))

    @property
    def preview(self) -> list[PreviewLineView]:
        return [line for lines in self.lines.values() for line in lines][:PREVIEW_LENGTH]
