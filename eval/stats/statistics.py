"""All of a tournament's figures, computed from its ledger."""

from dataclasses import dataclass, field

import numpy as np

from ...engine.languages import ENGLISH
from ...engine.variants import Variant
from ..pairings import CROSS_PLAY, SELF_PLAY, STUDY
from . import measures
from .comparisons import Difference, compare, verdicts
from .cross_play import CrossPlay, cross_play
from .games import measures_of
from .intervals import Estimate, rate
from .learning import LearningCurve, learning_curve
from .ledger import Ledger
from .rows import Rows
from .sequential import Verdict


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
    # The JSON has these only where the tournament asked for them.
    learning_curves: dict[str, LearningCurve] = field(default_factory=dict, kw_only=True)
    probes: dict[str, dict[str, Estimate]] = field(default_factory=dict, kw_only=True)
    verdicts: list[Verdict] = field(default_factory=list, kw_only=True)
    language: str | None = field(default=None, kw_only=True)  # None for English


def statistics_of(ledger: Ledger) -> Statistics:
    tag, variant, rows = ledger.tag, ledger.variant, ledger.rows()
    own_measures, played = measures_of(variant), rows.played
    ranked = tag.format not in (SELF_PLAY, CROSS_PLAY) and len(tag.agents) > 1
    first_agent = rows.having(team=0) if ranked else rows.having(team=0, home=1)
    rates = _wins(first_agent) | own_measures.overall_rates(played, variant)
    rates["illegal"] = measures.illegal(rows)
    rates["forfeit"] = measures.share_ended(rows.games, "forfeit")
    meet = variant.has_rivals and tag.format != STUDY
    ratings, differences = compare(rows, tag.agents, variant, meet) if ranked else ([], [])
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
        deals=len(np.unique(rows["deal"] * (tag.series or 1) + rows["place"])),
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
        language=None if ledger.language == ENGLISH else ledger.language,
        learning_curves=_learning_curves(ledger, rows, ranked),
        probes=_probes(ledger),
        verdicts=verdicts(rows, tag.agents, variant) if tag.until_decided and ranked else [],
    )


def _learning_curves(ledger: Ledger, rows: Rows, ranked: bool) -> dict[str, LearningCurve]:
    if not (length := ledger.tag.series):
        return {}
    measured = rows if ranked or ledger.variant.cooperative else rows.having(home=1)
    teams = {name: measured.having(team=at) for name, at in sorted(ledger.names.items())}
    return {
        name: learning_curve(sides, length, ledger.variant, ranked)
        for name, sides in teams.items()
        if len(sides)
    }


def _probes(ledger: Ledger) -> dict[str, dict[str, Estimate]]:
    """Each game's share counts once, however many rounds it had."""
    found: dict[str, dict[str, Estimate]] = {}
    for (agent, measure), games in sorted(ledger.probes.items()):
        deals, shares = zip(*sorted(games), strict=True)
        found.setdefault(agent, {})[measure] = rate(deals, shares)
    return found


def _wins(sides: Rows) -> measures.Figures:
    return {"win": measures.win(sides), "win_played": measures.win(sides.played)}


def _standing(sides: Rows, rating: Estimate | None, variant: Variant) -> Standing:
    own_measures, played = measures_of(variant), sides.played
    rates = _wins(sides) | own_measures.team_rates(played, variant)
    rates |= {"illegal": measures.illegal(sides), "forfeit": measures.own_forfeits(sides)}
    return Standing(len(sides), rating, rates, own_measures.means(played, variant))
