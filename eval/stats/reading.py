"""Results from records alone."""

import logging
from collections.abc import Callable
from pathlib import Path

from ...engine.errors import InputError, RecordError
from ...engine.game import Game
from ..record_files import games_file, load_line, read_records
from ..tags import loose_tag, tag_of
from .ledger import Ledgers
from .results import Results, results_of
from .summary import Summary, summarise

Visitor = Callable[[Game, Summary], None]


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
            summary = summarise(game, tag_of(game) or loose_tag(game, place))
            ledgers.add(summary)
        except RecordError as error:
            raise RecordError(f"{file}, line {line}: {error}") from None
        visit(game, summary)
    if not ledgers:
        raise InputError(f"{file} holds no finished game")
    if unfinished:
        logging.getLogger("cluesmith").warning("Left out %d unfinished game(s).", unfinished)
    return {name: results_of(ledger) for name, ledger in ledgers.items()}
