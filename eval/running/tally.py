"""Which games a run has, and which it still wants."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb

from ...engine.errors import RecordError
from ..schedule import Schedule
from ..stats.comparisons import leads_by_deal
from ..stats.ledger import Ledger, Ledgers
from ..stats.sequential import SequentialTest
from ..stats.summary import Summary
from .arena import Job


class Tally:
    """A tournament that stops once decided counts whole deals, in order, and none after that.

    Its results are therefore the same however many games were in play at once.
    """

    def __init__(self, schedules: Sequence[Schedule]) -> None:
        self.ledgers = Ledgers()
        self._schedules = schedules
        self._places = {schedule.name: at for at, schedule in enumerate(schedules)}
        self._tests = {
            at: SequentialTest(comb(len(schedule.lineups), 2))
            for at, schedule in enumerate(schedules)
            if schedule.until_decided
        }
        self._waiting: defaultdict[int, dict[int, Summary]] = defaultdict(dict)

    def add(self, summary: Summary) -> None:
        at, number = self._places[summary.tag.name], summary.tag.game
        if at not in self._tests:
            self.ledgers.add(summary)
            return
        if self.has((at, number)):
            raise RecordError(f"game {number + 1} of '{summary.tag.name}' comes twice")
        schedule, waiting = self._schedules[at], self._waiting[at]
        waiting[number] = summary
        size = len(schedule.pairings) * (schedule.series or 1)
        while not self._tests[at].decided:
            numbers = range(self.counted(at), min(self.counted(at) + size, schedule.games))
            if not numbers or not all(number in waiting for number in numbers):
                break
            self._judge(at, [waiting.pop(number) for number in numbers])

    def has(self, job: Job) -> bool:
        ledger = self.ledgers.get(self._schedules[job[0]].name)
        return bool(ledger and ledger.has(job[1])) or job[1] in self._waiting[job[0]]

    def counted(self, at: int) -> int:
        ledger = self.ledgers.get(self._schedules[at].name)
        return ledger.games if ledger else 0

    @property
    def played(self) -> int:
        return sum(self.counted(at) + len(self._waiting[at]) for at in self._places.values())

    def left(self, at: int) -> int:
        if at in self._tests and self._tests[at].decided:
            return 0
        return self._schedules[at].games - self.counted(at) - len(self._waiting[at])

    def jobs(self) -> Iterator[Job]:
        """Each game, or first game of a series, that is still wanted when its turn comes."""
        for at, schedule in enumerate(self._schedules):
            for number in range(schedule.games):
                if not self.left(at):
                    break
                if schedule.begins_series(number) and not self.has((at, number)):
                    yield at, number

    def _judge(self, at: int, deal: list[Summary]) -> None:
        alone = Ledger(deal[0])
        for number, summary in enumerate(deal):
            self.ledgers.add(summary)
            alone.add(
                replace(summary, tag=summary.tag.model_copy(update={"game": number, "deal": 0}))
            )
        (leads,) = leads_by_deal(alone.rows(), len(alone.tag.agents), alone.variant)
        self._tests[at].add(leads)
