"""Upload the games that an app scored offline, then bring its copy of the league's games up to date.

    SPADES_TOKEN=... python offline_sync.py http://localhost:8000 LEAGUE_ID app.json

app.json begins as {"outbox": [], "games": {}, "after": 0}. An outbox item is a new game with an `external_id` and a
`played_at`, or an edit: a game from `games` with other `rounds`. After a failure, it is safe to run it again.
"""

import json
import os
import sys
from pathlib import Path

import httpx

url, league_id, file = sys.argv[1:]
app, league = json.loads(Path(file).read_text(encoding="utf-8")), f"/leagues/{league_id}"
api = httpx.Client(base_url=f"{url}/v1", headers={"Authorization": f"Bearer {os.environ['SPADES_TOKEN']}"})

for game in app["outbox"]:
    if "id" in game:
        seen = {"If-Match": f'"{game["version"]}"'}
        answer = api.put(f"/games/{game['id']}/rounds", json={"rounds": game["rounds"]}, headers=seen)
    else:
        answer = api.post(f"{league}/games", json=game)
    if answer.status_code in (403, 404, 409, 412, 422):
        # Someone else changed it first, it breaks a rule, or the league is full. Keep it for a person to decide.
        app.setdefault("refused", []).append({"game": game, "problem": answer.json()})
    else:
        answer.raise_for_status()
app["outbox"] = []

since, cursor = app["after"], {}
while True:
    answer = api.get(f"{league}/games", params={"changed_after": since, "include": "rounds", **cursor})
    if answer.status_code == 410:  # A backup was restored, so begin again.
        app["games"], since, cursor = {}, 0, {}
        continue
    page = answer.raise_for_status().json()
    app["games"] |= {str(game["id"]): game for game in page["items"]}
    if page["next_cursor"] is None:
        break
    cursor = {"cursor": page["next_cursor"]}
app["after"] = page["next_after"]

feed = {"more": True, "next_after": since}
while feed["more"]:
    answer = api.get(f"{league}/changes", params={"after": feed["next_after"], "kind": "game.removed"})
    feed = answer.raise_for_status().json()
    for change in feed["items"]:
        app["games"].pop(str(change["subject_id"]), None)

Path(f"{file}.new").write_text(json.dumps(app), encoding="utf-8")
Path(f"{file}.new").replace(file)
