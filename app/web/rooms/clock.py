"""The timer of one stage of a game."""

import asyncio
import time

_GRACE_SECONDS = 0.7  # for the last letters typed, or a last tap, to reach the server


class Clock:
    """Times are in seconds since 1970. It stands still while `hold` says so."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.time() + seconds
        self.first_deadline = self._deadline  # for those who may not know that it was held
        self._held_since = 0.0
        self._running = asyncio.Event()
        self._running.set()

    @property
    def deadline(self) -> float | None:
        return self._deadline if self._running.is_set() else None

    def hold(self, held: bool) -> None:
        if held and self._running.is_set():
            self._held_since = time.time()
            self._running.clear()
        elif not held and not self._running.is_set():
            self._deadline += time.time() - self._held_since
            self._running.set()

    async def run_out(self) -> None:
        while self.deadline is None or time.time() < self._deadline + _GRACE_SECONDS:
            await asyncio.sleep(self._deadline + _GRACE_SECONDS - time.time())
            await self._running.wait()
