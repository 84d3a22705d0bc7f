"""Telling who a sheet's name is, and asking where that is in doubt."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache
from typing import Final, Generic, TypeVar

from msgspec.structs import replace

from spades_api.names import MAX_NAME_LENGTH, bare_key, name_key
from spades_api.problem_facts import NameCandidate, UnclearName
from spades_api.problems import Conflict, Invalid
from spades_api.sheets.cells import MAX_FAULTS, Cell, Fault, Faults
from spades_api.sheets.notation import from_plain_text
from spades_api.sheets.values import loose_key, partners_in, read_name, without_standing

NEW: Final = "new"

T = TypeVar("T")
Named = Iterable[tuple[str, int]]


class NameIndex(Generic[T]):
    """A name as it is spelled comes before a loose match, and an earlier one before a later."""

    def __init__(self, named: Iterable[tuple[str, T]] = (), key: Callable[[str], str] = loose_key) -> None:
        self._key = key
        self._exact: dict[str, T] = {}
        self._loose: dict[str, T] = {}
        for name, item in named:
            self.add(name, item)

    def add(self, name: str, item: T) -> None:
        self._exact.setdefault(name_key(name), item)
        self._loose.setdefault(self._key(name), item)

    def find(self, cell: Cell) -> T | None:
        found = self._exact.get(name_key(from_plain_text(cell.text)))
        return self._loose.get(self._key(cell.text)) if found is None else found


class Questions:
    """What has been asked about one sheet's names, and the organizer's answers."""

    def __init__(self, answers: Mapping[str, int | str]) -> None:
        self.answers = NameIndex((name, (name, answer)) for name, answer in answers.items())
        self.unused = dict(answers)
        self.doubtful: list[tuple[UnclearName, Fault]] = []
        self.unknown: list[UnclearName] = []

    @contextmanager
    def asked_together(self) -> Iterator[None]:
        """A doubtful name is taken for a new one meanwhile, so that one refusal can list them all."""
        try:
            yield
        except (Invalid, Conflict) as refusal:
            if not self.doubtful:
                if self.unknown:
                    refusal.facts["unclear_names"] = self.unknown
                raise
        if self.doubtful:
            unclear = [name for name, _ in self.doubtful] + self.unknown
            try:
                with Faults() as faults:
                    for _, fault in self.doubtful[:MAX_FAULTS]:
                        faults.add(fault)
            except Invalid as refusal:
                refusal.facts["unclear_names"] = unclear
                raise


class Names:
    """The ids of a league's players or teams, or of a tournament's entries."""

    def __init__(self, noun: str, questions: Questions, current: Named, former: Named, codes: Named = ()) -> None:
        self.noun, self._questions = noun, questions
        self._key = loose_key if noun == "player" else _in_either_order
        self._names: dict[int, str] = {}
        self._current: NameIndex[int] = NameIndex(key=self._key)
        self._codes = NameIndex(codes)
        self._former: dict[str, set[int]] = defaultdict(set)
        self._alike: dict[str, set[int]] = defaultdict(set)
        self._unknown: dict[str, Fault] = {}
        self._answered: dict[str, Cell] = {}
        self._sought: set[str] = set()
        self._bare_keys = cache(_bare_keys)
        for name, id_ in current:
            self.add(name, id_)
        self._stored = set(self._names)
        for name, id_ in former:
            self._former[self._key(name)].add(id_)
            for key in self._bare_keys(name):
                self._alike[key].add(id_)

    def __bool__(self) -> bool:
        return bool(self._names)

    def add(self, name: str, id_: int) -> None:
        self._names[id_] = name
        self._current.add(name, id_)
        for key in self._bare_keys(name):
            self._alike[key].add(id_)

    def current(self, cell: Cell) -> int | None:
        """Whoever has this very name now, whatever the answers say."""
        self._sought.add(cell.text)
        return self._current.find(cell)

    def find(self, cell: Cell) -> int | None:
        answer = self.answer(cell)
        if isinstance(answer, int):
            if answer not in self._stored:
                raise cell.fault(f"`names` gives {cell} the id {answer}, but there is no such {self.noun} here.")
            return answer
        if answer == NEW:
            return self.current(cell)
        return self._known(replace(cell, text=answer) if answer else cell)

    def answer(self, cell: Cell) -> int | str | None:
        if not (found := self._questions.answers.find(cell)):
            return None
        self._questions.unused.pop(found[0], None)
        self._answered[found[0]] = cell
        return found[1]

    def concerned_by(self, names: Iterable[str]) -> bool:
        """Whether the sheet might have been read differently, had the league had these names too."""
        keys = {key for name in names for key in self._bare_keys(name)}
        new = (name for id_, name in self._names.items() if id_ not in self._stored)
        return bool(keys) and any(keys & self._bare_keys(name) for name in self._sought.union(new))

    def alike(self, cell: Cell) -> list[int]:
        self._sought.add(cell.text)
        return sorted({id_ for key in self._bare_keys(cell.text) for id_ in self._alike.get(key, ())})

    def new_name(self, cell: Cell, *, may_add: bool, advice: str = "") -> str:
        """The name to add for a cell that `find` doesn't know."""
        answer = self.answer(cell)
        name = read_name(replace(cell, text=answer) if isinstance(answer, str) and answer != NEW else cell)
        if answer is None and (alike := self.alike(cell)):
            unclear = self._unclear(cell, alike)
            cause = f"Is {cell} the {self.noun} {' or '.join(repr(one.name) for one in unclear.candidates)}?"
            self._questions.doubtful.append((unclear, cell.fault(f"{cause} {_choices(unclear)}", "names_unclear")))
        elif not (may_add or answer == NEW):
            raise self.unknown(replace(cell, text=name) if answer else cell, advice)
        return name

    def unknown(self, cell: Cell, advice: str = "") -> Fault:
        """The same fault for every row with this name, so that it is reported once."""
        if (key := self._key(cell.text)) not in self._unknown:
            # Table 12 is no mistyping of Table 13.
            digits = re.findall(r"\d+", key)
            ids = {loose_key(name): id_ for id_, name in self._names.items() if re.findall(r"\d+", name) == digits}
            near = get_close_matches(loose_key(cell.text[:MAX_NAME_LENGTH]), list(ids), 3, 0.5)
            unclear = self._unclear(cell, self.alike(cell) or [ids[name] for name in near])
            if unclear.candidates:
                advice = f"Did you mean {unclear.candidates[0].name!r}? {_choices(unclear)}"
            elif not any(map(str.isalpha, cell.text)):
                advice = "If this column holds no names, say what it holds in `mapping`."
            elif not advice:
                advice = f"If it has another name here, say which in `names`.{_ADD if self.noun != 'entry' else ''}"
            whose, code = ("tournament", "unknown_entries") if self.noun == "entry" else ("league", "unknown_names")
            self._questions.unknown.append(unclear)
            self._unknown[key] = cell.fault(f"The {whose} has no {self.noun} {cell}. {advice}", code)
        return self._unknown[key].with_traceback(None)

    def spellings(self) -> Iterator[tuple[str, int]]:
        """The doubts that have been answered. Any other answer, such as who "Guest" is, holds only for this sheet."""
        for cell in self._answered.values():
            alike = self.alike(cell)
            if alike and self._key(cell.text) not in self._former and not self._known(cell):
                yield from ((read_name(cell), id_) for id_ in alike if id_ == self.find(cell))

    def _known(self, cell: Cell) -> int | None:
        """A former name that several have had is no one's."""
        if found := self.current(cell) or self._codes.find(cell):
            return found
        owners = self._former.get(self._key(cell.text), ())
        return min(owners) if len(owners) == 1 else None

    def _unclear(self, cell: Cell, ids: list[int]) -> UnclearName:
        candidates = [NameCandidate(id_ if id_ in self._stored else None, self._names[id_]) for id_ in ids[:5]]
        return UnclearName(cell.text[: 2 * MAX_NAME_LENGTH], self.noun, cell.row, candidates)


_ADD: Final = " If it is new, give `add_missing=true`."


def _choices(unclear: UnclearName) -> str:
    first = unclear.candidates[0]
    same, new = (json.dumps({unclear.name: answer}, ensure_ascii=False) for answer in (first.id or first.name, NEW))
    return f"If it is {first.name!r}, give `names={same}`." + f" If it is new, `names={new}`." * (
        unclear.noun != "entry"
    )


def _in_either_order(name: str, key: Callable[[str], str] = loose_key) -> str:
    return "&".join(sorted(key(cell.text) for cell in partners_in(Cell(name, 0))))


def _bare_keys(name: str) -> frozenset[str]:
    name = from_plain_text(name)
    spellings = {name, without_standing(name)}
    keys = (key for one in spellings for key in (bare_key(one), _in_either_order(one, bare_key).strip("&")))
    return frozenset(key or loose_key(name) for key in keys)
