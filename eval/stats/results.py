"""A tournament's results, computed from its ledger."""

from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

import numpy as np

from ..pairings import SELF_PLAY
from . import measures
from .comparisons import Difference, compare
from .cross_play import CrossPlay, cross_play
from .intervals import Estimate
from .ledger import Ledger, Rows

RESULTS_VERSION = 1


@dataclass(frozen=True)
class Standing:
    """One agent's own play."""

    games: int
    rating: Estimate | None
    rates: dict[str, Estimate]
    means: dict[str, Estimate]


@dataclass(frozen=True)
class Failure:
    """An agent's count, in one role, of a kind of failed try, of illegal clues or of forfeits."""

    agent: str
    role: str
    kind: str
    count: int
    first_game: int  # counted from 1
    first_detail: str


@dataclass(frozen=True)
class Results:
    name: str
    game: str
    variant: str
    format: str
    first_agent: str
    games: int
    planned: int
    deals: int
    rates: dict[str, Estimate]
    means: dict[str, Estimate]
    endings: dict[str, Estimate]
    interception_by_round: dict[int, Estimate]
    agents: dict[str, Standing]  # for a round robin or a gauntlet, in the order entered
    differences: list[Difference]
    cross_play: CrossPlay | None
    failures: list[Failure]
    usage: dict[str, dict[str, int]]
    timing: dict[str, float] = field(default_factory=dict, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {"version": RESULTS_VERSION, **_plain(self)}

    def __str__(self) -> str:
        from ..report.markdown import as_markdown

        return as_markdown([self])


def results_of(ledger: Ledger) -> Results:
    tag, game, variant, rows = ledger.tag, ledger.game, ledger.variant, ledger.rows()
    ranked = tag.format not in (SELF_PLAY, "cross-play")
    first = rows.having(team=0) if ranked else rows.having(team=0, home=1)
    rates, means = measures.overall(rows, first, game, variant)
    ratings, differences = compare(rows, tag.agents, variant) if ranked else ([], [])
    usage: dict[str, dict[str, int]] = {}
    for (agent, unit), count in sorted(ledger.usage.items()):
        usage.setdefault(agent, {})[unit] = count
    crossed = tag.format == "cross-play"
    return Results(
        name=tag.name,
        game=game,
        variant=variant,
        format=tag.format,
        first_agent=tag.agents[0],
        games=ledger.games,
        planned=max(tag.games, ledger.games),
        deals=len(np.unique(rows["deal"])),
        rates=rates,
        means=means,
        endings=measures.endings(rows),
        interception_by_round=measures.interception_by_round(rows),
        agents={
            tag.agents[at]: _standing(rows.having(team=at), rating, game, variant)
            for at, rating in enumerate(ratings)
        },
        differences=differences,
        cross_play=cross_play(rows, tag.agents, game, variant) if crossed else None,
        failures=[
            Failure(*incident, ledger.incidents[incident], number + 1, detail)
            for incident, (number, detail) in sorted(ledger.examples.items())
        ],
        usage=usage,
    )


def run_json(results: dict[str, Results]) -> dict[str, Any]:
    """One tournament's object, or for several an object that holds each by name."""
    if len(results) == 1:
        return next(iter(results.values())).to_json()
    return {
        "version": RESULTS_VERSION,
        "games": sum(each.games for each in results.values()),
        "tournaments": {name: each.to_json() for name, each in results.items()},
    }


def _standing(sides: Rows, rating: Estimate | None, game: str, variant: str) -> Standing:
    return Standing(len(sides), rating, *measures.of_team(sides, game, variant))


def _plain(value: Any) -> Any:
    if isinstance(value, Estimate):
        return {"value": value.value, "low": value.low, "high": value.high}
    if is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value
