"""The server's bots, and the threads that they think on."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

from ...agents import Agent
from ...agents.driver import next_move
from ...agents.requests import PartnerRecord
from ...embeddings.listening import unread_in_clue
from ...engine.game import Game, Move
from ...engine.languages import ENGLISH, language_of
from ...engine.referee import judge_codenames_clue
from ...engine.rules import View
from ...engine.seats import Seat
from ...engine.text import tidy
from .guests import Guests
from .limits import Refused

_ROOM_THREADS = 8
_SIDE_THREADS = 2
_MOST_WAITING = 64
T = TypeVar("T")


class Bots:
    """`make` turns an agent spec into an agent. `pace` scales every pause before a bot's move."""

    def __init__(
        self,
        make: Callable[[str], Agent],
        pace: float = 1,
        lexicon: Path | None = None,
        guests: Guests | None = None,
    ) -> None:
        self.agent = cache(make)
        self.pace = pace
        self.guests = guests or Guests({}, make, 0)
        self.lexicon = lexicon
        self._threads = ThreadPoolExecutor(_ROOM_THREADS, "bot")
        self._side_threads = ThreadPoolExecutor(_SIDE_THREADS, "coach")
        self._waiting = 0
        self._languages = {ENGLISH}

    async def consult(self, work: Callable[[], T]) -> T:
        """Runs work for practice or real cards, on separate threads so that no room waits."""
        if self._waiting >= _MOST_WAITING:
            raise Refused("The bots are busy. Try again in a moment.", 503)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._side_threads, work)
        finally:
            self._waiting -= 1

    async def load_language(self, code: str) -> None:
        """Reads a pack, so that the referee never does on the event loop. Raises InputError."""

        def load() -> None:
            for card in language_of(code).deck()[:2]:
                judge_codenames_clue(card * 2, [card], language=code)

        if code not in self._languages:
            await asyncio.get_running_loop().run_in_executor(self._threads, load)
            self._languages.add(code)

    async def move(self, game: Game, seat: Seat, spec: str, partner: PartnerRecord | None) -> Move:
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, lambda: next_move(game, seat, self.agent(spec), partner=partner)
        )

    async def unread(
        self, clues: Sequence[str], cards: Sequence[str], view: View
    ) -> list[tuple[str, ...]]:
        """For each clue, the words of it that a bot with these cards cannot read."""

        def read(clue: str) -> tuple[str, ...]:
            return unread_in_clue(clue, cards, view.about, self.lexicon, view.options.language)

        return await asyncio.get_running_loop().run_in_executor(
            self._threads, lambda: [read(clue) if clue else () for clue in map(tidy, clues)]
        )

    def close(self) -> None:
        self.guests.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._side_threads.shutdown(wait=False, cancel_futures=True)
