"""One CSV row for each game, and one for each turn or transmission."""

import csv
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from ...engine.files import staged
from ...engine.game import Game
from ...engine.seats import opponent
from ...engine.text import tidy
from ..results import Visitor
from ..stats.summary import FORFEIT, ILLEGAL_CLUE, Summary
from ..tags import Tag
from .games import reporting_of

GAMES_CSV, TURNS_CSV = "games.csv", "turns.csv"

_Row = dict[str, Any]
# A new column goes last, since a user's script may read them by position.
_KEY = ("tournament", "number", "deal", "game", "variant")
_SIDE = ("team", "name", "giver", "receiver", "interceptor", "win", "clues", "illegal")
_PLAY = ("found", "assassin", "interceptions", "miscommunications")
_GAME_COLUMNS = (
    *_KEY,
    *("winner", "ending", "score", "length", "failed_tries"),
    *(f"{side}_{column}" for side in ("first", "second") for column in (*_SIDE, *_PLAY)),
    *("agents_found", "sudden_death", "tokens_left", "language"),
)
_TURN_COLUMNS = (
    *_KEY,
    *("turn", "team", "giver", "receiver", "interceptor", "illegal"),
    *("clue", "clue_number", "targets", "guesses", "revealed", "found"),
    *("clue_1", "clue_2", "clue_3", "code", "decoded", "intercepted", "miscommunicated", "caught"),
    *("sudden_death", "language"),
)


@contextmanager
def csv_writer(folder: Path) -> Iterator[Visitor]:
    with ExitStack() as stack:
        writers = []
        for name, columns in ((GAMES_CSV, _GAME_COLUMNS), (TURNS_CSV, _TURN_COLUMNS)):
            draft = stack.enter_context(staged(folder / name))
            # The byte-order mark tells a spreadsheet that this is UTF-8.
            stream = stack.enter_context(draft.open("w", encoding="utf-8-sig", newline=""))
            writers.append(csv.DictWriter(stream, columns))
            writers[-1].writeheader()

        def write(game: Game, summary: Summary) -> None:
            tag, variant = summary.tag, summary.variant
            values = (tag.name, tag.game + 1, tag.deal + 1, variant.game, variant.name)
            key = inert(dict(zip(_KEY, values, strict=True), language=summary.language))
            writers[0].writerow(key | inert(_game_row(game, summary)))
            writers[1].writerows(key | inert(row) for row in _turn_rows(game, tag))

        yield write


def _game_row(game: Game, summary: Summary) -> _Row:
    assert game.outcome
    failed = (
        n for (*_, kind), n in summary.incidents.items() if kind not in (FORFEIT, ILLEGAL_CLUE)
    )
    tag, reporting = summary.tag, reporting_of(game.variant)
    giver, receiver = game.variant.roles[:2]
    row = reporting.game_cells(game.state) | {
        "winner": game.outcome.winner,
        "ending": game.outcome.reason,
        "score": game.outcome.score,
        "failed_tries": sum(failed),
    }
    for side, team in zip(("first", "second"), game.setup.teams, strict=False):
        own = reporting.side_cells(game.state, team) | {
            "team": team,
            "name": tag.teams[team],
            "giver": tag.seats.get(f"{team} {giver}"),
            "receiver": tag.seats.get(f"{team} {receiver}"),
            "interceptor": tag.seats.get(f"{team} interceptor"),
            "win": game.payoff(team),
        }
        row |= {f"{side}_{column}": value for column, value in own.items()}
    return row


def _turn_rows(game: Game, tag: Tag) -> Iterator[_Row]:
    giver, receiver = game.variant.roles[:2]
    for row in reporting_of(game.variant).turn_rows(game, game.state):
        team, other = row["team"], opponent(row["team"])
        yield row | {
            "giver": tag.seats.get(f"{team} {giver}"),
            "receiver": tag.seats.get(f"{other if game.variant.cooperative else team} {receiver}"),
            "interceptor": tag.seats.get(f"{other} interceptor"),
        }


def inert(row: _Row) -> _Row:
    return {name: _text(cell) if isinstance(cell, str) else cell for name, cell in row.items()}


def _text(cell: str) -> str:
    """Keeps a spreadsheet from running the text as a formula."""
    cell = tidy(cell)
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
