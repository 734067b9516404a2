"""Scores on recorded play, in the terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..engine.text import tidy
from ..eval.scoring.recorded import PEOPLE
from ..eval.tags import UNKNOWN


def print_scores(name: str, scores: dict[str, Any]) -> None:
    console, agents = Console(highlight=False), scores["agents"]
    console.print(
        Text(
            f"{tidy(name)}: {scores['rows']} {scores['unit']} in {scores['groups']} groups", "bold"
        )
    )
    table = _table(scores, "95% intervals, by group", "measures", "gains")
    errors = [agent["calibration_error"] for agent in agents.values()]
    if any(error is not None for error in errors):
        table.add_row("calibration error", *("" if e is None else f"{e:.3f}" for e in errors))
    console.print(table)
    if any(player["outcomes"] for player in (*agents.values(), *scores["recorded"].values())):
        _print_replays(console, scores)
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


def _print_replays(console: Console, scores: dict[str, Any]) -> None:
    replay = scores["replay"]
    heading = f"Replayed as {replay['variant']}, by interceptor"
    console.print("", _table(scores, heading, "outcomes", "outcome_gains"))
    console.print(
        "A game is unfinished if its record stops before the replay ends. Either side might "
        "have won it, so the wins and the rounds are lower bounds."
    )
    if assumed := replay["rounds_taken_as_decoded"]:
        console.print(f"{assumed:,} rounds have no recorded decode, and count as decoded rightly.")


def _table(scores: dict[str, Any], heading: str, part: str, gained: str) -> Table:
    agents = scores["agents"]
    columns = [(spec, agent[part]) for spec, agent in agents.items()]
    columns += [
        ({PEOPLE: PEOPLE, UNKNOWN: "recorded"}.get(who, f"recorded {who}"), player[part])
        for who, player in scores["recorded"].items()
        if player[part]
    ]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="")
    for name in (heading, *(name for name, _ in columns)):
        table.add_column(Text(tidy(name)), overflow="fold")
    measures = sorted({measure for _, column in columns for measure in column})
    for measure in measures:
        if (
            measure.endswith("_single_words")
            and measure.replace("single_words", "phrases") not in measures
        ):
            continue
        figures = [column.get(measure) for _, column in columns]
        rows = max(figure["rows"] for figure in figures if figure)
        label = f"{measure.replace('_', ' ')} ({rows})"
        table.add_row(label, *(_figure(figure, ".3f", rows) for figure in figures))
        gains = [agent[gained].get(measure) for agent in agents.values()]
        if any(gains):
            table.add_row("  gain over the first", *(_figure(gain, "+.3f", rows) for gain in gains))
    return table


def _figure(figure: dict[str, float] | None, style: str, rows: int) -> Text:
    if not figure:
        return Text()
    # On a line of its own, since a narrow column would break it in the middle.
    interval = f"\n{figure['low']:{style}} to {figure['high']:{style}}"
    fewer = f" ({figure['rows']})" * (figure["rows"] < rows)
    return Text.assemble(f"{figure['value']:{style}}", (fewer + interval, "dim"))
