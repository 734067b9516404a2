"""The board and the note sheet. Colour only repeats what the marks already say."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from ...agents.requests import PastRound
from ...engine import CodenamesView
from ...engine.games.codenames.state import Card
from ...engine.games.decrypto.state import Transmission
from ...engine.text import tidy
from ..practice import note_sheet
from .screen import plain

_MARKS = {"red": "R", "blue": "B", "bystander": "-", "assassin": "X"}
_OPEN = {
    "red": "bold red",
    "blue": "bold bright_blue",
    "bystander": "yellow",
    "assassin": "bold reverse",
}
_COVERED = {
    "red": "bright_white on red",
    "blue": "bright_white on blue",
    "bystander": "black on yellow",
    "assassin": "bright_white on bright_black",
}


def grid(*headings: str | Text, lines: bool = False, expand: bool = False) -> Table:
    """Long text wraps inside its cell, and is never cut short."""
    table = Table(
        box=box.SIMPLE_HEAD if not lines else box.SQUARE,
        show_header=any(headings),
        show_edge=lines,
        show_lines=lines,
        pad_edge=lines,
        expand=expand,
        border_style="dim",
    )
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def board(view: CodenamesView) -> Group:
    table = grid(*[""] * 5, lines=True, expand=True)
    table.padding = (0, 0)
    for column in table.columns:
        column.ratio, column.justify = 1, "center"
    for at in range(0, len(view.cards), 5):
        table.add_row(*map(_card, view.cards[at : at + 5]))
    left = f"Left: red {view.remaining['red']}, blue {view.remaining['blue']}."
    return Group(table, plain(f"{left} R red, B blue, - bystander, X assassin, [covered]", "dim"))


def _card(card: Card) -> Text:
    if card.identity is None:
        return plain(card.word.upper(), "bold")
    if card.covered:
        return plain(f"[{_MARKS[card.identity]} {card.word.lower()}]", _COVERED[card.identity])
    return plain(f"{_MARKS[card.identity]} {card.word.upper()}", _OPEN[card.identity])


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


def quoted(clues: Iterable[str]) -> str:
    return ", ".join(f'"{tidy(clue)}"' for clue in clues)


def bar(share: float, width: int = 10) -> str:
    filled = round(share * width)
    return "#" * filled + "." * (width - filled)
