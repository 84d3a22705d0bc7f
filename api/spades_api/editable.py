"""The `version` of an answer that shows something editable."""

import hashlib

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr

_VERSION_BYTES = 6
"""Few enough for a JavaScript number to hold exactly."""


def set_version(view: Struct) -> None:
    """Use it as `__post_init__`, beside `version: int = 0`.

    The version is a digest of all that the answer shows, so it needs no storing, and no write can forget to move it.
    """
    if not getattr(view, "version"):  # noqa: B009 (not every struct has one)
        digest = hashlib.blake2b(msgspec.json.encode(view), digest_size=_VERSION_BYTES).digest()
        force_setattr(view, "version", int.from_bytes(digest))
