"""Each answer of each player, with its marks, as CSV or JSON lines."""

import csv
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...engine.files import staged
from ..report.csv_export import inert
from .decrypto_sheets import Sheet
from .measures import Marks
from .played_turns import PlayedTurn
from .recorded import RecordedTurn
from .sources import Row

# A new column goes last, since a user's script may read them by position.
_COLUMNS = (
    *("file", "row", "group", "source", "turn", "ask", "giver", "player", "recorded"),
    *("clues", "meant", "answer", "right", "first_guess", "target_recall", "log_loss"),
    *("own_words", "no_miss", "assassin", "result", "ending", "rounds", "failure"),
)

Writer = Callable[[str, Sequence[Row], Mapping[str, Marks], bool], None]


@contextmanager
def row_writer(file: Path) -> Iterator[Writer]:
    """It takes a set's name and rows, each player's marks, and whether those are on record."""
    as_json = file.suffix.lower() == ".jsonl"
    encoding = "utf-8" if as_json else "utf-8-sig"  # The mark tells a spreadsheet that it is UTF-8.
    with staged(file) as draft, draft.open("w", encoding=encoding, newline="") as stream:
        table = csv.DictWriter(stream, _COLUMNS)
        if not as_json:
            table.writeheader()

        def write(
            name: str, rows: Sequence[Row], marked: Mapping[str, Marks], recorded: bool
        ) -> None:
            for player, marks in marked.items():
                for place, answer in marks.answers:
                    cells = {"file": name, "player": player, "recorded": int(recorded)}
                    cells |= _question(rows[place[0]], place) | answer
                    if as_json:
                        print(json.dumps({key: cells.get(key) for key in _COLUMNS}), file=stream)
                    else:
                        table.writerow(inert({key: _flat(cell) for key, cell in cells.items()}))

        yield write


def _question(row: Row, place: tuple[int, ...]) -> dict[str, Any]:
    cells: dict[str, Any] = {"row": place[0] + 1, "group": row.group}
    if isinstance(row, Sheet | PlayedTurn):
        cells |= {"source": row.source or None, "giver": row.giver}
    if isinstance(row, PlayedTurn):
        cells["turn"] = row.number
    if isinstance(row, RecordedTurn | PlayedTurn):
        cells |= {"clues": (row.clue,), "meant": row.targets}
    elif isinstance(row, Sheet) and len(place) > 1:
        past = row.rounds[place[1]]
        cells |= {"turn": place[1] + 1, "clues": past.clues, "meant": past.code}
    return cells


def _flat(cell: object) -> object:
    """A code is written 314, since a spreadsheet would take 3-1-4 for a date."""
    if not isinstance(cell, tuple):
        return cell
    return ("" if cell and isinstance(cell[0], int) else "; ").join(map(str, cell))
