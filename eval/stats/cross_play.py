"""Every giver of clues with every receiver. A private code shows as a gap between the two."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..pairings import ONE_TEAM_VARIANTS
from . import measures
from .bootstrap import paired_differences
from .comparisons import mean_of_known
from .intervals import Estimate, Reals
from .ledger import Column, Rows


@dataclass(frozen=True)
class Cell:
    """`giver` is the spymaster or encryptor. With no `interceptor`, it is over all of them."""

    giver: str
    receiver: str
    interceptor: str | None
    figures: dict[str, Estimate]


@dataclass(frozen=True)
class Partnering:
    """An agent with itself, and in each role with the others.

    `gap` is self-play minus play with others in either role, paired by deal.
    """

    agent: str
    measure: str
    with_itself: Estimate
    giving: Estimate
    receiving: Estimate
    gap: Estimate
    better_with_itself: bool


@dataclass(frozen=True)
class CrossPlay:
    cells: list[Cell]
    partnering: list[Partnering]


def cross_play(rows: Rows, names: tuple[str, ...], game: str, variant: str) -> CrossPlay:
    home, cells = rows.played.having(home=1), []
    for (g, giver), (r, receiver) in product(enumerate(names), repeat=2):
        pair = home.having(giver=g, receiver=r)
        cells.append(Cell(giver, receiver, None, measures.of_partners(pair, game, variant)))
        for i, interceptor in enumerate(names if game == "decrypto" else ()):
            figures = measures.of_partners(pair.having(listener=i), game, variant)
            cells.append(Cell(giver, receiver, interceptor, figures))
    deals = int(rows["deal"].max()) + 1
    partnering = [_partnering(home, at, n, game, variant, deals) for at, n in enumerate(names)]
    return CrossPlay(cells, partnering)


def _partnering(home: Rows, at: int, name: str, game: str, variant: str, deals: int) -> Partnering:
    gives, receives = home["giver"] == at, home["receiver"] == at
    groups = (gives & receives, gives & ~receives, receives & ~gives)
    span, top, bottom = 1.0, home["points"], np.full(len(home), 2)
    measure, lower_is_better = "win", False
    if game == "decrypto":
        measure, lower_is_better = "miscommunication", True
        top, bottom = home["miscommunicated"], home["revealed"]
    elif variant in ONE_TEAM_VARIANTS:
        measure, lower_is_better = "score", variant == "single-team"
        span, top, bottom = np.ptp(measures.SCORE_LIMITS[variant]), home["score"], bottom // 2
    own, giving, receiving = (
        measures.of_partners(home.where(group), game, variant)[measure] for group in groups
    )
    itself, *others = (_ratio(home["deal"][g], top[g], bottom[g], deals) for g in groups)
    gaps = itself - mean_of_known(np.column_stack(others))
    (gap,) = paired_differences(gaps[:, None], float(span))
    better = gap.high < 0 if lower_is_better else gap.low > 0
    return Partnering(name, measure, own, giving, receiving, gap, better)


def _ratio(deal: Column, top: Column, bottom: Column, deals: int) -> Reals:
    tops, bottoms = (np.bincount(deal, part, deals) for part in (top, bottom))
    return np.where(bottoms, tops / np.maximum(bottoms, 1), np.nan)
