"""The measures that several games share. Only `win`, `forfeit` and `illegal` see forfeits."""

from dataclasses import dataclass

import numpy as np

from ...engine.seats import Ending
from .intervals import Estimate, Range, Reals, mean, rate
from .rows import ENDINGS, Rows

Figures = dict[str, Estimate]


@dataclass(frozen=True)
class MainMeasure:
    """What partnerships are compared by: the total of one column, over that of another."""

    name: str
    total: str
    out_of: str | int  # a column, or the same number for every row
    limits: Range = (0, 1)
    lower_is_better: bool = False

    @property
    def span(self) -> float:
        return float(self.limits[1] - self.limits[0])

    def by_deal(self, rows: Rows, deals: int) -> Reals:
        """NaN for a deal that has no row."""
        out_of = (
            rows[self.out_of] if isinstance(self.out_of, str) else np.full(len(rows), self.out_of)
        )
        tops, bottoms = (np.bincount(rows["deal"], x, deals) for x in (rows[self.total], out_of))
        return np.where(bottoms, tops / np.maximum(bottoms, 1), np.nan)


WINS = MainMeasure("win", "points", 2)


def win(sides: Rows) -> Estimate:
    return rate(sides["deal"], sides["points"] / 2)


def wins_by_position(played: Rows, *names: str) -> Figures:
    return {name: win(played.having(position=at)) for at, name in enumerate(names)}


def share_ended(sides: Rows, *ways: Ending) -> Estimate:
    return rate(sides["deal"], sides.ended(*ways))


def endings(rows: Rows) -> Figures:
    games = rows.games
    return {ENDINGS[at]: share_ended(games, ENDINGS[at]) for at in np.unique(games["ending"])}


def illegal(sides: Rows) -> Estimate:
    return rate(sides["deal"], sides["illegal"], sides["clues"])


def own_forfeits(sides: Rows) -> Estimate:
    return rate(sides["deal"], sides.ended("forfeit") & (sides["points"] == 0))


def length(sides: Rows, limits: Range) -> Estimate:
    return mean(sides["deal"], sides["length"], 1, limits)


def score(sides: Rows, limits: Range) -> Estimate:
    return mean(sides["deal"], sides["score"], 1, limits, skewed=True)


def words_per_clue(sides: Rows, most: int) -> Estimate:
    return mean(sides["deal"], sides["found"], sides["clues"] - sides["illegal"], (0, most))
