"""A table's figure as SVG. It stands alone as a file, and the page's style sheet recolours it."""

from collections.abc import Iterator, Sequence
from colorsys import hls_to_rgb
from html import escape
from math import ceil, floor, log10

from ..stats.intervals import Estimate
from .figures import LABELS, Figure
from .tables import ResultTable

Point = tuple[str, Figure]

_INK, _GRID, _ACCENT = "#1b2430", "#dde1e7", "#2166ac"
_LETTER = 7  # the width allowed for one, at 12 px
_LONGEST_NAME = 60
_PLOT = 340  # the length of the horizontal axis


def chart_of(table: ResultTable) -> str | None:
    """None for a table that is best left as one."""
    if table.axes:
        return _heat_map(table, *table.axes)
    columns = (
        [at for at, cell in enumerate(table.rows[0]) if isinstance(cell, Figure)]
        if table.rows
        else []
    )
    if not columns or (table.kind == "plain" and len(columns) > 1):
        return None
    at = columns[0]
    named = ((" − ".join(map(str, row[:at])), row[at]) for row in table.rows)
    points = [(name, f) for name, f in named if isinstance(f, Figure) and f.estimate.deals]
    points = [point for point in points if point[1].is_share] or points  # An axis has one unit.
    if not points:
        return None
    if table.kind in ("rounds", "curve"):
        return _curve(table.title, points, table.header[0], _axis_label(table.header[at], points))
    return _intervals(table.title, points, _axis_label(table.header[at], points))


def _axis_label(heading: str, points: Sequence[Point]) -> str:
    figure = points[0][1]
    if figure.signed:
        heading = f"Difference in {LABELS[figure.measure].lower()}"
    unit = " (points)" if figure.signed else " (%)"
    return f"{heading}{unit * figure.is_share}, with 95% intervals"


def _ticks(points: Sequence[Point]) -> list[tuple[float, str]]:
    """Round numbers that cover zero and every interval. Shares run to 100%."""
    first = points[0][1]
    low = min(0, *(figure.estimate.low for _, figure in points))
    high = max(first.is_share and not first.signed, *(figure.estimate.high for _, figure in points))
    least = (high - low or 1) / 6
    power = 10.0 ** floor(log10(least))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= least)
    start = floor(low / step + 1e-9)
    values = (n * step for n in range(start, max(ceil(high / step - 1e-9), start + 1) + 1))
    return [(value, f"{value * (100 if first.is_share else 1):g}") for value in values]


def _intervals(title: str, points: Sequence[Point], label: str) -> str:
    ticks, bottom = _ticks(points), 8 + 26 * len(points)
    left = 16 + _width([name for name, _ in points])

    def x(value: float) -> float:
        return left + _PLOT * (value - ticks[0][0]) / (ticks[-1][0] - ticks[0][0])

    parts = []
    for value, text in ticks:
        parts.append(_line("grid" if value else "axis", x(value), 8, x(value), bottom + 4))
        parts.append(_text(text, x(value), bottom + 18))
    parts += [
        _line("axis", left, bottom, left + _PLOT, bottom),
        _text(label, left + _PLOT / 2, bottom + 38),
    ]
    for at, (name, figure) in enumerate(points):
        y, estimate = 21 + 26 * at, figure.estimate
        parts.append(_text(name, left - 10, y + 4, "end"))
        parts.append(_line("span", x(estimate.low), y, x(estimate.high), y))
        parts.append(_dot(figure, x(estimate.value), y))
    return _svg(title, left + _PLOT + 24, bottom + 48, parts)


def _curve(title: str, points: Sequence[Point], across: str, label: str) -> str:
    ticks, left, bottom = _ticks(points), 56, 240

    def y(value: float) -> float:
        return bottom - 226 * (value - ticks[0][0]) / (ticks[-1][0] - ticks[0][0])

    parts = []
    for value, text in ticks:
        parts.append(_line("grid" if value else "axis", left - 4, y(value), left + _PLOT, y(value)))
        parts.append(_text(text, left - 8, y(value) + 4, "end"))
    parts += [_line("axis", left, y(ticks[-1][0]), left, bottom), _upright(label, 16, 137)]
    parts.append(_text(across, left + _PLOT / 2, bottom + 38))
    corners = []
    for at, (name, figure) in enumerate(points):
        x, estimate = left + _PLOT * (at + 0.5) / len(points), figure.estimate
        corners.append(f"{x:.1f},{y(estimate.value):.1f}")
        parts.append(_line("span", x, y(estimate.low), x, y(estimate.high)))
        parts.append(_dot(figure, x, y(estimate.value)))
        if at % ceil(len(points) / 12) == 0:
            parts += [_line("axis", x, bottom, x, bottom + 4), _text(name, x, bottom + 18)]
    parts.append(f'<polyline points="{" ".join(corners)}" fill="none" stroke="{_ACCENT}"/>')
    return _svg(title, left + _PLOT + 12, bottom + 48, parts)


