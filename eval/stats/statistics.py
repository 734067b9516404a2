"""All of a tournament's figures, computed from its ledger."""

from dataclasses import dataclass

import numpy as np

from ...engine.variants import Variant
from ..pairings import CROSS_PLAY, SELF_PLAY
from . import measures
from .comparisons import Difference, compare
from .cross_play import CrossPlay, cross_play
from .games import measures_of
from .intervals import Estimate
from .ledger import Ledger
from .rows import Rows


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
class Statistics:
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


def statistics_of(ledger: Ledger) -> Statistics:
    tag, variant, rows = ledger.tag, ledger.variant, ledger.rows()
    own_measures, played = measures_of(variant), rows.played
    ranked = tag.format not in (SELF_PLAY, CROSS_PLAY)
    first_agent = rows.having(team=0) if ranked else rows.having(team=0, home=1)
    rates = _wins(first_agent) | own_measures.overall_rates(played, variant)
    rates["illegal"] = measures.illegal(rows)
    rates["forfeit"] = measures.share_ended(rows.games, "forfeit")
    ratings, differences = compare(rows, tag.agents, variant) if ranked else ([], [])
    usage: dict[str, dict[str, int]] = {}
    for (agent, unit), count in sorted(ledger.usage.items()):
        usage.setdefault(agent, {})[unit] = count
    crossed = tag.format == CROSS_PLAY
    return Statistics(
        name=tag.name,
        game=variant.game,
        variant=variant.name,
        format=tag.format,
        first_agent=tag.agents[0],
        games=ledger.games,
        planned=max(tag.games, ledger.games),
        deals=len(np.unique(rows["deal"])),
        rates=rates,
        means=own_measures.means(played, variant),
        endings=measures.endings(rows),
        interception_by_round=own_measures.interception_by_round(played, variant),
        agents={
            tag.agents[at]: _standing(rows.having(team=at), rating, variant)
            for at, rating in enumerate(ratings)
        },
        differences=differences,
        cross_play=cross_play(rows, tag.agents, variant) if crossed else None,
        failures=[
            Failure(*incident, ledger.incidents[incident], number + 1, detail)
            for incident, (number, detail) in sorted(ledger.examples.items())
        ],
        usage=usage,
    )


def _wins(sides: Rows) -> measures.Figures:
    return {"win": measures.win(sides), "win_played": measures.win(sides.played)}


def _standing(sides: Rows, rating: Estimate | None, variant: Variant) -> Standing:
    own_measures, played = measures_of(variant), sides.played
    rates = _wins(sides) | own_measures.team_rates(played, variant)
    rates |= {"illegal": measures.illegal(sides), "forfeit": measures.own_forfeits(sides)}
    return Standing(len(sides), rating, rates, own_measures.means(played, variant))
