"""The report's drawings, as inline SVG and colours."""

from collections.abc import Sequence
from html import escape
from math import ceil

from ..stats.intervals import Estimate
from .figures import Figure


def interval_bar(estimate: Estimate, among: Sequence[Estimate]) -> str:
    """The interval and its value, on the scale of all of them."""
    if not estimate.deals:
        return ""
    low, high = min(e.low for e in among), max(e.high for e in among)
    start, middle, end, zero = (
        f"{6 + 208 * (x - low) / (high - low or 1):.1f}"
        for x in (estimate.low, estimate.value, estimate.high, 0)
    )
    return (
        '<svg class="bar" viewBox="0 0 220 20" aria-hidden="true">'
        f'<line class="grid" x1="{zero}" x2="{zero}" y1="0" y2="20"/>'
        f'<line class="span" x1="{start}" x2="{end}" y1="10" y2="10"/>'
        f'<circle cx="{middle}" cy="10" r="4"/></svg>'
    )


def rounds_chart(rounds: Sequence[tuple[str, Figure]], title: str) -> str:
    """Shares are drawn from 0 to 100%, and any other measure up to its highest bound."""
    shares = all(figure.is_share for _, figure in rounds)
    top = 1 if shares else 4 * ceil(max(figure.estimate.high for _, figure in rounds) / 4) or 4

    def y(value: float) -> str:
        return f"{170 - 160 * value / top:.1f}"

    parts = [
        f'<line class="grid" x1="44" x2="420" y1="{y(tick)}" y2="{y(tick)}"/>'
        f'<text x="38" y="{y(tick - 0.025 * top)}" text-anchor="end">'
        f"{tick:{'.0%' if shares else 'g'}}</text>"
        for tick in (top * quarter / 4 for quarter in range(5))
    ]
    points = []
    for at, (label, figure) in enumerate(rounds):
        x, estimate = f"{44 + 376 * (at + 0.5) / len(rounds):.1f}", figure.estimate
        points.append(f"{x},{y(estimate.value)}")
        parts.append(
            f'<line class="span" x1="{x}" x2="{x}" y1="{y(estimate.low)}" y2="{y(estimate.high)}"/>'
            f'<circle cx="{x}" cy="{y(estimate.value)}" r="4"><title>{figure}</title></circle>'
        )
        if at % ceil(len(rounds) / 12) == 0:
            parts.append(f'<text x="{x}" y="190" text-anchor="middle">{escape(label)}</text>')
    return (
        f'<svg class="chart" viewBox="0 0 430 198" role="img" aria-label="{escape(title)}">'
        f'<polyline points="{" ".join(points)}"/>{"".join(parts)}</svg>'
    )


def heat(estimate: Estimate, among: Sequence[Estimate]) -> str:
    """A cell's style: the higher its value, the darker."""
    if not estimate.deals:
        return ""
    low, high = min(e.value for e in among), max(e.value for e in among)
    # Where all the cells differ by less than their intervals, the colours stay close too.
    spread = max(high - low, *(e.high - e.low for e in among)) or 1
    depth = (estimate.value - low) / spread
    # The lightness skips the middle, where neither black nor white text is easy to read.
    lightness, ink = (96 - 60 * depth, "#10202e") if depth < 0.55 else (62 - 38 * depth, "#fff")
    return f"background:hsl(210 62% {lightness:.0f}%);color:{ink}"
