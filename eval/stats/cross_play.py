"""Every giver of clues with every receiver. A private code shows as a gap between the two."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ...engine.variants import Variant
from ..pairings import has_interceptors
from .bootstrap import paired_differences
from .comparisons import mean_of_known
from .games import measures_of
from .intervals import Estimate
from .measures import Figures, win
from .rows import Rows


@dataclass(frozen=True)
class Cell:
    """One partnership's figures against one `interceptor`, or against them all if that is None.

    `giver` is the spymaster or encryptor. Where both partners give clues, it is the first of them.
    """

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


def cross_play(rows: Rows, names: tuple[str, ...], variant: Variant) -> CrossPlay:
    home, cells = rows.played.having(home=1), []
    for (g, giver), (r, receiver) in product(enumerate(names), repeat=2):
        pair = home.having(giver=g, receiver=r)
        cells.append(Cell(giver, receiver, None, _figures(pair, variant)))
        for i, interceptor in enumerate(names if has_interceptors(variant) else ()):
            figures = _figures(pair.having(interceptor=i), variant)
            cells.append(Cell(giver, receiver, interceptor, figures))
    deals = int(rows["deal"].max()) + 1
    partnering = [_partnering(home, at, name, variant, deals) for at, name in enumerate(names)]
    return CrossPlay(cells, partnering)


def _figures(played: Rows, variant: Variant) -> Figures:
    return {"win": win(played)} | measures_of(variant).partner_figures(played, variant)


def _partnering(home: Rows, at: int, name: str, variant: Variant, deals: int) -> Partnering:
    measure = measures_of(variant).main_measure(variant)
    gives, receives = home["giver"] == at, home["receiver"] == at
    groups = [home.where(keep) for keep in (gives & receives, gives & ~receives, receives & ~gives)]
    own, giving, receiving = (_figures(group, variant)[measure.name] for group in groups)
    itself, *others = (measure.by_deal(group, deals) for group in groups)
    gaps = itself - mean_of_known(np.column_stack(others))
    (gap,) = paired_differences(gaps[:, None], measure.span)
    better = gap.high < 0 if measure.lower_is_better else gap.low > 0
    return Partnering(name, measure.name, own, giving, receiving, gap, better)
