"""Results as LaTeX tables, which need only the booktabs package."""

import re
from collections.abc import Iterable, Sequence

from ..stats.statistics import Statistics
from .figures import Figure
from .tables import Cell, ResultTable, heading, subheading, tables_of

_ESCAPES = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "#$%&_{}"},
        **{sign: f"{{{sign}}}" for sign in "[]*`"},  # After \\ these would be its arguments.
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
    }
)
_LINE = 72  # letters that fit across a page
_SMALL_LINE = 80  # in the smaller type of a wide table


def as_latex(tournaments: Iterable[Statistics]) -> str:
    tables = (
        _table(table, results)
        for results in tournaments
        for table in tables_of(results)
        if table.kind != "detail"
    )
    return "\n\n".join([r"% Needs \usepackage{booktabs}", *tables])


def _table(table: ResultTable, results: Statistics) -> str:
    columns = list(zip(table.header, *table.rows, strict=True))
    wide = sum(max(len(str(cell)) for cell in column) + 2 for column in columns) > _LINE
    layout = _shared_out(columns) if wide else "".join("lr"[_has_figures(c)] for c in columns)

    def line(row: Iterable[Cell]) -> str:
        return " & ".join(_cell(cell, wide) for cell in row) + r" \tabularnewline"

    body = ("\n\\addlinespace\n" if wide else "\n").join(map(line, table.rows))
    caption = f"{heading(results)}. {table.title}. {subheading(results)} {table.note}".strip()
    return "\n".join(
        [
            r"\begin{table}[htbp]",
            r"\centering" + (r"\footnotesize\setlength{\tabcolsep}{3pt}" if wide else r"\small"),
            rf"\caption{{{_text(caption)}}}",
            rf"\begin{{tabular}}{{{layout}}}",
            *(r"\toprule", line(table.header), r"\midrule", body, r"\bottomrule"),
            r"\end{tabular}",
            r"\end{table}",
        ]
    )


def _has_figures(column: Sequence[Cell]) -> bool:
    return isinstance(column[-1], Figure)


def _shared_out(columns: Sequence[Sequence[Cell]]) -> str:
    """Intervals stand under their values, and the columns of text wrap in what is left."""

    def unbroken(cell: Cell) -> int:
        parts = [cell.value, cell.interval] if isinstance(cell, Figure) else re.split(r"\W", cell)
        return 2 + min(16, max(map(len, parts)))

    needs = [max(map(unbroken, column)) for column in columns]
    wants = [
        0 if _has_figures(column) else max(0, max(len(str(cell)) for cell in column) - need)
        for need, column in zip(needs, columns, strict=True)
    ]
    given = min(1, max(0, _SMALL_LINE - sum(needs)) / (sum(wants) or 1))
    widths = [need + given * want for need, want in zip(needs, wants, strict=True)]
    shares = (int(1000 * width / max(sum(widths), _SMALL_LINE)) / 1000 for width in widths)
    return "".join(rf"p{{\dimexpr{share}\linewidth-2\tabcolsep}}" for share in shares)


def _cell(cell: Cell, wraps: bool) -> str:
    if isinstance(cell, Figure):
        value, interval = (
            part.replace("%", r"\%").replace("-", "$-$") for part in (cell.value, cell.interval)
        )
        text = (r" \newline{}" if wraps else " ").join(filter(None, (value, interval)))
    else:
        # A spec has no spaces, so it may break after its punctuation.
        parts = re.split(r"(?<=[,:/=])(?=\S)", cell) if wraps else [cell]
        text = r"\allowbreak{}".join(map(_text, parts))
    return rf"\raggedright\hspace{{0pt}}{text}" if wraps else text


def _text(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", text.translate(_ESCAPES))  # Two would be set as one dash.
