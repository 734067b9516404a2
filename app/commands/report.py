import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import JsonOption


def report(
    path: Annotated[Path, Argument(metavar="DIR", help="A run folder, or a file of records.")],
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Write here, not beside the records.")
    ] = None,
    csv: Annotated[bool, Option(help="Also write games.csv and turns.csv.")] = True,
    markdown: Annotated[bool, Option("--markdown", help="Print the tables as Markdown.")] = False,
    latex: Annotated[bool, Option("--latex", help="Also write the tables as tables.tex.")] = False,
    svg: Annotated[bool, Option("--svg", help="Also write the figures, in figures/.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Write a run's report as one HTML page, with CSV by game and by turn."""
    from rich.progress import TaskProgressColumn

    from ...engine.errors import InputError
    from ...eval.record_files import games_file
    from ...eval.report.csv_export import GAMES_CSV, TURNS_CSV
    from ...eval.report.markdown import as_markdown
    from ...eval.report.writing import FIGURES_FOLDER, LATEX_FILE, REPORT_FILE, write_report
    from ...eval.results import run_json
    from ..result_tables import progress_bar

    if markdown and as_json:
        raise InputError("give --markdown or --json, not both")
    file = games_file(path)
    with progress_bar(TaskProgressColumn()) as bar:
        task = bar.add_task("Reading", total=file.stat().st_size)
        results = write_report(
            file, out, csv=csv, svg=svg, latex=latex, progress=lambda size: bar.advance(task, size)
        )
    if as_json:
        print(json.dumps(run_json(results), indent=2))
    elif markdown:
        print(as_markdown(results.values()))
    extras = [GAMES_CSV, TURNS_CSV] * csv + [LATEX_FILE] * latex + [FIGURES_FOLDER] * svg
    for name in (REPORT_FILE, *extras):
        written = (out or file.parent) / name
        print("Wrote", written, file=sys.stderr if as_json or markdown else sys.stdout)
