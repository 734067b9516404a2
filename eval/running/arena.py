"""The agents of a run, built once in each process, and the playing of one game."""

import logging
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from queue import SimpleQueue
from threading import Semaphore, Thread
from time import perf_counter
from typing import Any, Self

from ...agents.briefing import partner_record
from ...agents.calls import SINK, holding
from ...agents.driver import play_game
from ...agents.making import make_agent
from ...agents.requests import PartnerRecord
from ...agents.roles import Agent, plays
from ...engine.errors import InputError
from ...engine.records import dump_record
from ...engine.seats import Team
from ..lineups import Player, label_of
from ..logged_calls import LoggedCall
from ..pairings import seating_order
from ..schedule import Schedule
from ..stats.summary import Summary, summarise
from .call_log import CallLog, GameCalls

# A schedule's place in the run, and a game's number in it. A series goes by its first game.
Job = tuple[int, int]

MAX_THREADS = 256


@dataclass(frozen=True, slots=True)
class Played:
    game: Job
    ends: Job | None  # the job, if this is its last game
    record: str
    summary: Summary
    seconds: float
    calls: list[LoggedCall]  # that are not in the log yet


@dataclass(frozen=True, slots=True)
class Halted:
    """A game that is not to be kept, since the run must stop."""

    ends: Job
    reason: str
    seconds: float
    calls: list[LoggedCall]


Result = Played | Halted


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

    def __init__(
        self,
        schedules: Sequence[Schedule],
        log: CallLog | None = None,
        *,
        stand_in: Callable[[Player, Schedule], Agent] | None = None,
    ) -> None:
        self.schedules, self._log, self._stand_in = schedules, log, stand_in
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

    def play(self, job: Job) -> Iterator[Result]:
        """One game, or each game of a series in order."""
        schedule = self.schedules[job[0]]
        records = [PartnerRecord(), PartnerRecord()]  # of each side, in the series so far
        for number in schedule.series_of(job[1]):
            began, fixture = perf_counter(), schedule.fixture(number)
            teams, occasion = seating_order(fixture.setup), schedule.occasion(number)
            if number != job[1]:
                partners: dict[Team | None, PartnerRecord] = dict(zip(teams, records, strict=False))
                occasion = replace(occasion, partners=partners)
            agents = {seat: self._agent(each, schedule) for seat, each in fixture.players.items()}
            calls = GameCalls(self._log, fixture.tag, str(occasion.game_id))
            with holding(SINK, calls):
                game = play_game(fixture.setup, agents, seed=fixture.seed, occasion=occasion)
            if calls.reason_to_stop:
                yield Halted(job, calls.reason_to_stop, perf_counter() - began, calls.unlogged)
                return
            if occasion.games_left:
                view = game.view(fixture.setup.seats[0])
                records = [
                    r + partner_record(view, t) for r, t in zip(records, teams, strict=False)
                ]
            game = replace(game, info={**fixture.tag.as_info(), **game.info})
            yield Played(
                (job[0], number),
                None if occasion.games_left else job,
                dump_record(game),
                summarise(game, fixture.tag),
                perf_counter() - began,
                calls.unlogged,
            )

    def play_all(self, jobs: Iterable[Job]) -> Generator[Result, None, None]:
        """Each game as it ends. Agents that wait on a server get several games at once."""
        threads, jobs = self.concurrency, iter(jobs)
        if threads == 1:
            for job in jobs:
                yield from self.play(job)
            return
        finished: SimpleQueue[Result | BaseException] = SimpleQueue()
        running = 0
        while True:
            for job in islice(jobs, threads - running):
                self.start(job, finished.put)
                running += 1
            if not running:
                return
            if isinstance(result := finished.get(), BaseException):
                raise result
            running -= result.ends is not None
            yield result

    def start(self, job: Job, deliver: Callable[[Result | BaseException], None]) -> None:
        """Plays on a thread that Ctrl-C need not wait for."""

        def play() -> None:
            try:
                for result in self.play(job):
                    deliver(result)
            except BaseException as error:
                deliver(error)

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
        built_with = (schedule.lexicon, schedule.block, schedule.shared_process)
        key = (player, built_with) if isinstance(player, str) else id(player)
        if key not in self._seated:
            if self._stand_in:
                self._built.append(player := self._stand_in(player, schedule))
            elif isinstance(player, str):
                lexicon, block, shared = built_with
                player = make_agent(player, lexicon=lexicon, block=block, shared_process=shared)
                self._built.append(player)
            self._seated[key] = _ThreadLimited(player)
        return self._seated[key]


def _concurrency(agent: Agent) -> int:
    wanted = getattr(agent, "concurrency", 1)
    return min(max(wanted, 1), MAX_THREADS) if isinstance(wanted, int) else 1
