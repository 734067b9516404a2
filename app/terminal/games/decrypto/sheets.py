"""The note sheet."""

from collections.abc import Iterable, Sequence

from rich.table import Table

from .....agents.requests import PastRound
from .....engine.games.decrypto.state import Transmission
from ....practice import note_sheet
from ...drawing import grid
from ...screen import plain


def slot_table(keywords: Sequence[str] | None, lines: bool = False) -> Table:
    """A narrow column for the round, and an equal one for each slot."""
    names = enumerate(keywords or "????", 1)
    headings = (plain(f"{slot} {word.upper()}", "cyan") for slot, word in names)
    table = grid("", *headings, lines=lines, expand=True)
    table.columns[0].width, table.columns[0].style = 1, "dim"
    for column in table.columns[1:]:
        column.ratio = 1
    return table


def sheet(history: Iterable[Transmission | PastRound], keywords: Sequence[str] | None) -> Table:
    table = slot_table(keywords)
    for round, row in enumerate(note_sheet(history), 1):
        table.add_row(str(round), *map(plain, row))
    return table
