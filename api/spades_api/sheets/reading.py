"""Which mapping a sheet is read by: the one given, one remembered, or the only one that fits."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from spades_api.mappings import CandidateMappingView, Layout, SheetColumnView, SheetMapping
from spades_api.problems import Invalid
from spades_api.sheets.cells import Column, shortened
from spades_api.sheets.files import HEADER_DEPTH, Sheet, bad_mapping, fingerprint_of, sheets_in
from spades_api.sheets.game_proposals import propose_for_games
from spades_api.sheets.list_proposals import propose_for_list
from spades_api.sheets.options import ImportKind, ReadOptions
from spades_api.sheets.proposals import Proposal, propose_by_values
from spades_api.sheets.roles import LAYOUT_LABELS, LAYOUTS, OF_TEAMS, flaw_in, roles_of

_SAMPLES: Final = 5
_MAX_CANDIDATES: Final = 6


def open_sheet(data: bytes, kind: ImportKind, options: ReadOptions, *, of_teams: bool = True) -> Sheet:
    """The file's sheet, with a mapping applied. Without `of_teams`, a list is of players alone."""
    sheet, proposal = choose_sheet(data, kind, options, of_teams=of_teams)
    if not sheet.rows:
        raise Invalid("empty_sheet", "The sheet is empty. Send the file itself as the body.")
    if sheet.likelier_encoding:
        advice = f"Give its `encoding`, which may be {sheet.likelier_encoding}, or save it as CSV in UTF-8."
        raise Invalid("encoding_unclear", f"The text is not Unicode, and doesn't look like cp1252. {advice}")
    if mapping := options.mapping:
        if flaw := _flaw(mapping, kind, of_teams):
            raise bad_mapping(flaw)
        sheet.vouched_for = True
    elif mapping := remembered(sheet, kind, options, of_teams):
        sheet.notes.append("The columns were read as they were last given for this header.")
    else:
        proposal = proposal or propose_by_values(sheet, kind, of_teams=of_teams)
        if proposal.doubt:
            raise unclear(sheet, kind, proposal)
        (mapping,) = proposal.mappings
        sheet.detected = True
    sheet.apply(mapping)
    return sheet


def choose_sheet(
    data: bytes, kind: ImportKind, options: ReadOptions, *, of_teams: bool = True
) -> tuple[Sheet, Proposal | None]:
    """The first tab whose titles fit, or else the first with anything in it.

    A mapping has no say in this, so that it applies to the tab that was shown or asked about.
    """
    first = Sheet([])
    for sheet in sheets_in(data, options, kind):
        first = first if first.rows else sheet
        if sheet.rows:
            is_list = Layout.LIST in LAYOUTS[kind]
            if proposal := propose_for_list(sheet, kind, of_teams) if is_list else propose_for_games(sheet, kind):
                return sheet, proposal
    return first, None


def _flaw(mapping: SheetMapping, kind: ImportKind, of_teams: bool) -> str | None:
    if not of_teams and kind is ImportKind.ENTRIES and (roles := [one for one in mapping.columns if one in OF_TEAMS]):
        return f"This tournament's entries are players, so no column can be `{roles[0]}`."
    return flaw_in(mapping, kind)


def remembered(sheet: Sheet, kind: ImportKind, options: ReadOptions, of_teams: bool) -> SheetMapping | None:
    for row in sheet.rows[:HEADER_DEPTH]:
        mapping = options.recall(fingerprint_of(row))
        if mapping and not _flaw(mapping, kind, of_teams) and not any(mapping.columns[sheet.width :]):
            return replace(mapping, header_row=row.number)
    return None


def unclear(sheet: Sheet, kind: ImportKind, proposal: Proposal) -> Invalid:
    header_row = proposal.mappings[0].header_row if proposal.mappings else proposal.header_row
    usable = [mapping for mapping in proposal.mappings if not flaw_in(mapping, kind)][:_MAX_CANDIDATES]
    advice = (
        "Give one of the `candidates` as `mapping`, or your own."
        if usable
        else "Give a `mapping` that says what each column is."
    )
    return Invalid(
        "columns_unclear",
        f"{proposal.doubt} {advice}" if proposal.mappable else proposal.doubt,
        header_row=header_row,
        columns=[
            SheetColumnView(column.letter, shortened(column.title), _samples(sheet, column, header_row))
            for column in sheet.columns_under(header_row)
        ],
        candidates=[CandidateMappingView(mapping, _in_words(sheet, kind, mapping)) for mapping in usable],
    )


def _samples(sheet: Sheet, column: Column, header_row: int) -> Sequence[str]:
    return [shortened(text) for text in sheet.sample(header_row, column, _SAMPLES)]


def _in_words(sheet: Sheet, kind: ImportKind, mapping: SheetMapping) -> str:
    labels = roles_of(kind, mapping.layout)

    def parts() -> Iterable[str]:
        for column, role in zip(sheet.columns_under(mapping.header_row), mapping.columns, strict=False):
            if role:
                example = "".join(f", such as {text!r}" for text in _samples(sheet, column, mapping.header_row)[:1])
                title = f" ({column.label})" if column.title and mapping.layout is not Layout.LINES else ""
                yield f"{column.letter}{title} is “{labels[role]}”{example}"

    start = f"below row {mapping.header_row}" if mapping.header_row else "with no header"
    return f"{LAYOUT_LABELS[mapping.layout]}, {start}: {'; '.join(parts())}."
