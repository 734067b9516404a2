"""How often the intervals hold the truth, on simulated tournaments whose truth is known.

Run `python -m cluesmith.eval.stats.coverage` for the table in the docs.
"""

from collections.abc import Callable
from functools import partial
from itertools import combinations

import numpy as np
from numpy.random import Generator

from .bootstrap import ELO, bradley_terry, paired_differences
from .intervals import Estimate, Reals, mean, rate

Trial = list[tuple[Estimate | None, float]]  # each estimate with its true value
Scenario = Callable[[Generator, int], Trial]


def coverage(scenario: Scenario, deals: int, trials: int) -> float:
    rng = np.random.default_rng(deals)
    found = (pair for _ in range(trials) for pair in scenario(rng, deals))
    return float(np.mean([bool(e and e.low <= truth <= e.high) for e, truth in found]))


def _wins(rng: Generator, deals: int, low: float, high: float) -> Trial:
    chance = rng.uniform(low, high)
    return [(rate(np.arange(deals), rng.random(deals) < chance), chance)]


def _interceptions(rng: Generator, deals: int, independent: bool = False) -> Trial:
    """Some deals' keywords are much easier to read than others'."""
    chances = rng.integers(2, 15, deals)
    caught = rng.binomial(chances, rng.beta(1.2, 2.8, deals))
    if independent:
        each = np.arange(chances.sum())
        return [(rate(each, each < caught.sum()), 0.3)]
    return [(rate(np.arange(deals), caught, chances), 0.3)]


def _turns(rng: Generator, deals: int) -> Trial:
    return [(mean(np.arange(deals), 4 + rng.poisson(5, deals), 1, (1, 50)), 9)]


def _scores(rng: Generator, deals: int, lost: float) -> Reals:
    return np.where(rng.random(deals) < lost, 25.0, 3 + rng.binomial(6, 0.5, deals))


def _score(rng: Generator, deals: int) -> Trial:
    found = mean(np.arange(deals), _scores(rng, deals, 0.05), 1, (1, 25), skewed=True)
    return [(found, 6 + 19 * 0.05)]


def _score_gap(rng: Generator, deals: int) -> Trial:
    gaps = _scores(rng, deals, 0.15) - _scores(rng, deals, 0.05)
    return [(paired_differences(gaps[:, None], 24)[0], 19 * 0.1)]


def _both_sides(rng: Generator, deals: int, chances: Reals) -> Reals:
    """Wins out of two, by deal and pair. On half the games, luck that the whole deal shares."""
    shape = (2, deals, len(chances))
    luck = np.where(rng.random(shape) < 0.5, rng.random((deals, 1)), rng.random(shape))
    return np.asarray((luck[0] < chances) + (luck[1] > 1 - chances).astype(float))


def _win_gap(rng: Generator, deals: int, chance: float) -> Trial:
    gaps = _both_sides(rng, deals, np.array([chance])) - 1
    return [(paired_differences(gaps, 1)[0], 2 * chance - 1)]


def _ratings(rng: Generator, deals: int) -> Trial:
    truth, pairs = np.array([150, 100, 0, -400]), list(combinations(range(4), 2))
    chances = np.array([1 / (1 + np.exp((truth[b] - truth[a]) / ELO)) for a, b in pairs])
    won = _both_sides(rng, deals, chances)
    found = bradley_terry(pairs, won, np.full_like(won, 2), len(truth))
    return list(zip(found.estimates, truth - truth @ found.weights, strict=True))


SCENARIOS: dict[str, Scenario] = {
    "Win rate, from 30% to 70%": partial(_wins, low=0.3, high=0.7),
    "Rare event, from 1% to 10%": partial(_wins, low=0.01, high=0.1),
    "Interception rate, on deals of unequal difficulty": _interceptions,
    "Turns a game": _turns,
    "Single-team score, with 5% of games lost": _score,
    "Difference in score": _score_gap,
    "Difference in win rate, equal agents": partial(_win_gap, chance=0.5),
    "Difference in win rate, 80% against 20%": partial(_win_gap, chance=0.8),
    "Ratings of four agents": _ratings,
}
NAIVE: Scenario = partial(_interceptions, independent=True)


def main(sizes: tuple[int, ...] = (20, 100, 500), trials: int = 1000) -> None:
    print("| Figure |", " | ".join(f"{deals} deals" for deals in sizes), "|")
    print("| --- " * (len(sizes) + 1) + "|")
    contrast = {"For contrast: interception rate with the transmission as the unit": NAIVE}
    for name, scenario in (SCENARIOS | contrast).items():
        shares = (f"{coverage(scenario, deals, trials):.1%}" for deals in sizes)
        print(f"| {name} |", " | ".join(shares), "|", flush=True)


if __name__ == "__main__":
    main()
