"""The report: one HTML page that loads nothing else."""

import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from ...engine.text import tidy
from ..stats.statistics import Statistics
from . import charts
from .figures import Figure
from .tables import Cell, ResultTable, heading, subheading, tables_of

_ASSETS = Path(__file__).parent / "assets"


def render_page(
    title: str,
    tournaments: Sequence[Statistics],
    games: list[dict[str, Any]],
    manifest: dict[str, Any] | None,
) -> str:
    page, style, script = (
        (_ASSETS / name).read_text("utf-8") for name in ("page.html", "page.css", "viewer.js")
    )
    links = (f'<a href="#t{at}">{escape(heading(r))}</a>' for at, r in enumerate(tournaments))
    settings = json.dumps(manifest, indent=2, ensure_ascii=False) if manifest else ""
    return Template(page).substitute(
        title=escape(tidy(title)),
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        links="".join(links),
        sections="\n".join(_section(at, results) for at, results in enumerate(tournaments)),
        shown=f"{len(games):,}",
        total=f"{sum(results.games for results in tournaments):,}",
        # No "<" is left in the data, so no clue can close the element that holds it.
        games=json.dumps(games, separators=(",", ":")).replace("<", "\\u003c"),
        manifest=escape(settings or "These records came without a manifest."),
    )


def _section(at: int, results: Statistics) -> str:
    return (
        f'<section id="t{at}"><h2>{escape(heading(results))}</h2>'
        f'<p class="note">{escape(subheading(results))}</p><div class="cards">'
        f"{''.join(map(_card, _tables(results)))}</div></section>"
    )


def _tables(results: Statistics) -> Iterator[ResultTable]:
    yield from tables_of(results)
    if not results.failures:
        yield ResultTable("Failures", (), [], "No failed try, forfeit or illegal clue.")


def _card(table: ResultTable) -> str:
    chart = charts.chart_of(table) if table.kind in ("leaderboard", "rounds", "curve") else None
    names = ("{} ↓ {} →".format(*table.axes), *table.header[1:]) if table.axes else table.header
    header = "".join(f'<th scope="col">{escape(name)}</th>' for name in names)
    grid = f"<table><thead><tr>{header}</tr></thead><tbody>{''.join(_rows(table))}</tbody></table>"
    note = f'<p class="note">{escape(table.note)}</p>' if table.note else ""
    return (
        f'<article class="{table.kind}"><h3>{escape(table.title)}</h3>'
        f'<div class="body">{chart or ""}{grid if table.rows else ""}</div>{note}</article>'
    )


def _rows(table: ResultTable) -> Iterator[str]:
    coloured = table.kind in ("matrix", "detail")
    every = (cell for row in table.rows for cell in row)
    among = [cell.estimate for cell in every if isinstance(cell, Figure) and cell.estimate.deals]
    for name, *cells in table.rows:
        parts = [f'<th scope="row">{_cell(name)}</th>']
        for cell in cells:
            style = (
                charts.heat(cell.estimate, among) if coloured and isinstance(cell, Figure) else ""
            )
            parts.append(
                f'<td style="{style}">{_cell(cell)}</td>' if style else f"<td>{_cell(cell)}</td>"
            )
        yield f"<tr>{''.join(parts)}</tr>"


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return escape(cell)
    return f'<span class="figure"><b>{cell.value}</b> <small>{cell.interval}</small></span>'
