"""A test of paired differences that may be looked at after every deal.

It bets on the next deal's difference at several stakes. If two agents are level, the mean wealth
is a martingale, so by Ville's inequality it ever reaches 1/a with a chance of at most a.
"""

from dataclasses import dataclass

import numpy as np

from .intervals import Reals

ERROR_RATE = 0.05  # of any wrong verdict in a tournament

_STAKES = np.array([0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9])
_BETS = np.array([_STAKES, -_STAKES])  # on the first agent, and on the second


class SequentialTest:
    def __init__(self, pairs: int, error_rate: float = ERROR_RATE) -> None:
        self.leads = np.zeros(pairs, int)  # 1 or -1 once the difference is known to have that sign
        self.deals = np.zeros(pairs, int)  # that each verdict has taken so far
        self._log_wealth = np.zeros((pairs, *_BETS.shape))
        self._needed = 2 * pairs / error_rate

    @property
    def decided(self) -> bool:
        return bool(self.leads.all())

    def add(self, differences: Reals) -> None:
        """One deal's difference for each pair, from -1 to 1, or NaN if it was not played out."""
        undecided = self.leads == 0
        self.deals += undecided
        self._log_wealth += np.log1p(np.nan_to_num(differences * undecided)[:, None, None] * _BETS)
        proven = np.exp(self._log_wealth).mean(axis=2) >= self._needed
        self.leads = proven[:, 0].astype(int) - proven[:, 1]


@dataclass(frozen=True)
class Verdict:
    """`better` is None while the pair is undecided."""

    first: str
    second: str
    better: str | None
    deals: int
