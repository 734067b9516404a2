"""Paired differences and Bradley-Terry ratings, with intervals from a bootstrap by deal.

The bootstrap is Rubin's: each resample gives every deal a random weight. Half an imaginary deal at
each extreme joins them, so that a clean sweep of a few deals does not pass for certainty. For a
plain win or loss that gives Jeffreys's interval.
"""

from dataclasses import dataclass

import numpy as np

from .intervals import Estimate, Reals

RESAMPLES = 2000
ELO = 400 / np.log(10)  # 400 points are odds of ten to one

_IMAGINARY = 0.5
_CHUNK = 1 << 18  # weights drawn at a time


@dataclass(frozen=True)
class Ratings:
    estimates: list[Estimate | None]  # None for an agent with no link to the others
    weights: Reals  # each agent's part in the mean that is set to 0


def paired_differences(differences: Reals, span: float) -> list[Estimate]:
    """The mean of each column: a row is a deal, and NaN is a deal that the pair did not share."""
    rng = np.random.default_rng(0)
    shared = ~np.isnan(differences)
    values = np.where(shared, differences, 0)
    sums, counts = np.hsplit(_resampled_sums(np.hstack([values, shared]), rng), 2)
    up, down = rng.gamma(_IMAGINARY, size=(2, RESAMPLES, 1))
    draws = (sums + span * (up - down)) / (counts + up + down)
    deals = shared.sum(axis=0)
    means = values.sum(axis=0) / np.maximum(deals, 1)
    return [_percentiles(means[at], draws[:, at], deals[at]) for at in range(len(means))]


def bradley_terry(pairs: list[tuple[int, int]], won: Reals, met: Reals, agents: int) -> Ratings:
    """Ratings from results by deal (rows) and by pair of agents (columns).

    `met` holds the pair's games, and `won` the wins of the first of the pair.
    """
    design = np.zeros((len(pairs), agents))
    for at, (first, second) in enumerate(pairs):
        design[at, [first, second]] = 1, -1
    rated = _largest_group(design[met.any(axis=0)])
    kept = met.any(axis=0) & design[:, rated].any(axis=1)
    estimates: list[Estimate | None] = [None] * agents
    weights = np.zeros(agents)
    if not kept.any():
        return Ratings(estimates, weights)
    design, won, met = design[kept][:, rated], won[:, kept], met[:, kept]
    seated = np.abs(design)
    # An agent's imaginary deal is shared out among its opponents.
    share = _IMAGINARY / np.where(seated, seated.sum(axis=0), np.inf).min(axis=1)
    size = met.max(axis=0)
    rng = np.random.default_rng(0)
    wins, losses = np.hsplit(_resampled_sums(np.hstack([won, met - won]), rng), 2)
    extra = size * (rng.gamma(share, size=(2, *wins.shape)) + share / 50)  # never quite zero
    draws = _fit(design, wins + extra[0], losses + extra[1])
    wins, losses = won.sum(axis=0) + size * share, (met - won).sum(axis=0) + size * share
    best = _fit(design, wins[None], losses[None])[0]
    # The zero is a mean weighted by how well each rating is known. With a plain mean, an agent
    # that never wins would widen every other's interval.
    information = (wins * losses / (wins + losses)) @ seated
    weights[rated] = centre = information / information.sum()
    best, draws = ELO * (best - best @ centre), ELO * (draws - (draws @ centre)[:, None])
    deals = (met @ seated > 0).sum(axis=0)
    for at, agent in enumerate(rated):
        estimates[agent] = _percentiles(best[at], draws[:, at], deals[at])
    return Ratings(estimates, weights)


def _resampled_sums(by_deal: Reals, rng: np.random.Generator) -> Reals:
    sums, step = np.zeros((RESAMPLES, by_deal.shape[1])), _CHUNK // RESAMPLES
    for start in range(0, len(by_deal), step):
        part = by_deal[start : start + step]
        sums += rng.standard_exponential((RESAMPLES, len(part))) @ part
    return sums


def _fit(design: Reals, wins: Reals, losses: Reals) -> Reals:
    """Log strengths for each row of counts, by Newton's method with a bounded step."""
    agents = design.shape[1]
    outer = (design[:, :, None] * design[:, None, :]).reshape(len(design), -1)
    strengths, games = np.zeros((len(wins), agents)), wins + losses
    for _ in range(100):
        chance = 1 / (1 + np.exp(-strengths @ design.T))
        slope = (wins - games * chance) @ design
        curve = ((games * chance * (1 - chance)) @ outer).reshape(-1, agents, agents)
        step = np.linalg.solve(curve + 1 + 1e-9 * np.eye(agents), slope[..., None])[..., 0]
        longest = np.abs(step).max(axis=1, keepdims=True)
        strengths += step / np.maximum(longest, 1)
        if longest.max() < 1e-8:
            break
    return strengths


def _largest_group(design: Reals) -> list[int]:
    """The largest set of agents that games connect. Unconnected ones cannot be compared."""
    linked = (np.abs(design).T @ np.abs(design) + np.eye(design.shape[1])) > 0
    for _ in range(len(linked).bit_length()):
        linked = linked @ linked
    return [int(agent) for agent in np.flatnonzero(linked[linked.sum(axis=1).argmax()])]


def _percentiles(value: float, draws: Reals, deals: int) -> Estimate:
    low, high = np.quantile(draws, (0.025, 0.975))
    figures = (value, min(low, value), max(high, value))
    value, low, high = (round(float(figure), 6) + 0.0 for figure in figures)
    return Estimate(value, low, high, int(deals))
