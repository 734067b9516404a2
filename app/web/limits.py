"""Every limit that the server enforces. docs/hosting.md states them."""

import time
from dataclasses import dataclass

from ...engine.errors import CluesmithError
from ...engine.variants import LARGEST_TABLE

MAX_NAME = 20
MAX_OWN_WORDS = 2_000
MAX_NOTES_LENGTH = 150_000  # of all a room's notes, which are stored again with every move
MAX_FAILED_APPEALS = 50  # They use no turn, so nothing else keeps a game's record from growing.
MAX_PAST_GAMES = 50
MAX_AGENT_NAME = 30
MAX_AGENT_PROCESSES = 64
_MAX_ADDRESSES = 10_000


class Refused(CluesmithError):
    """A request that the server turns down, with the HTTP status that says why."""

    def __init__(self, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 64_000
    upload_bytes: int = 300_000
    rooms: int = 1_000  # and as many practice games
    people_per_room: int = LARGEST_TABLE + 12  # and some who watch
    connections: int = 800
    # A whole room may share an address, and a phone that reconnects holds two sockets a while.
    connections_per_room: int = 96
    connections_per_address: int = 128
    messages: Rate = Rate(10, 40)  # on one WebSocket
    # A class may share an address, with everyone typing clues and playing game after game.
    requests: Rate = Rate(60, 600)  # from one address, new WebSockets included
    new_games: Rate = Rate(1 / 5, 120)  # rooms and practice games, from one address
    uploads: Rate = Rate(1 / 2, 60)  # word lists, from one address
    hello_seconds: float = 10
    idle_seconds: float = 24 * 3600
    sweep_seconds: float = 60


STUDY_LIMITS = Limits(rooms=10_000)  # One who withdraws frees a place, and keeps a room.


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, float(rate.burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """An allowance for each address. Those heard from longest ago are forgotten first."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, Allowance] = {}

    def spend(self, address: str) -> bool:
        allowance = self._by_address.pop(address, None) or Allowance(self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > _MAX_ADDRESSES:
            del self._by_address[next(iter(self._by_address))]
        return allowance.spend()
