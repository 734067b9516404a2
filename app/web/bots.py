"""The server's bots, and the threads that they think on."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from ...agents import Agent
from ...agents.driver import next_move
from ...agents.requests import PartnerRecord
from ...engine.game import Game, Move
from ...engine.seats import Seat
from .limits import Refused

_ROOM_THREADS = 8
_SIDE_THREADS = 2
_MOST_WAITING = 32
T = TypeVar("T")


class Bots:
    """`make` turns an agent spec into an agent. `pace` scales every pause before a bot's move."""

    def __init__(self, make: Callable[[str], Agent], pace: float = 1) -> None:
        self.agent = cache(make)
        self.pace = pace
        self._threads = ThreadPoolExecutor(_ROOM_THREADS, "bot")
        self._side_threads = ThreadPoolExecutor(_SIDE_THREADS, "coach")
        self._waiting = 0

    async def consult(self, work: Callable[[], T]) -> T:
        """Runs work for practice or real cards, on separate threads so that no room waits."""
        if self._waiting >= _MOST_WAITING:
            raise Refused("The bots are busy. Try again in a moment.", 503)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._side_threads, work)
        finally:
            self._waiting -= 1

    async def move(self, game: Game, seat: Seat, spec: str, partner: PartnerRecord | None) -> Move:
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, lambda: next_move(game, seat, self.agent(spec), partner=partner)
        )

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._side_threads.shutdown(wait=False, cancel_futures=True)
