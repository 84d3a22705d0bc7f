"""The pages work in Safari 15.4, which no test can run. These are the newer features that are easy to reach for."""

import re
from pathlib import Path

import pytest

from spades_api import web

TOO_NEW = {
    "a regex lookbehind": (".js", r"\(\?<[=!]"),
    "a class's static block": (".js", r"\bstatic \{"),
    "an import attribute": (".js", r'" with \{'),
    "a copying array method": (".js", r"\.(toSorted|toReversed|toSpliced|with)\("),
    "a newer function": (".js", r"\.(groupBy|withResolvers|fromAsync|canParse|requestSubmit|showPicker)\("),
    "a newer abort signal": (".js", r"AbortSignal\.(timeout|any)"),
    "newer CSS": (".css", r"light-dark\(|@container|subgrid|&[ :.]|@media[^{]*[<>]"),
}


@pytest.mark.parametrize("feature", TOO_NEW)
def test_the_pages_do_without(feature):
    suffix, pattern = TOO_NEW[feature]
    files = list(Path(web.__file__).parent.rglob(f"*{suffix}"))
    assert files
    assert [file.name for file in files if re.search(pattern, file.read_text("utf-8"))] == []
