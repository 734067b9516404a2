"""Writes a run's report and CSV files in one pass over its records."""

import logging
import re
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from itertools import chain, count
from pathlib import Path
from typing import Any

from ...engine.errors import InputError
from ...engine.files import write_whole
from ...engine.game import Game
from ...engine.text import fold
from ..record_files import MANIFEST_FILE, games_file
from ..results import Results, scan
from ..running.manifest import read_manifest
from ..stats.summary import Summary
from .charts import chart_of
from .csv_export import csv_writer
from .gallery import Gallery
from .latex import as_latex
from .page import render_page
from .tables import tables_of

REPORT_FILE, LATEX_FILE, FIGURES_FOLDER = "report.html", "tables.tex", "figures"


def write_report(
    path: Path | str,
    out: Path | str | None = None,
    *,
    csv: bool = True,
    svg: bool = False,
    latex: bool = False,
    progress: Callable[[int], None] = lambda size: None,
) -> dict[str, Results]:
    """Writes report.html, games.csv and turns.csv, beside the records or in `out`.

    `svg` adds a folder of figures, and `latex` adds tables.tex.
    `progress` is told the size in bytes of each record as it is read.
    """
    file, gallery = games_file(path), Gallery()
    folder = file.parent if out is None else Path(out)
    if folder.is_file():
        raise InputError(f"{folder} is a file, and the report needs a folder")
    folder.mkdir(parents=True, exist_ok=True)
    with csv_writer(folder) if csv else nullcontext() as write_rows:

        def visit(game: Game, summary: Summary) -> None:
            gallery.offer(game, summary)
            if write_rows:
                write_rows(game, summary)

        results = scan(file, visit, progress)
    gallery.add_calls(file)
    title = file.resolve().parent.name
    page = render_page(title, list(results.values()), gallery.games, _manifest(file))
    write_whole(folder / REPORT_FILE, [page.encode(errors="replace")])
    if latex:
        text = as_latex(results.values()) + "\n"
        write_whole(folder / LATEX_FILE, [text.encode(errors="replace")])
    if svg:
        _write_figures(folder / FIGURES_FOLDER, results.values())
    return results


def _write_figures(folder: Path, tournaments: Iterable[Results]) -> None:
    folder.mkdir(exist_ok=True)
    taken: set[str] = set()
    for results in tournaments:
        for table in tables_of(results):
            if chart := chart_of(table):
                stem = "-".join(
                    re.findall(r"[a-z\d]+", fold(f"{results.name} {table.title}"), re.A)
                )[:120]
                names = chain([stem], (f"{stem}-{number}" for number in count(2)))
                taken.add(name := next(name for name in names if name not in taken))
                write_whole(folder / f"{name}.svg", [chart.encode()])


def _manifest(games: Path) -> dict[str, Any] | None:
    """It is only shown: no figure depends on it."""
    file = games.with_name(MANIFEST_FILE)
    try:
        return read_manifest(file) if file.exists() else None
    except InputError as error:
        logging.getLogger("cluesmith").warning("The report has no settings: %s", error)
        return None
