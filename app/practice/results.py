"""Results of practice, one small file a game, and the progress that they show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from hashlib import sha256
from math import ceil
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from ...agents.requests import Message
from ...engine import CluesmithError, Game, dump_record
from ...engine.decoding import read_text_file
from ...engine.files import write_whole
from .coach import Settings, player_seat, player_view
from .levels import LEVELS

MOST_STRETCHES = 8
_RECENT = 3  # games, on which the next level is chosen
_Count = Annotated[int, Field(ge=0, le=8)]


class Result(Message):
    version: Literal[1]
    finished: AwareDatetime
    level: str
    variant: str
    reverse: bool
    won: bool
    rounds: _Count
    open_rounds: _Count  # those that could be intercepted
    intercepted: _Count
    miscommunicated: _Count

    @property
    def kind(self) -> tuple[str, str, bool]:
        return self.level, self.variant, self.reverse


@dataclass(frozen=True)
class Stretch:
    """Consecutive games of one kind, summed. `first` and `last` count from 1."""

    first: int
    last: int
    until: date
    won: int
    rounds: int
    open_rounds: int
    intercepted: int
    miscommunicated: int


@dataclass(frozen=True)
class Progress:
    level: str
    variant: str
    reverse: bool
    stretches: tuple[Stretch, ...]
    total: Stretch


@dataclass(frozen=True)
class Suggestion:
    """What to play next."""

    step: Literal["up", "stay", "down", "other seat"]
    level: str
    variant: str
    reverse: bool


def result_of(game: Game) -> Result:
    assert game.outcome
    settings, history = Settings.of(game), player_view(game).history
    return Result(
        version=1,
        finished=datetime.now().astimezone(),
        level=settings.level,
        variant=game.setup.variant,
        reverse=settings.reverse,
        won=game.outcome.winner == player_seat(game).team,
        rounds=len(history),
        open_rounds=sum(sent.interceptable for sent in history),
        intercepted=sum(sent.caught for sent in history),
        miscommunicated=sum(sent.miscommunicated for sent in history),
    )


def keep_result(game: Game, folder: Path) -> None:
    """Stores a finished game's result. The same game counts once."""
    name = sha256(dump_record(replace(game, info={})).encode()).hexdigest()[:16]
    if (file := folder / f"{name}.json").exists():
        return
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(file, [result_of(game).model_dump_json().encode(), b"\n"])


def read_results(folder: Path) -> tuple[list[Result], list[Path]]:
    """The results, oldest first, and the files that could not be read."""
    results, unread = [], []
    for file in sorted(folder.glob("*.json")):
        try:
            results.append(Result.model_validate_json(read_text_file(file, limit=10_000)))
        except (CluesmithError, ValueError):
            unread.append(file)
    return sorted(results, key=lambda result: result.finished), unread


def progress(results: Iterable[Result]) -> list[Progress]:
    """Each kind of game apart, since rates at different levels do not compare."""
    kinds: dict[tuple[str, str, bool], list[Result]] = {}
    for result in results:
        kinds.setdefault(result.kind, []).append(result)
    found = []
    for kind, games in kinds.items():
        size = ceil(len(games) / MOST_STRETCHES)
        stretches = tuple(_sum(games[at : at + size], at) for at in range(0, len(games), size))
        found.append(Progress(*kind, stretches, _sum(games, 0)))
    return found


def suggestion(results: Sequence[Result]) -> Suggestion | None:
    """From the latest games of the kind that was played last. `results` are oldest first."""
    if not results or (last := results[-1]).level not in LEVELS:
        return None
    recent = [result.won for result in results if result.kind == last.kind][-_RECENT:]
    levels = list(LEVELS)
    at = levels.index(last.level)
    if sum(recent) >= 2:
        if last.level == levels[-1]:
            return Suggestion("other seat", "normal", last.variant, not last.reverse)
        return Suggestion("up", levels[at + 1], last.variant, last.reverse)
    if at > 0 and recent == [False] * _RECENT:
        return Suggestion("down", levels[at - 1], last.variant, last.reverse)
    return Suggestion("stay", *last.kind)


def _sum(games: Sequence[Result], before: int) -> Stretch:
    return Stretch(
        first=before + 1,
        last=before + len(games),
        until=games[-1].finished.date(),
        won=sum(game.won for game in games),
        rounds=sum(game.rounds for game in games),
        open_rounds=sum(game.open_rounds for game in games),
        intercepted=sum(game.intercepted for game in games),
        miscommunicated=sum(game.miscommunicated for game in games),
    )
