"""Results as Markdown, for a paper's notes or a README."""

import re
from collections.abc import Iterable, Iterator

from ..stats.statistics import Statistics
from .tables import Cell, heading, subheading, tables_of

_MARKUP = re.compile(r"[\\`*_|<>\[\]&~]")


def as_markdown(tournaments: Iterable[Statistics]) -> str:
    return "\n\n".join(block for results in tournaments for block in _blocks(results))


def _blocks(results: Statistics) -> Iterator[str]:
    yield f"## {_text(heading(results))}"
    yield _text(subheading(results))
    for table in tables_of(results):
        if table.kind != "detail":
            rows = (table.header, ("---",) * len(table.header), *table.rows)
            yield f"### {_text(table.title)}"
            yield "\n".join(f"| {' | '.join(map(_text, row))} |" for row in rows)
            if table.note:
                yield _text(table.note)


def _text(cell: Cell) -> str:
    return _MARKUP.sub(r"\\\g<0>", cell) if isinstance(cell, str) else str(cell)
