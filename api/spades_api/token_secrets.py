"""What a token's secret looks like, and the hash that is stored in its place."""

import hashlib
import secrets
from base64 import urlsafe_b64encode
from typing import Final

_BYTES: Final = 24


def new_secret(randomness: bytes | None = None) -> str:
    # The prefix tells secret scanners, and people, what they have found.
    return f"spades_{urlsafe_b64encode((randomness or secrets.token_bytes(_BYTES))[:_BYTES]).decode()}"


def hash_of(secret: str) -> str:
    # A secret is long and random, so a fast hash is as hard to reverse as a slow one.
    return hashlib.sha256(secret.encode()).hexdigest()
