"""The agents that a server is told to seat, kept apart so that none holds up another's game."""

import asyncio
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, cast

from ...agents.aftermath import wind_up
from ...agents.driver import Occasion, next_move
from ...agents.outside.proxy import Proxy
from ...agents.roles import ROLE_METHODS, Agent, AgentFailure, fault_of, plays
from ...agents.seat_ids import seat_id
from ...agents.specs import BUILT_IN, Spec
from ...engine import actions as act
from ...engine.errors import InputError
from ...engine.game import Fault, Game, Move
from ...engine.seats import Seat
from ...engine.text import tidy
from .limits import MAX_AGENT_NAME, MAX_AGENT_PROCESSES

_IDLE_SECONDS = 900
_CLOSING_SECONDS = 5
_BUILT_IN_THREADS = 4
_NAMED = re.compile(r"\s*([^=:,]+)=(.*)", re.DOTALL)
_log = logging.getLogger(__name__)

Work = Callable[[Agent], Any]


@dataclass(frozen=True)
class Guest:
    spec: str
    roles: frozenset[str]
    shared: Agent | None  # A built-in agent remembers nothing, so one serves every seat.
    has_process: bool


def named_specs(typed: Sequence[str]) -> dict[str, str]:
    """From `SPEC` or `NAME=SPEC`. Players see the name, so it never holds a path or an option."""
    named: dict[str, str] = {}
    for number, text in enumerate(typed, 1):
        if given := _NAMED.fullmatch(text):
            name, spec = tidy(given[1]), given[2]
            if not 0 < len(name) <= MAX_AGENT_NAME or name in named:
                raise InputError(
                    f"give each --agent a name of its own, of 1 to {MAX_AGENT_NAME} characters"
                )
        else:
            name, spec = text.partition(",")[0].strip(), text
            if not re.fullmatch(rf"(llm:)?[\w.-]{{1,{MAX_AGENT_NAME}}}", name) or name in named:
                name = f"Agent {number}"
        named[name] = spec
    return named


class _Worker:
    """One seat's own copy of an agent, on a thread that the server's end does not wait for."""

    def __init__(self, guest: Guest, make: Callable[[str], Agent]) -> None:
        self.guest, self.closed, self.busy = guest, False, False
        self._make = make
        self._agent: Agent | None = None
        self._jobs: SimpleQueue[tuple[Work, Future[Any]] | None] = SimpleQueue()
        Thread(target=self._run, daemon=True).start()

    def submit(self, work: Work) -> Future[Any]:
        done: Future[Any] = Future()
        self.busy = True
        self._jobs.put((work, done))
        return done

    def close(self) -> Thread:
        """Ends the agent even in the middle of an answer."""
        self.closed = True
        self._jobs.put(None)
        closing = Thread(target=self._close_agent, daemon=True)
        closing.start()
        return closing

    def __getattr__(self, name: str) -> Any:
        """It stands in for its agent, which another try would start again after `close`."""
        if self.closed:
            raise AgentFailure("unavailable", "it has been stopped")
        return getattr(self._agent, name)

    def _run(self) -> None:
        try:
            while job := self._jobs.get(timeout=_IDLE_SECONDS):
                self._do(*job)
                self.busy = not self._jobs.empty()
        except Empty:
            self.closed = True
        self._close_agent()

    def _do(self, work: Work, done: Future[Any]) -> None:
        if done.set_running_or_notify_cancel():
            try:
                self._agent = self._agent or self._make(self.guest.spec)
                done.set_result(work(cast(Agent, self)))
            except Exception as error:
                done.set_exception(error)

    def _close_agent(self) -> None:
        getattr(self._agent, "close", lambda: None)()


class Guests:
    """`make` builds a new agent at each call, and `seconds` is the most that a move may take."""

    def __init__(
        self, specs: Mapping[str, str], make: Callable[[str], Agent], seconds: float
    ) -> None:
        self.named = {name: _met(spec, make) for name, spec in specs.items()}
        self._make, self._seconds = make, seconds
        self._threads = ThreadPoolExecutor(_BUILT_IN_THREADS, "guest")
        # By game, name and seat, with the one asked longest ago first.
        self._workers: dict[tuple[str, str, str], _Worker] = {}

    async def move(
        self, name: str, game: Game, seat: Seat, occasion: Occasion, seed: str | None = None
    ) -> Move:
        """If the agent fails, the move is a forfeit that holds the faults."""

        def think(agent: Agent) -> Move:
            partner = occasion.partners.get(seat.team)
            return next_move(game, seat, agent, seed=seed, partner=partner, occasion=occasion)

        guest, key = self.named[name], (occasion.game_id or "", name, seat_id(game.setup, seat))
        try:
            if guest.shared:
                thinking = self._threads.submit(think, guest.shared)
            else:
                thinking = self._worker(key, guest).submit(think)
            move = await asyncio.wait_for(asyncio.wrap_future(thinking), self._seconds)
        except TimeoutError:
            late = Fault("timeout", f"no move in {self._seconds:g} s (--patience sets the limit)")
            move = Move(seat, act.Forfeit(), faults=(late,))
        except Exception as error:  # It could not be started.
            move = Move(seat, act.Forfeit(), faults=(fault_of(error),))
        if isinstance(move.action, act.Forfeit):
            _log.warning("%s failed as %s: %s", name, seat.role, move.faults[-1].detail)
            if worker := self._workers.pop(key, None):
                worker.close()
        return move

    def dismiss(self, game_id: str, game: Game | None) -> None:
        """Ends a game's agents. If it was played out, those that ask are first told its end."""
        for key in [key for key in self._workers if key[0] == game_id]:
            worker = self._workers[key]
            if game and game.outcome and not worker.closed:
                seats = [s for s in game.setup.seats if seat_id(game.setup, s) == key[2]]
                worker.submit(_last_words(worker, game, seats, game_id))
            else:
                worker.close()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        deadline = monotonic() + _CLOSING_SECONDS
        for closing in [worker.close() for worker in self._workers.values()]:
            closing.join(max(0, deadline - monotonic()))

    def _worker(self, key: tuple[str, str, str], guest: Guest) -> _Worker:
        self._workers = {at: each for at, each in self._workers.items() if not each.closed}
        worker = self._workers.pop(key, None)
        if worker is None and guest.has_process:
            self._make_room()
        self._workers[key] = worker or _Worker(guest, self._make)
        return self._workers[key]

    def _make_room(self) -> None:
        running = [worker for worker in self._workers.values() if worker.guest.has_process]
        if len(running) >= MAX_AGENT_PROCESSES:
            idle = next((worker for worker in running if not worker.busy), None)
            if idle is None:
                raise AgentFailure("unavailable", f"{len(running)} agents are thinking already")
            idle.close()


def _met(spec: str, make: Callable[[str], Agent]) -> Guest:
    """Builds it once, so that a bad spec fails before anybody plays."""
    agent = make(spec)
    roles = frozenset(role for role in ROLE_METHODS if plays(agent, role))
    if not spec.lstrip().startswith("exec:") and Spec.parse(spec).name in BUILT_IN:
        return Guest(spec, roles, agent, has_process=False)
    getattr(agent, "close", lambda: None)()
    return Guest(spec, roles, None, has_process=isinstance(agent, Proxy))


def _last_words(worker: _Worker, game: Game, seats: Sequence[Seat], game_id: str) -> Work:
    def tell(agent: Agent) -> None:
        seated: dict[Seat, Any] = {s: agent if s in seats else None for s in game.setup.seats}
        wind_up(game, seated, {"game_id": game_id})
        worker.close()

    return tell
