"""Figures with intervals by group, for each agent beside the recorded players."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from ...agents.making import make_agent
from ...agents.roles import plays
from ...engine.errors import InputError
from ..record_files import require_free_target
from ..stats import intervals
from .decrypto_replay import TIEBREAK
from .decrypto_sheets import Sheet
from .measures import LEAST_CHANCE, ByMeasure, Marks, mark_agent, mark_people, recorded_players
from .played_turns import PlayedTurn
from .recorded import PEOPLE
from .row_export import row_writer
from .sources import Row, read_sets


def score_files(
    paths: Sequence[Path],
    specs: Sequence[str],
    *,
    lexicon: Path | None = None,
    misses: int = 0,
    export: Path | None = None,
    shared_process: bool = False,
    **reading: Any,
) -> dict[str, dict[str, Any]]:
    """`reading` goes to `read_sets`. An agent is left out of the sets that it has no role in."""
    files = {path: read_sets(path, **reading) for path in paths}
    if export:
        require_free_target(export, paths)
    with ExitStack() as stack:
        write = stack.enter_context(row_writer(export)) if export else None
        agents = {}
        for spec in specs:
            agents[spec] = agent = make_agent(spec, lexicon=lexicon, shared_process=shared_process)
            stack.callback(getattr(agent, "close", lambda: None))
            for path, sets in files.items():
                roles = dict.fromkeys(role for rows in sets.values() for role in rows[0].roles)
                if not any(plays(agent, role) for role in roles):
                    raise InputError(f"{path} needs a {' or '.join(roles)}, and '{spec}' is none")
        scores = {}
        for name, rows in (each for sets in files.values() for each in sets.items()):
            marked = {
                spec: mark_agent(agent, rows)
                for spec, agent in agents.items()
                if any(plays(agent, role) for role in rows[0].roles)
            }
            scores[name] = summarise(rows, marked, misses)
            if write:
                recorded = {who: mark_people(rows, who) for who in recorded_players(rows)}
                write(name, rows, recorded, True)
                write(name, rows, marked, False)
        return scores


def summarise(rows: Sequence[Row], marked: Mapping[str, Marks], misses: int = 0) -> dict[str, Any]:
    """Each agent after the first also gets its paired gain over the first."""
    numbers = {group: at for at, group in enumerate(dict.fromkeys(row.group for row in rows))}
    groups = [numbers[row.group] for row in rows]
    sheets = [row for row in rows if isinstance(row, Sheet)]
    highest = {  # of the measures that are no shares
        "own_words": max((row.own_left for row in rows if isinstance(row, PlayedTurn)), default=0),
        "rounds": sheets[0].variant.rounds if sheets else 0,
    }
    # A lone interceptor's game has no tiebreak.
    impossible = [TIEBREAK] if all(sheet.variant.lone_interceptor for sheet in sheets) else []

    def figures(marks: ByMeasure, gain: bool = False) -> dict[str, Any]:
        found = {}
        for name, by_row in sorted(marks.items()):
            if not by_row or name in impossible:
                continue
            units, values = [groups[at[0]] for at in by_row], np.array([*by_row.values()], float)
            most = -np.log(LEAST_CHANCE) if name.endswith("log_loss") else highest.get(name, 1)
            if gain or most != 1:
                least = -most if gain else int(name == "rounds")
                estimate = intervals.mean(units, values, 1, (least, most))
            else:
                estimate = intervals.rate(units, values)
            found[name] = {
                "value": estimate.value,
                "low": estimate.low,
                "high": estimate.high,
                "rows": len(values),
            }
        return found

    def own(marks: Marks) -> dict[str, Any]:
        return {"measures": figures(marks.marks), "outcomes": figures(marks.outcomes)}

    first = next(iter(marked.values()), Marks())
    agents = {}
    for spec, marks in marked.items():
        base = Marks() if marks is first else first
        agents[spec] = own(marks) | {
            "gains": figures(_gains(marks.marks, base.marks), gain=True),
            "outcome_gains": figures(_gains(marks.outcomes, base.outcomes), gain=True),
            "calibration_error": marks.calibration_error,
            "calibration": marks.calibration,
            "failures": len(marks.failures),
            "first_failure": next(iter(marks.failures), None),
            "misses": [miss for _, miss in sorted(marks.misses, key=lambda m: -m[0])[:misses]],
        }
    people, players = own(mark_people(rows)), recorded_players(rows)
    recorded = {who: people if who == PEOPLE else own(mark_people(rows, who)) for who in players}
    return {
        "game": rows[0].game,
        "unit": rows[0].unit,
        "rows": len(rows),
        "groups": len(numbers),
        "people": people["measures"],
        "recorded": {who: each for who, each in recorded.items() if each["measures"]},
        "replay": _replay_facts(sheets) if sheets else None,
        "agents": agents,
    }


def _gains(marks: ByMeasure, base: ByMeasure) -> ByMeasure:
    return {
        name: {at: float(mark) - base[name][at] for at, mark in by_row.items() if at in base[name]}
        for name, by_row in marks.items()
        if name in base
    }


def _replay_facts(sheets: Sequence[Sheet]) -> dict[str, Any]:
    undecoded = (("decoder", at) not in s.guesses for s in sheets for at in range(len(s.rounds)))
    return {"variant": sheets[0].variant.name, "rounds_taken_as_decoded": sum(undecoded)}
