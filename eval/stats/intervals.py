"""95% intervals for ratios. The unit is the deal: games on one deal are not independent."""

from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray

Reals = NDArray[np.float64]
Range = tuple[float, float]

_Z = 1.959963984540054
_NO_VARIANCE = 1e-18


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval. With no `deals` behind it, the value means nothing."""

    value: float
    low: float
    high: float
    deals: int


def rate(deals: ArrayLike, hits: ArrayLike, trials: ArrayLike = 1) -> Estimate:
    """Wilson's interval on the effective number of trials, after Korn and Graubard."""
    top, bottom = _by_deal(deals, hits, trials)
    count = len(top)
    if not count:
        return Estimate(0.0, 0.0, 1.0, 0)
    share = float(top.sum() / bottom.sum())
    size = float(count)  # With no variation to learn from, a deal is worth one trial.
    if count > 1 and (variance := _variance(top, bottom)) > _NO_VARIANCE:
        effective = min(share * (1 - share) / variance, float(bottom.sum()))
        size = max(size, effective * (_Z / _t(count)) ** 2) if effective > size else effective
    pull = _Z**2 / size
    centre = (share + pull / 2) / (1 + pull)
    half = _Z * sqrt(share * (1 - share) / size + pull / (4 * size)) / (1 + pull)
    return _estimate(share, centre - half, centre + half, (0, 1), count)


def mean(
    deals: ArrayLike, totals: ArrayLike, counts: ArrayLike, limits: Range, *, skewed: bool = False
) -> Estimate:
    """Student's interval, within the limits that the rules set.

    A `skewed` figure is ruled by rare disasters that a sample may lack, so its interval is taken
    with one more deal at each limit. So is that of a figure that never varied.
    """
    top, bottom = _by_deal(deals, totals, counts)
    count = len(top)
    value = float(top.sum() / bottom.sum()) if count else limits[0]
    if count < 2:
        return Estimate(value, *limits, count)
    if skewed or _variance(top, bottom) < _NO_VARIANCE:
        usual = np.full(2, bottom.mean())
        top, bottom = np.append(top, usual * limits), np.append(bottom, usual)
    centre, half = top.sum() / bottom.sum(), _t(count) * sqrt(_variance(top, bottom))
    return _estimate(value, centre - half, centre + half, limits, count)


def _by_deal(deals: ArrayLike, top: ArrayLike, bottom: ArrayLike) -> tuple[Reals, Reals]:
    deals = np.asarray(deals, np.int64)
    tops, bottoms = (np.bincount(deals, np.broadcast_to(x, deals.shape)) for x in (top, bottom))
    return tops[bottoms > 0].astype(float), bottoms[bottoms > 0].astype(float)


def _variance(top: Reals, bottom: Reals) -> float:
    residuals = top - bottom * top.sum() / bottom.sum()
    return float((residuals**2).sum() * len(top) / (len(top) - 1) / bottom.sum() ** 2)


def _t(deals: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(deals - 1, 0.975))


def _estimate(value: float, low: float, high: float, limits: Range, deals: int) -> Estimate:
    # Rounding hides the last digits, in which two machines' arithmetic may differ.
    low, high = max(limits[0], round(low, 10)), min(limits[1], round(high, 10))
    return Estimate(value, float(min(low, value)), float(max(high, value)), deals)
