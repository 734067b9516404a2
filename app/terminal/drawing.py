"""Tables and cards. Colour only repeats what the marks already say."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from ...engine.cards import face_of
from ...engine.text import tidy
from .screen import plain

TEAM_STYLES: dict[str | None, str] = {"red": "red", "blue": "bright_blue"}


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


def card_grid(cells: Sequence[Text], columns: int) -> Table:
    table = grid(*[""] * columns, lines=True, expand=True)
    table.padding = (0, 0)
    for column in table.columns:
        column.ratio, column.justify = 1, "center"
    for at in range(0, len(cells), columns):
        table.add_row(*cells[at : at + columns])
    return table


def card_cell(card: str, mark: str, covered: bool, style: str) -> Text:
    """A covered card stands in brackets, in lower case. A picture has its names below it."""
    face = face_of(card)
    top, *names = (face.emoji, *face.things) if face else (card,)
    top = f"{mark} {top.lower() if covered else top.upper()}"
    lines = [f"[{top.strip()}]" if covered else top]
    lines += [name.lower() if covered else name.upper() for name in names]
    return Text("\n").join(plain(line, style) for line in lines)


def quoted(clues: Iterable[str]) -> str:
    return ", ".join(f'"{tidy(clue)}"' for clue in clues)


def bar(share: float, width: int = 10) -> str:
    filled = round(share * width)
    return "#" * filled + "." * (width - filled)
