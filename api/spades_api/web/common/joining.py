"""Serving a script and all that it imports as one file.

A browser fetches six files at a time over plain HTTP, so forty modules would cost a phone seven round trips. The files
stay ordinary modules, and each is wrapped here in a function that returns what it exports. Only the forms of `import`
and `export` below are understood, and any other is an error.
"""

import re
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Final

_COMMENT: Final = re.compile(r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
"""Only those that have their lines to themselves. They are a quarter of what would be sent."""
_IMPORT: Final = re.compile(r'^import (?:(\{[\w\s,]*\})|\* as (\w+)) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT: Final = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_LEFT_OVER: Final = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def joined(script: Path) -> str:
    """Serve it from the script's own folder, since that is where every module's `import.meta.url` will point."""
    sources: dict[Path, str] = {}
    imports: dict[Path, list[Path]] = {}
    unread = [script.resolve()]
    while unread:
        if (path := unread.pop()) not in sources:
            sources[path] = _COMMENT.sub("", path.read_text(encoding="utf-8"))
            imports[path] = [_imported(path, found) for found in _IMPORT.finditer(sources[path])]
            unread += imports[path]
    names = {path: f"$module{number}" for number, path in enumerate(TopologicalSorter(imports).static_order())}
    return "".join(_wrapped(path, sources[path], names) for path in names)


def _imported(importer: Path, found: re.Match[str]) -> Path:
    return (importer.parent / found[3]).resolve()


def _wrapped(path: Path, source: str, names: dict[Path, str]) -> str:
    def as_constant(found: re.Match[str]) -> str:
        taken = found[2] or found[1].replace(" as ", ": ")
        return f"const {taken} = {names[_imported(path, found)]};"

    body = _EXPORT.sub("", _IMPORT.sub(as_constant, source))
    if unknown := _LEFT_OVER.search(body):
        raise ValueError(f"{path.name} can't be joined, because of this line: {unknown[0]}")
    exported = ", ".join(_EXPORT.findall(source))
    return f"// {path.name}\nconst {names[path]} = (() => {{\n{body}return {{ {exported} }};\n}})();\n"
