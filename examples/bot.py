"""Announces a league's finished games and called matches. It needs only a viewer's token, and httpx.

SPADES_TOKEN=... python examples/bot.py http://localhost:8000 LEAGUE_ID
"""

import os
import sys
import time

import httpx

SERVER, LEAGUE = sys.argv[1:]
api = httpx.Client(
    base_url=f"{SERVER}/v1", headers={"Authorization": f"Bearer {os.environ['SPADES_TOKEN']}"}, timeout=35
)


def say(text):
    print(text, flush=True)  # Post to your chat here.


def get(path, **query):
    """Outlasts a restart of the server. None for what has been removed, or once the token is no longer good."""
    while True:
        try:
            answer = api.get(path, params=query)
            if answer.status_code < 500:
                break
        except httpx.TransportError:
            pass
        time.sleep(2)
    if answer.status_code == 410:  # A backup was restored, so go on from where the log now ends.
        return {"items": [], "next_after": answer.json()["resume_after"]}
    return None if answer.status_code in (401, 404) else answer.raise_for_status().json()


def announce(kind, subject_id):
    """The subject may have changed again since, so only what is still true is said."""
    if kind == "game.finished":
        if (game := get(f"/games/{subject_id}")) and game["status"] == "finished":
            say("Final: " + ", ".join(f"{side['name']} {side['score']}" for side in game["sides"]))
    elif (match := get(f"/matches/{subject_id}")) and match["table"] and match["status"] in ("ready", "in_progress"):
        say(f"Table {match['table']}: " + " v ".join(side["name"] for side in match["sides"] if side["name"]))


feed = f"/leagues/{LEAGUE}/changes"
if changes := get(feed, from_now=True):
    say(f"Following league {LEAGUE}.")
while changes and (changes := get(feed, after=changes["next_after"], kind=["game.finished", "match.called"], wait=25)):
    for change in changes["items"]:
        announce(change["kind"], change["subject_id"])
    if not changes["items"]:
        time.sleep(1)  # A busy server answers at once instead of waiting.
sys.exit(f"This token can't read league {LEAGUE}.")
