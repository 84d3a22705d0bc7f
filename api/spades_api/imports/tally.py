from collections import Counter
from typing import Any, Final

from spades_api.imports.models import Replaced
from spades_api.imports.views import ImportAction, PreviewLineView

PREVIEW_LENGTH: Final = 20


class Tally:
    """A report in the making, and what is to be recorded with the import."""

    def __init__(self) -> None:
        self.forfeits = 0
        self.double_forfeits = 0
        self.also_added: Counter[str] = Counter()
        self.lines: dict[ImportAction, list[PreviewLineView]] = {
            action: [] for action in (ImportAction.UPDATED, ImportAction.ADDED, ImportAction.UNCHANGED)
        }
        self.counts: Counter[ImportAction] = Counter()
        self.replaced = Replaced()
        self.sheet_rows: list[dict[str, Any]] = []

    def count(self, row: int, action: ImportAction, subject: object) -> None:
        self.counts[action] += 1
        if len(self.lines[action]) < PREVIEW_LENGTH:
            self.lines[action].append(PreviewLineView(row, action, str(subject)))

    @property
    def preview(self) -> list[PreviewLineView]:
        return [line for lines in self.lines.values() for line in lines][:PREVIEW_LENGTH]
