"""Agents against each other on the same deals: ratings and paired differences."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ..pairings import ONE_TEAM_VARIANTS
from .bootstrap import bradley_terry, paired_differences
from .intervals import Estimate, Reals
from .ledger import Rows
from .measures import SCORE_LIMITS


@dataclass(frozen=True)
class Difference:
    """`first` minus `second`. `better` is None when the two cannot be told apart."""

    first: str
    second: str
    measure: str
    difference: Estimate
    better: str | None


def compare(
    rows: Rows, names: tuple[str, ...], variant: str
) -> tuple[list[Estimate | None], list[Difference]]:
    """A rating for each agent and a difference for each pair, from the games played out."""
    pairs = list(combinations(range(len(names)), 2))
    deals = int(rows["deal"].max()) + 1
    sign = -1 if variant == "single-team" else 1
    if variant in ONE_TEAM_VARIANTS:
        measure, span = "score", float(np.ptp(SCORE_LIMITS[variant]))
        scores = np.full((deals, len(names)), np.nan)
        played = rows.played
        scores[played["deal"], played["team"]] = played["score"]
        gaps = np.column_stack([scores[:, a] - scores[:, b] for a, b in pairs])
        shares, games = (1 + sign * np.sign(gaps)) / 2, 1
    else:
        measure, span = "win", 1.0
        versus = _win_shares(rows.played, deals, len(names))
        gaps = np.column_stack([_gap(versus, a, b) for a, b in pairs])
        shares, games = np.column_stack([versus[:, a, b] for a, b in pairs]), 2
    won, met = games * np.nan_to_num(shares), games * (1.0 - np.isnan(shares))
    differences = []
    for (a, b), gap in zip(pairs, paired_differences(gaps, span), strict=True):
        better = None if gap.low <= 0 <= gap.high else names[a if sign * gap.value > 0 else b]
        differences.append(Difference(names[a], names[b], measure, gap, better))
    return bradley_terry(pairs, won, met, len(names)).estimates, differences


def mean_of_known(values: Reals) -> Reals:
    """Each row's mean without its NaNs, or NaN if it has nothing else."""
    known = (~np.isnan(values)).sum(axis=1)
    return np.where(known, np.nansum(values, axis=1) / np.maximum(known, 1), np.nan)


def _win_shares(played: Rows, deals: int, agents: int) -> Reals:
    """By deal, agent and opponent; NaN unless the deal was played out from both sides."""
    points, games = np.zeros((2, deals, agents, agents))
    at = (played["deal"], played["team"], played["rival"])
    np.add.at(points, at, played["points"])
    np.add.at(games, at, 1)
    return np.where(games == 2, points / 4, np.nan)


def _gap(versus: Reals, a: int, b: int) -> Reals:
    """By deal, the lead of a over b: against each other, and against each common opponent."""
    gaps = versus[:, a] - versus[:, b]
    gaps[:, a] = versus[:, a, b] - versus[:, b, a]
    return mean_of_known(gaps)