def _heat_map(table: ResultTable, down: str, across: str) -> str:
    names = table.header[1:]
    figures = [cell for row in table.rows for cell in row if isinstance(cell, Figure)]
    among = [figure.estimate for figure in figures if figure.estimate.deals]
    left, wide, high = 40 + _width(names), max(96, 12 + _width(names)), 44
    bottom, middle = 8 + high * len(names), left + wide * len(names) / 2

    def cell(figure: Figure, x: float, y: float) -> Iterator[str]:
        fill, ink = _shade(figure.estimate, among) if figure.estimate.deals else ("#fff", _INK)
        yield f'<rect x="{x}" y="{y}" width="{wide - 2}" height="{high - 2}" fill="{fill}"/>'
        yield _text(figure.value, x + wide / 2, y + 18, ink=ink)
        yield _text(figure.interval, x + wide / 2, y + 34, ink=ink)

    parts = [_upright(down, 16, bottom / 2 + 4), _text(across, middle, bottom + 36)]
    note = f"{LABELS[figures[0].measure]}, with 95% intervals. Darker is higher."
    parts.append(_text(note, 8, bottom + 58, "start"))
    for at, name in enumerate(names):
        parts.append(_text(name, left - 10, 8 + high * (at + 0.55), "end"))
        parts.append(_text(name, left + wide * (at + 0.5), bottom + 16))
    for at, figure in enumerate(figures):
        row, column = divmod(at, len(names))
        parts += cell(figure, left + wide * column, 8 + high * row)
    return _svg(table.title, max(left + wide * len(names) + 8, _width([note])), bottom + 68, parts)


def heat(estimate: Estimate, among: Sequence[Estimate]) -> str:
    """The style of a cell in the page."""
    return "background:{};color:{}".format(*_shade(estimate, among)) if estimate.deals else ""


def _shade(estimate: Estimate, among: Sequence[Estimate]) -> tuple[str, str]:
    """A cell's colour and its text's: the higher its value, the darker."""
    low, high = min(e.value for e in among), max(e.value for e in among)
    # Where all the cells differ by less than their intervals, the colours stay close too.
    spread = max(high - low, *(e.high - e.low for e in among)) or 1
    depth = (estimate.value - low) / spread
    # The lightness skips the middle, where neither black nor white text is easy to read.
    lightness, ink = (96 - 60 * depth, "#10202e") if depth < 0.55 else (62 - 38 * depth, "#fff")
    channels = hls_to_rgb(210 / 360, lightness / 100, 0.62)  # SVG 1.1 has no hsl().
    return "#" + bytes(round(255 * channel) for channel in channels).hex(), ink


def _svg(title: str, width: float, height: float, parts: Sequence[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">'
        f'<title>{_xml(title)}</title><rect class="paper" width="{width}" height="{height}" '
        f'fill="#fff"/>{"".join(parts)}</svg>'
    )


def _line(kind: str, x1: float, y1: float, x2: float, y2: float) -> str:
    colour = {"axis": _INK, "grid": _GRID, "span": _ACCENT}[kind]
    thick = ' stroke-width="3" opacity="0.5"' * (kind == "span")
    ends = f'x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"'
    return f'<line class="{kind}" {ends} stroke="{colour}"{thick}/>'


def _dot(figure: Figure, x: float, y: float) -> str:
    return (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{_ACCENT}"><title>{figure}</title></circle>'
    )


def _text(text: str, x: float, y: float, anchor: str = "middle", ink: str = _INK) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{ink}">{_xml(_short(text))}</text>'


def _upright(text: str, x: float, y: float) -> str:
    return f'<g transform="translate({x} {y}) rotate(-90)">{_text(text, 0, 0)}</g>'


def _width(texts: Sequence[str]) -> int:
    return _LETTER * max(len(_short(text)) for text in texts)


def _short(text: str) -> str:
    """It loses its middle, since specs differ at their ends."""
    half = _LONGEST_NAME // 2
    return text if len(text) <= _LONGEST_NAME else f"{text[:half]}…{text[-half:]}"


def _xml(text: str) -> str:
    return escape("".join(filter(str.isprintable, text)))
