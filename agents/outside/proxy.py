"""The stand-in for an agent that lives in child processes."""

import re
import sys
import weakref
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock, Thread, current_thread
from typing import Any, get_args

from ...engine.errors import InputError
from ...engine.game import FaultKind
from ...engine.text import tidy
from ..answers import Answer
from ..asides import Aside, BeliefRequest, EndRequest, Probe
from ..requests import Request
from ..roles import AgentFailure
from ..seat_ids import DEALT, SEAT_IDS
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
    concurrency: int  # processes for each seat
    shared: bool  # all seats use the same processes

    @classmethod
    def of(cls, spec: Spec, shared: bool, *, timeout: float = 20, startup: float = 120) -> "Limits":
        return cls(
            spec.number("timeout", timeout, 0.01, _DAY),
            spec.number("startup", startup, 0, _DAY),
            spec.integer("concurrency", 1, 1, 64),
            shared,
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


@dataclass
class _Chair:
    """One process and whatever it remembers. It is asked one thing at a time."""

    child: Child | None = None
    series_id: str | None = None
    shown: tuple[object, object] = (None, None)  # the last deal revealed to it, and in which game
    turn: Lock = field(default_factory=Lock)

    def must_forget(self, request: Request | Aside) -> bool:
        deal, game_id = self.shown
        knows_the_deal = deal == DEALT.get() and game_id != request.game_id
        return knows_the_deal or self.series_id != request.series_id


class Proxy:
    """Has a method for each of `asks` and no other. A child that fails is replaced.

    Each seat has its own child, so that no secret passes between seats. Probes go to yet another,
    so that the seat learns nothing from them, and each series begins with new ones.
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
        self._children: set[Child] = set()
        self._chairs: dict[object, _Chair] = {}
        self._unseated: list[Child] = []
        weakref.finalize(self, _stop_all, self._children)
        if greeting:
            try:
                self._unseated.append(self._start(first=True))
            except AgentFailure as failure:
                raise InputError(f"cannot load {greeting['name']}: {failure}") from None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._asks:
            raise AttributeError(name)
        return lambda request, rng: self._answer(request, name)

    def close(self) -> None:
        """Ends its processes. A later request starts a new one."""
        self._chairs.clear()
        self._unseated.clear()
        _stop_all(self._children)

    def _start(self, first: bool = False) -> Child:
        child = Child(self._command, self._folder, self._echo)
        self._children.add(child)
        try:
            if self._greeting:
                greeting = self._greeting | {"first": first}
                reply = child.exchange(greeting, self._limits.startup, "startup")
                self._asks = _accepted(reply)["asks"]
        except BaseException:
            self._discard(child)
            raise
        return child

    def _answer(self, request: Request | Aside, method: str) -> Answer | None:
        game = self._games.current()
        seat = request.seat if request.seat in SEAT_IDS and not self._limits.shared else None
        remembers = request.series_id or "end_of_game" in self._asks
        copy = game if remembers else game % self.concurrency
        chair = self._chairs.setdefault((seat, copy, isinstance(request, Probe)), _Chair())
        with chair.turn:
            child, chair.child, seconds = chair.child, None, self._limits.timeout
            if child and chair.must_forget(request):
                self._discard(child, _GRACE)
                child = None
            if not child:
                child, chair.shown = self._new_child(), (None, None)
                seconds += 0 if self._greeting else self._limits.startup
            try:
                message = request.to_json()
                if self._greeting:
                    message |= {"method": method, "game_number": game}
                reply = _accepted(child.exchange(message, seconds, "timeout"))
                given = reply["answer"] if self._greeting else reply
                silent = isinstance(request, EndRequest) or given is None
                answer = None if silent else read_answer(request, given)  # type: ignore[arg-type]
            except BaseException:
                self._discard(child)
                raise
            chair.child, chair.series_id = child, request.series_id
            if seat and DEALT.get() and isinstance(request, EndRequest | BeliefRequest):
                chair.shown = (DEALT.get(), request.game_id)
            return answer

    def _new_child(self) -> Child:
        try:
            return self._unseated.pop()
        except IndexError:
            pass
        try:
            return self._start()
        except AgentFailure as failure:
            hint = "" if self._limits.shared else " (--shared-process runs one copy for all seats)"
            raise AgentFailure(failure.kind, f"{failure.detail}{hint}") from None

    def _discard(self, child: Child, grace: float = 0) -> None:
        self._children.discard(child)
        child.stop(grace)


def _accepted(reply: dict[str, Any]) -> dict[str, Any]:
    if reply.get("error") is None:
        return reply
    kind = next((kind for kind in get_args(FaultKind) if kind == reply.get("fault")), "crash")
    raise AgentFailure(kind, tidy(str(reply["error"])[:2000]))  # type: ignore[arg-type]


def _stop_all(children: set[Child]) -> None:
    with suppress(KeyError):
        while True:
            children.pop().stop(_GRACE)
