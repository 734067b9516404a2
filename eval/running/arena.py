"""The agents of a run, built once in each process, and the playing of one game."""

import logging
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from queue import SimpleQueue
from threading import Semaphore, Thread
from time import perf_counter
from typing import Any, Self

from ...agents.driver import play_game
from ...agents.making import make_agent
from ...agents.roles import Agent, plays
from ...engine.errors import InputError
from ...engine.records import dump_record
from ..lineups import Player, label_of
from ..schedule import Schedule
from ..stats.summary import Summary, summarise

Job = tuple[int, int]  # a schedule's place in the run, and a game's number in it

MAX_THREADS = 256


@dataclass(frozen=True, slots=True)
class Played:
    job: Job
    record: str
    summary: Summary
    seconds: float


class _ThreadLimited:
    """Limits the threads inside an agent to its `concurrency`."""

    def __init__(self, agent: Agent) -> None:
        self._agent, self._gate = agent, Semaphore(_concurrency(agent))

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._agent, name)
        if not callable(method):
            return method

        def gated(*args: Any) -> Any:
            with self._gate:
                return method(*args)

        return gated


class Arena:
    """Holds the agents of a run, and plays its games.

    It raises InputError at once for a bad spec, or for an agent in a role that it cannot play.
    """

    def __init__(self, schedules: Sequence[Schedule]) -> None:
        self.schedules = schedules
        self.concurrency = 1  # games to play at once
        self._built: list[Agent] = []
        self._seated: dict[object, Any] = {}
        try:
            for schedule in schedules:
                for player, role in schedule.needs():
                    agent = self._agent(player, schedule)
                    if not plays(agent, role):  # type: ignore[arg-type]
                        raise InputError(
                            f"the agent '{label_of(player)}' cannot play the {role}: "
                            f"give that role an agent of its own, as with --{role} default, "
                            "or play another --game"
                        )
                    self.concurrency = max(self.concurrency, _concurrency(agent))
        except BaseException:
            self.close()
            raise

    def play(self, job: Job) -> Played:
        began, schedule = perf_counter(), self.schedules[job[0]]
        fixture = schedule.fixture(job[1])
        agents = {seat: self._agent(player, schedule) for seat, player in fixture.players.items()}
        game = play_game(fixture.setup, agents, seed=fixture.seed)
        record = dump_record(replace(game, info=fixture.tag.as_info()))
        return Played(job, record, summarise(game, fixture.tag), perf_counter() - began)

    def play_all(self, jobs: Iterable[Job]) -> Generator[Played, None, None]:
        """Each game as it ends. Agents that wait on a server get several games at once."""
        threads, jobs = self.concurrency, iter(jobs)
        if threads == 1:
            yield from map(self.play, jobs)
            return
        finished: SimpleQueue[Played | BaseException] = SimpleQueue()
        running = 0
        while True:
            for job in islice(jobs, threads - running):
                self.start(job, finished.put)
                running += 1
            if not running:
                return
            running -= 1
            if isinstance(result := finished.get(), BaseException):
                raise result
            yield result

    def start(self, job: Job, deliver: Callable[[Played | BaseException], None]) -> None:
        """Plays on a thread that Ctrl-C need not wait for."""

        def play() -> None:
            try:
                result: Played | BaseException = self.play(job)
            except BaseException as error:
                result = error
            deliver(result)

        Thread(target=play, daemon=True).start()

    def close(self) -> None:
        """Closes the agents that it built. Agent objects from the caller stay open."""
        while self._built:
            try:
                getattr(self._built.pop(), "close", lambda: None)()
            except Exception as error:  # The games are played: this must not lose them.
                logging.getLogger("cluesmith").warning("An agent failed to close: %s", error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _agent(self, player: Player, schedule: Schedule) -> Any:
        key = (player, schedule.lexicon, schedule.block) if isinstance(player, str) else id(player)
        if key not in self._seated:
            if isinstance(player, str):
                player = make_agent(player, lexicon=schedule.lexicon, block=schedule.block)
                self._built.append(player)
            self._seated[key] = _ThreadLimited(player)
        return self._seated[key]


def _concurrency(agent: Agent) -> int:
    wanted = getattr(agent, "concurrency", 1)
    return min(max(wanted, 1), MAX_THREADS) if isinstance(wanted, int) else 1
