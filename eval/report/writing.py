"""Writes a run's report and CSV files in one pass over its records."""

import logging
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ...engine.errors import InputError
from ...engine.files import write_whole
from ...engine.game import Game
from ..record_files import games_file
from ..results import Results, scan
from ..running.manifest import MANIFEST_FILE, read_manifest
from ..stats.summary import Summary
from .csv_export import csv_writer
from .gallery import Gallery
from .page import render_page

REPORT_FILE = "report.html"


def write_report(
    path: Path | str,
    out: Path | str | None = None,
    *,
    csv: bool = True,
    progress: Callable[[int], None] = lambda size: None,
) -> dict[str, Results]:
    """Writes report.html, games.csv and turns.csv, beside the records or in `out`.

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
    return results


def _manifest(games: Path) -> dict[str, Any] | None:
    """It is only shown: no figure depends on it."""
    file = games.with_name(MANIFEST_FILE)
    try:
        return read_manifest(file) if file.exists() else None
    except InputError as error:
        logging.getLogger("cluesmith").warning("The report has no settings: %s", error)
        return None
