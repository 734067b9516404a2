"""Agents against each other on the same deals: ratings and paired differences."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ...engine.variants import Variant
from .bootstrap import bradley_terry, paired_differences
from .games import measures_of
from .intervals import Estimate, Reals
from .measures import WINS, MainMeasure
from .rows import Rows
from .sequential import SequentialTest, Verdict


@dataclass(frozen=True)
class Difference:
    """`first` minus `second`. `better` is None when the two cannot be told apart."""

    first: str
    second: str
    measure: str
    difference: Estimate
    better: str | None


def compare(
    rows: Rows, names: tuple[str, ...], variant: Variant, meet: bool
) -> tuple[list[Estimate | None], list[Difference]]:
    """A rating for each agent and a difference for each pair, from the games played out.

    Unless the agents `meet`, each has played the deals apart from the others.
    """
    pairs = list(combinations(range(len(names)), 2))
    measure = _measure(variant)
    sign = -1 if measure.lower_is_better else 1
    gaps, shares = _gaps_and_shares(rows, len(names), variant, meet)
    games = 2 if meet else 1
    won, met = games * np.nan_to_num(shares), games * (1.0 - np.isnan(shares))
    differences = []
    for (a, b), gap in zip(pairs, paired_differences(gaps, measure.span), strict=True):
        better = None if gap.low <= 0 <= gap.high else names[a if sign * gap.value > 0 else b]
        differences.append(Difference(names[a], names[b], measure.name, gap, better))
    return bradley_terry(pairs, won, met, len(names)).estimates, differences


def leads_by_deal(rows: Rows, agents: int, variant: Variant) -> Reals:
    """By deal and pair, how much better the first did, from -1 to 1."""
    measure, (gaps, _) = (
        _measure(variant),
        _gaps_and_shares(rows, agents, variant, variant.has_rivals),
    )
    return gaps / (-measure.span if measure.lower_is_better else measure.span)


def verdicts(rows: Rows, names: tuple[str, ...], variant: Variant) -> list[Verdict]:
    """The sequential test's, from the deals in their order."""
    pairs = list(combinations(names, 2))
    test = SequentialTest(len(pairs))
    for leads in leads_by_deal(rows, len(names), variant):
        test.add(leads)
    return [
        Verdict(*pair, {1: pair[0], -1: pair[1]}.get(lead), int(deals))
        for pair, lead, deals in zip(pairs, test.leads, test.deals, strict=True)
    ]


def _measure(variant: Variant) -> MainMeasure:
    return WINS if variant.has_rivals else measures_of(variant).main_measure(variant)


def _gaps_and_shares(rows: Rows, agents: int, variant: Variant, meet: bool) -> tuple[Reals, Reals]:
    """By deal and pair: the first's measure minus the second's, and its share of the wins."""
    pairs = list(combinations(range(agents), 2))
    deals, played, measure = int(rows["deal"].max()) + 1, rows.played, _measure(variant)
    if meet:
        versus = _win_shares(played, deals, agents)
        gaps = np.column_stack([_gap(versus, a, b) for a, b in pairs])
        return gaps, np.column_stack([versus[:, a, b] for a, b in pairs])
    # Each entry has played each deal by itself, and the better result counts as a win.
    own = [measure.by_deal(played.having(team=at), deals) for at in range(agents)]
    gaps = np.column_stack([own[a] - own[b] for a, b in pairs])
    return gaps, (1 + np.sign(-gaps if measure.lower_is_better else gaps)) / 2


def mean_of_known(values: Reals) -> Reals:
    """Each row's mean without its NaNs, or NaN if it has nothing else."""
    known = (~np.isnan(values)).sum(axis=1)
    return np.where(known, np.nansum(values, axis=1) / np.maximum(known, 1), np.nan)


def _win_shares(played: Rows, deals: int, agents: int) -> Reals:
    """By deal, agent and opponent; NaN unless the deal was played out from both sides."""
    points, games = np.zeros((2, 2, deals, agents, agents))
    at = (played["position"], played["deal"], played["team"], played["rival"])
    np.add.at(points, at, played["points"])
    np.add.at(games, at, 1)
    return np.asarray(np.where(games, points / np.maximum(games, 1), np.nan).sum(axis=0) / 4)


def _gap(versus: Reals, a: int, b: int) -> Reals:
    """By deal, the lead of a over b: against each other, and against each common opponent."""
    gaps = versus[:, a] - versus[:, b]
    gaps[:, a] = versus[:, a, b] - versus[:, b, a]
    return mean_of_known(gaps)
