"""Writes calls.jsonl as calls end, and holds a run to its cap on cost."""

import logging
import os
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from threading import RLock
from typing import BinaryIO

from ...agents.calls import ASKED, Call, LastingFailure
from ...agents.roles import AgentFailure
from ..logged_calls import GameName, LoggedCall, parsed
from ..prices import Prices
from ..tags import Tag


@dataclass(frozen=True)
class Budget:
    """All that a worker on this machine needs in order to share the run's log."""

    file: Path | None = None
    prices: Prices | None = None
    cap: float | None = None


class CallLog:
    """Each process has one, and learns from the file what the others have spent."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._lock = RLock()
        self._read, self._spent = 0, 0.0
        self._logged: set[int] = set()
        self._continued: set[GameName] = set()
        self._unmetered: set[str] = set()

    def spent(self) -> float:
        with self._lock:
            file = self.budget.file
            if file and file.exists():
                with file.open("rb") as stream:
                    stream.seek(self._read)
                    for line in stream:
                        if not line.endswith(b"\n"):
                            break
                        self._read += len(line)
                        if call := parsed(line):
                            self._count(call)
            return self._spent

    def reason_to_stop(self) -> str | None:
        prices, cap = self.budget.prices, self.budget.cap
        if prices and cap is not None and (spent := self.spent()) >= cap:
            reached = f"the cost has reached {prices.amount(spent)}, and the cap is {cap:g}"
            return f"{reached}. Raise --max-cost to go on"
        return None

    def add(self, calls: Iterable[LoggedCall]) -> None:
        """A resumed game begins with stored replies, whose calls have their lines already."""
        for call in calls:
            with self._lock:
                self.spent()
                game = (call.tournament, call.game)
                if call.cached and game not in self._continued and _mark(call) in self._logged:
                    continue
                self._continued.add(game)
                if self.budget.prices:
                    call.cost = round(self.budget.prices.cost(call), 10)
                    self._warn_if_unmetered(call)
                if self.budget.file:
                    _append(self.budget.file, call)
                else:
                    self._count(call)

    def _warn_if_unmetered(self, call: LoggedCall) -> None:
        if call.reply and not call.prompt_tokens and call.model not in self._unmetered:
            self._unmetered.add(call.model)
            logging.getLogger("cluesmith").warning(
                "%s reports no tokens, so its cost counts as 0 and no cap can stop it.", call.model
            )

    def _count(self, call: LoggedCall) -> None:
        self._spent += self.budget.prices.cost(call) if self.budget.prices else 0
        if call.reply is not None:
            self._logged.add(_mark(call))


class GameCalls:
    """The sink of one game. With no log at hand, it keeps its calls for the run to collect."""

    def __init__(self, log: CallLog | None, tag: Tag, game_id: str) -> None:
        self.unlogged: list[LoggedCall] = []
        self._log, self._tag, self._game_id = log, tag, game_id
        self._questions = 0
        self._certain: str | None = None
        self._unmended: dict[object, str] = {}  # lasting failures, by move

    @property
    def reason_to_stop(self) -> str | None:
        return self._certain or next(iter(self._unmended.values()), None)

    def permit(self) -> None:
        self._certain = self._certain or (self._log.reason_to_stop() if self._log else None)
        if self._certain:
            raise LastingFailure(self._certain, certain=True)

    def note(self, call: Call, failure: AgentFailure | None = None) -> None:
        seat, move = ASKED.get()
        agent = self._tag.seats[str(seat)]
        self._unmended.pop((seat, move, call.ask), None)
        if isinstance(failure, LastingFailure):
            self._unmended[seat, move, call.ask] = reason = f"for {agent}, {failure.detail}"
            self._certain = reason if failure.certain else self._certain
        self._questions += not call.attempt
        logged = LoggedCall(
            time=datetime.now(UTC).isoformat(timespec="milliseconds"),
            tournament=self._tag.name,
            game=self._tag.game + 1,
            game_id=self._game_id,
            seat=str(seat),
            agent=agent,
            move=move,
            number=self._questions,
            **dict(call),
        )
        try:
            (self._log.add if self._log else self.unlogged.extend)([logged])
        except OSError as error:
            self._certain = f"the log of calls cannot be written: {error.strerror}"


def _mark(call: LoggedCall) -> int:
    return hash((call.tournament, call.game, call.number, str(call.messages), call.reply))


def _append(file: Path, call: LoggedCall) -> None:
    from filelock import FileLock

    with FileLock(file.with_name(".calls.lock")), file.open("a+b") as stream:
        _drop_cut_line(stream)
        stream.write(call.line())
        stream.flush()
        if not call.cached:
            os.fsync(stream.fileno())


def _drop_cut_line(stream: BinaryIO) -> None:
    """A writer that was killed may have left half a line."""
    stream.seek(max(0, stream.seek(0, os.SEEK_END) - 1))
    if stream.read(1) not in (b"", b"\n"):
        stream.seek(0)
        stream.truncate(sum(len(line) for line in stream if line.endswith(b"\n")))
