"""Figures with intervals by group, for each agent beside the recorded people."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from ...agents.making import make_agent
from ...agents.roles import plays
from ...engine.errors import InputError
from ...engine.languages import ENGLISH
from ..stats import intervals
from .measures import LEAST_CHANCE, Marks, mark_agent, mark_people
from .recorded import RecordedGame, RecordedTurn, read_recorded

Rows = Sequence[RecordedTurn | RecordedGame]


def score_files(
    paths: Sequence[Path],
    specs: Sequence[str],
    *,
    lexicon: Path | None = None,
    misses: int = 0,
    language: str = ENGLISH,
) -> dict[str, dict[str, Any]]:
    files = {str(path): read_recorded(path, language) for path in paths}
    with ExitStack() as stack:
        agents = {}
        for spec in specs:
            agents[spec] = agent = make_agent(spec, lexicon=lexicon)
            stack.callback(getattr(agent, "close", lambda: None))
            for name, rows in files.items():
                roles = rows[0].roles
                if not any(plays(agent, role) for role in roles):
                    raise InputError(f"{name} needs a {' or '.join(roles)}, and '{spec}' is none")
        return {
            name: summarise(rows, {s: mark_agent(a, rows) for s, a in agents.items()}, misses)
            for name, rows in files.items()
        }


def summarise(rows: Rows, marked: Mapping[str, Marks], misses: int = 0) -> dict[str, Any]:
    """Each agent after the first also gets its paired gain over the first."""
    numbers = {group: at for at, group in enumerate(dict.fromkeys(row.group for row in rows))}
    groups = [numbers[row.group] for row in rows]

    def figures(
        marks: Mapping[str, Mapping[tuple[int, ...], float]], gain: bool = False
    ) -> dict[str, Any]:
        found = {}
        for name, by_row in sorted(marks.items()):
            if not by_row:
                continue
            units, values = (
                [groups[place[0]] for place in by_row],
                np.array([*by_row.values()], float),
            )
            most = -np.log(LEAST_CHANCE) if name.endswith("log_loss") else 1
            if gain or most != 1:
                estimate = intervals.mean(units, values, 1, (-most if gain else 0, most))
            else:
                estimate = intervals.rate(units, values)
            found[name] = {
                "value": estimate.value,
                "low": estimate.low,
                "high": estimate.high,
                "rows": len(values),
            }
        return found

    first = next(iter(marked.values()))
    agents = {}
    for spec, marks in marked.items():
        gains = {
            name: {at: float(mark) - base[at] for at, mark in by_row.items() if at in base}
            for name, by_row in marks.marks.items()
            if marks is not first and (base := first.marks.get(name))
        }
        agents[spec] = {
            "measures": figures(marks.marks),
            "gains": figures(gains, gain=True),
            "calibration_error": marks.calibration_error,
            "calibration": marks.calibration,
            "failures": len(marks.failures),
            "first_failure": next(iter(marks.failures), None),
            "misses": [miss for _, miss in sorted(marks.misses, key=lambda m: -m[0])[:misses]],
        }
    return {
        "game": rows[0].game,
        "unit": rows[0].unit,
        "rows": len(rows),
        "groups": len(numbers),
        "people": figures(mark_people(rows).marks),
        "agents": agents,
    }
