"""Tournament results and progress in the terminal."""

from collections.abc import Iterable

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..eval.report import tables
from ..eval.stats.statistics import Statistics

_PIPED_WIDTH = 120


def print_results(tournaments: Iterable[Statistics]) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, _PIPED_WIDTH)
    for results in tournaments:
        console.print(Text(tables.heading(results), "bold underline"))
        console.print(Text(tables.subheading(results)), end="\n\n")
        for table in tables.tables_of(results):
            if table.kind != "detail":
                console.print(Text(table.title, "bold"))
                console.print(_grid(table, console.width))
                console.print(Text(f"{table.note}\n" if table.note else "", "dim"))


def progress_bar(counter: progress.ProgressColumn) -> progress.Progress:
    """On standard error, which keeps standard output for results."""
    return progress.Progress(
        "{task.description}",
        progress.BarColumn(),
        counter,
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        redirect_stdout=False,
        refresh_per_second=4,
    )


def _grid(table: tables.ResultTable, width: int) -> Table:
    widest = [max(len(str(cell)) for cell in column) for column in zip(*table.rows, strict=True)]
    gap = " " if sum(widest) + 3 * len(widest) <= width else "\n"
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="")
    for name in table.header:
        grid.add_column(Text(name), overflow="fold")
    for row in table.rows:
        grid.add_row(*(_cell(cell, gap) for cell in row))
    return grid


def _cell(cell: tables.Cell, gap: str) -> Text:
    if isinstance(cell, str):
        return Text(cell)
    return Text.assemble(cell.value, gap, (cell.interval, "dim"))
