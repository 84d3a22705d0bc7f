"""Limits on how often a token or an address may do something."""

import time
from ipaddress import IPv6Address, IPv6Network
from typing import Final

from flask import request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from spades_api.problems import TooManyRequests

_SUBSCRIBER_PREFIX: Final = 64


def caller_address() -> str:
    """One IPv6 subscriber has a whole network of addresses to choose from, so those count as one."""
    text = request.remote_addr or ""
    try:
        address = IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or IPv6Network((int(address), _SUBSCRIBER_PREFIX), strict=False))


class RateLimit:
    def __init__(self, setting: str) -> None:
        self._limit = None if setting == "off" else parse(setting)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, caller: str) -> None:
        if self._limit is not None and not self._limiter.hit(self._limit, caller):
            wait = max(1, round(self._limiter.get_window_stats(self._limit, caller).reset_time - time.time()))
            detail = f"The limit is {self._limit}. Try again in {wait} s."
            raise TooManyRequests("rate_limited", detail, headers={"Retry-After": str(wait)}, retry_after=wait)
