"""The stand-in for an agent that lives in child processes."""

import re
import sys
import weakref
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock, Semaphore, Thread, current_thread
from typing import Any, get_args

from ...engine.errors import InputError
from ...engine.game import FaultKind
from ...engine.text import tidy
from ..answers import Answer
from ..requests import Request
from ..roles import AgentFailure
from ..specs import Spec
from .child import Child
from .foreign_answers import read_answer

LIMIT_OPTIONS = ("timeout", "startup", "concurrency")
SHOWN_BYTES = 20_000

_DAY = 86_400
_GRACE = 2.0  # seconds to tidy up, at the end
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Limits:
    timeout: float  # seconds for an answer
    startup: float  # seconds to load
    concurrency: int  # processes

    @classmethod
    def of(cls, spec: Spec, *, timeout: float = 20, startup: float = 120) -> "Limits":
        return cls(
            spec.number("timeout", timeout, 0.01, _DAY),
            spec.number("startup", startup, 0, _DAY),
            spec.integer("concurrency", 1, 1, 64),
        )


class _Echo:
    """Shows the start of what an agent prints, on standard error and as plain text."""

    def __init__(self) -> None:
        self._room = SHOWN_BYTES

    def __call__(self, chunk: bytes) -> None:
        if self._room <= 0:
            return
        text = _CONTROLS.sub("", chunk[: self._room].decode(errors="replace"))
        self._room -= len(chunk)
        if self._room <= 0:
            text += f"\n(The agent has printed {SHOWN_BYTES:,} bytes. The rest is not shown.)\n"
        with suppress(OSError, ValueError):
            sys.stderr.write(text)


class _GameNumbers:
    """Tells apart the games in play by their threads. An ended thread's number is reused."""

    def __init__(self) -> None:
        self._threads: list[Thread] = []
        self._lock = Lock()

    def current(self) -> int:
        me = current_thread()
        with self._lock:
            if me not in self._threads:
                ended = (at for at, thread in enumerate(self._threads) if not thread.is_alive())
                at = next(ended, len(self._threads))
                self._threads[at : at + 1] = [me]
            return self._threads.index(me)


class Proxy:
    """Has a method for each of `asks` and no other. A child that fails is replaced.

    A child that is sent a `greeting` loads an agent, and says itself which asks it answers.
    """

    def __init__(
        self,
        command: Sequence[str],
        limits: Limits,
        *,
        asks: Collection[str] = (),
        greeting: dict[str, Any] | None = None,
    ) -> None:
        self.concurrency = limits.concurrency
        self._command, self._limits, self._greeting = command, limits, greeting
        self._asks = asks
        self._folder, self._echo, self._games = Path.cwd(), _Echo(), _GameNumbers()
        self._turns = Semaphore(limits.concurrency)
        self._children: set[Child] = set()
        self._idle: list[Child] = []
        weakref.finalize(self, _stop_all, self._children)
        if greeting:
            try:
                self._idle.append(self._start())
            except AgentFailure as failure:
                raise InputError(f"cannot load {greeting['name']}: {failure}") from None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._asks:
            raise AttributeError(name)
        return lambda request, rng: self._answer(request, name)

    def close(self) -> None:
        """Ends its processes. A later request starts a new one."""
        self._idle.clear()
        _stop_all(self._children)

    def _start(self) -> Child:
        child = Child(self._command, self._folder, self._echo)
        self._children.add(child)
        try:
            if self._greeting:
                reply = child.exchange(self._greeting, self._limits.startup, "startup")
                self._asks = _accepted(reply)["asks"]
        except BaseException:
            self._discard(child)
            raise
        return child

    def _answer(self, request: Request, method: str) -> Answer | None:
        with self._turns:
            seconds = self._limits.timeout
            try:
                child = self._idle.pop()
            except IndexError:
                child = self._start()
                seconds += 0 if self._greeting else self._limits.startup
            try:
                message = request.to_json()
                if self._greeting:
                    message |= {"method": method, "game_number": self._games.current()}
                reply = _accepted(child.exchange(message, seconds, "timeout"))
                stops = method == "next_guess" and not reply
                answer = None if stops else read_answer(request, reply)
            except BaseException:
                self._discard(child)
                raise
            self._idle.append(child)
            return answer

    def _discard(self, child: Child) -> None:
        self._children.discard(child)
        child.stop()


def _accepted(reply: dict[str, Any]) -> dict[str, Any]:
    if reply.get("error") is None:
        return reply
    kind = next((kind for kind in get_args(FaultKind) if kind == reply.get("fault")), "crash")
    raise AgentFailure(kind, tidy(str(reply["error"])[:2000]))  # type: ignore[arg-type]


def _stop_all(children: set[Child]) -> None:
    with suppress(KeyError):
        while True:
            children.pop().stop(_GRACE)
