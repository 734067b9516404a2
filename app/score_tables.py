"""Scores on recorded play, in the terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..engine.text import tidy


def print_scores(name: str, scores: dict[str, Any]) -> None:
    console, agents = Console(highlight=False), scores["agents"]
    console.print(
        Text(
            f"{tidy(name)}: {scores['rows']} {scores['unit']} in {scores['groups']} groups", "bold"
        )
    )
    columns = {spec: agent["measures"] for spec, agent in agents.items()}
    columns |= {"people": scores["people"]} if scores["people"] else {}
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="")
    for heading in ("95% intervals, by group", *columns):
        table.add_column(Text(tidy(heading)), overflow="fold")
    measures = {m: figure["rows"] for column in columns.values() for m, figure in column.items()}
    for measure, rows in sorted(measures.items()):
        if (
            measure.endswith("_single_words")
            and measure.replace("single_words", "phrases") not in measures
        ):
            continue
        label = f"{measure.replace('_', ' ')} ({rows})"
        table.add_row(label, *(_figure(column.get(measure), ".3f") for column in columns.values()))
        gains = [agent["gains"].get(measure) for agent in agents.values()]
        if any(gains):
            table.add_row("  gain over the first", *(_figure(gain, "+.3f") for gain in gains))
    errors = [agent["calibration_error"] for agent in agents.values()]
    if any(error is not None for error in errors):
        table.add_row("calibration error", *("" if e is None else f"{e:.3f}" for e in errors))
    console.print(table)
    for spec, agent in agents.items():
        lines = [
            f"  {' / '.join(miss['clues'])}: meant {', '.join(miss['meant']).upper()}; "
            f"guessed {', '.join(miss['guessed']).upper()}"
            for miss in agent["misses"]
        ]
        if lines:
            lines.insert(0, f"The worst misses of {spec}:")
        if agent["failures"]:
            lines.append(
                f"{spec} failed {agent['failures']} times, not scored: {agent['first_failure']}"
            )
        for line in lines:
            console.print(Text(tidy(line)))
    console.print()


def _figure(figure: dict[str, float] | None, style: str) -> Text:
    if not figure:
        return Text()
    # On a line of its own, since a narrow column would break it in the middle.
    interval = f"\n{figure['low']:{style}} to {figure['high']:{style}}"
    return Text.assemble(f"{figure['value']:{style}}", (interval, "dim"))
