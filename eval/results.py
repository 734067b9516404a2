"""A tournament's results as users get them: from a run, or from records alone."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any

from ..engine.errors import InputError, RecordError
from ..engine.game import Game
from .record_files import games_file, load_line, read_records
from .report.markdown import as_markdown
from .stats.intervals import Estimate
from .stats.ledger import Ledger, Ledgers
from .stats.statistics import Statistics, statistics_of
from .stats.summary import Summary, summarise
from .tags import stand_in_tag, tag_of

RESULTS_VERSION = 1

Visitor = Callable[[Game, Summary], None]


@dataclass(frozen=True)
class Results(Statistics):
    """The attributes are the keys of the JSON. It prints as Markdown tables."""

    timing: dict[str, float] = field(default_factory=dict, compare=False)

    def to_json(self) -> dict[str, Any]:
        unasked = [each.name for each in fields(self) if each.kw_only and not vars(self)[each.name]]
        data = {name: value for name, value in _plain(self).items() if name not in unasked}
        return {"version": RESULTS_VERSION, **data}

    def __str__(self) -> str:
        return as_markdown([self])


def results_of(ledger: Ledger) -> Results:
    return Results(**vars(statistics_of(ledger)))


def run_json(results: dict[str, Results]) -> dict[str, Any]:
    """One tournament's object, or for several an object that holds each by name."""
    if len(results) == 1:
        return next(iter(results.values())).to_json()
    return {
        "version": RESULTS_VERSION,
        "games": sum(each.games for each in results.values()),
        "tournaments": {name: each.to_json() for name, each in results.items()},
    }


def read_results(path: Path | str) -> dict[str, Results]:
    """The results of each tournament in a run folder or a file of records, by name."""
    return scan(games_file(path), lambda *_: None, lambda _: None)


def scan(file: Path, visit: Visitor, advance: Callable[[int], None]) -> dict[str, Results]:
    """One pass over a file, which holds one game in memory at a time. `advance` counts bytes."""
    ledgers, unfinished = Ledgers(), 0
    for place, (line, text) in enumerate(read_records(file)):
        game = load_line(file, line, text)
        advance(len(text))
        if game.outcome is None:
            unfinished += 1
            continue
        try:
            summary = summarise(game, tag_of(game) or stand_in_tag(game, place))
            ledgers.add(summary)
        except RecordError as error:
            raise RecordError(f"{file}, line {line}: {error}") from None
        visit(game, summary)
    if not ledgers:
        raise InputError(f"{file} holds no finished game")
    if unfinished:
        logging.getLogger("cluesmith").warning("Left out %d unfinished game(s).", unfinished)
    return {name: results_of(ledger) for name, ledger in ledgers.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, Estimate):
        return {"value": value.value, "low": value.low, "high": value.high}
    if is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value
