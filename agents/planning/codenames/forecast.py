"""A fallible guesser, who touches words in a random order weighted by their odds.

That is the same as giving each word a clock that rings after an exponential time with its odds as
the rate. Given when the first wrong word rings, the own words are independent.
"""

from dataclasses import dataclass

import numpy as np

from ....embeddings.arrays import Floats

# A grid over the log of the first wrong word's time, which has Gumbel's distribution.
_LOG_TIMES = np.linspace(-9, 2.2, 15, dtype=np.float32)
_TIME_WEIGHTS = np.exp(_LOG_TIMES - np.exp(_LOG_TIMES))
_TIME_WEIGHTS /= _TIME_WEIGHTS.sum()
_FAINTEST = 1e-3  # stands in for the wrong words of a board that has none


@dataclass(frozen=True)
class Forecast:
    """A column for each clue."""

    runs: Floats  # row k: the chance of at least k own words before a wrong one
    ahead: Floats  # each own word's chance of coming before any wrong one
    blame: Floats  # each wrong word's chance of being the first wrong one


def forecast(own: Floats, wrong: Floats, longest: int) -> Forecast:
    """From the strengths of own and wrong words (rows) for some clues (columns)."""
    wrong_odds = np.exp(wrong)
    danger = wrong_odds.sum(axis=0) + _FAINTEST
    odds = np.exp(own) / danger
    # By own word, time of the first wrong word, and clue: the chance of being touched before then.
    touched = -np.expm1(-odds[:, None] * np.exp(_LOG_TIMES)[:, None])
    at_least = np.zeros((longest + 1, *touched.shape[1:]), np.float32)
    at_least[0] = 1
    for chance in touched:
        at_least[1:] += chance * (at_least[:-1] - at_least[1:])
    return Forecast(_TIME_WEIGHTS @ at_least, odds / (1 + odds), wrong_odds / danger)
