"""How a typical turn goes, for looking ahead beyond the board at hand."""

from collections.abc import Iterator
from math import comb, exp, log

import numpy as np

from ....embeddings.arrays import Reals
from .settings import CodenamesSettings

MOST_AGENTS = 12  # Larger boards are far enough from the end to count as this.


def run_chances(settings: CodenamesSettings, base: float) -> Reals:
    """[agents left, k]: the chance of finding k of them in a row, for a team that tries to."""
    runs = np.zeros((MOST_AGENTS + 1, MOST_AGENTS + 1))
    runs[:, 0] = 1
    for left in range(1, MOST_AGENTS + 1):
        runs[left, 1 : left + 1] = np.cumprod([*_word_chances(settings, base, left)])
    return runs


def best_turn(runs: Reals, stopped: Reals, missed: Reals) -> Reals:
    """The worth of a turn that aims at the best number, for each count of agents left.

    `stopped` and `missed` give the worth of ending the turn in that way. The first axis of those,
    and of the result, is the count of agents left.
    """
    counts = np.arange(len(runs))
    left = np.maximum(counts[:, None] - counts, 0)  # [agents before, found]
    runs = runs.reshape(*runs.shape, *[1] * (stopped.ndim - 1))
    misses = np.cumsum((runs[:, :-1] - runs[:, 1:]) * missed[left[:, :-1]], axis=1)
    return np.asarray((misses + runs[:, 1:] * stopped[left[:, 1:]]).max(axis=1))


def _word_chances(settings: CodenamesSettings, base: float, left: int) -> Iterator[float]:
    yield settings.first_word
    for place in range(2, left + 1):
        odds = exp(
            base
            - settings.pace_per_word * place
            + settings.pace_per_choice * log(comb(left, place))
        )
        yield max(odds / (1 + odds), settings.blind_guess)
