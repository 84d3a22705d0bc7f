"""How large a sheet may be. Each limit is far above a season's needs, and together they bound an import's memory."""

from typing import Final

from spades_api.problems import TooLarge

MAX_FILE_BYTES: Final = 10 * 2**20
MAX_ROWS: Final = 50_000
MAX_COLUMNS: Final = 100
MAX_CELLS: Final = 1_000_000
MAX_ROW_LENGTH: Final = 200_000
MAX_CHARACTERS: Final = 20_000_000
MAX_LINES: Final = 2**20
"""Blank ones included. A spreadsheet has no more rows than this, and sometimes saves them all."""

MAX_NAMES: Final = 5_000
"""Of the players or teams that one sheet lists, or adds."""

MAX_UNPACKED_BYTES: Final = 24 * 2**20
MAX_WORKBOOK_PARTS: Final = 1_000

MAX_AT_ONCE: Final = 2
"""Imports under way in one process. Others wait for their turn."""


def too_large(limit: str) -> TooLarge:
    return TooLarge("sheet_too_large", f"{limit} Split the file, or leave out what is not needed.")
