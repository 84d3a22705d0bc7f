"""Putting each request beside what the API answers to it."""

import json

from tests.support.vectors.drawn import drawn_games
from tests.support.vectors.written import GAMES, REFUSED

_WORDS = ("type", "title", "detail", "errors")


def outcome(api, request):
    """The answer without its words, which may change, and without the rules, which would double the file."""
    answer = api.post("/score", request, expect=...)
    if answer.response.is_success:
        return {"scoresheet": {name: value for name, value in answer.items() if name != "rules"}}
    facts = {name: value for name, value in answer.items() if name not in _WORDS}
    return {"refusal": facts | {"pointer": answer.errors[0].pointer}}


def vectors_text(api):
    """One vector a line, so that a change to the scoring shows as a short diff."""
    presets = {preset.name: preset.rules for preset in api.get("/presets")["items"]}
    requests = GAMES | dict(drawn_games()) | {f"refusal/{name}": request for name, request in REFUSED.items()}
    lines = [_compact({"name": name, "request": sent, **outcome(api, sent)}) for name, sent in requests.items()]
    return f'{{"presets":{_compact(presets)},\n"vectors":[\n' + ",\n".join(lines) + "\n]}\n"


def _compact(value):
    return json.dumps(value, separators=(",", ":"))
