"""Learning curves: how a team's play changes from the first game of a series to the last."""

from dataclasses import dataclass

import numpy as np

from ...engine.variants import Variant
from . import measures
from .bootstrap import paired_differences
from .games import measures_of
from .intervals import Estimate
from .measures import Figures
from .rows import Rows


@dataclass(frozen=True)
class LearningCurve:
    measure: str
    games: list[Figures]  # by place in the series
    change: Estimate  # in `measure`: the second half of a series minus the first


def learning_curve(sides: Rows, length: int, variant: Variant, ranked: bool) -> LearningCurve:
    """`sides` are one team's. Only `ranked` rivals differ, so only then do wins tell anything."""
    own, played = measures_of(variant), sides.played
    main = measures.WINS if ranked and variant.has_rivals else own.self_play_measure(variant)
    games = []
    for place in range(length):
        rows = played.having(place=place)
        games.append({"win": measures.win(rows), **own.partner_figures(rows, variant)})
    series = int(sides["deal"].max()) + 1
    halves = (played["place"] < length // 2, played["place"] >= length - length // 2)
    early, late = (main.by_deal(played.where(half), series) for half in halves)
    (change,) = paired_differences(np.column_stack([late - early]), main.span)
    return LearningCurve(main.name, games, change)
