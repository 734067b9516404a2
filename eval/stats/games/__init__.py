"""What is counted and measured in each game: one module for each, in the form of `Measures`."""

from typing import Any, Protocol

from ....engine.rules import game_module
from ....engine.seats import Team
from ....engine.variants import Variant
from ..intervals import Estimate
from ..measures import Figures, MainMeasure
from ..rows import Rows


class Measures(Protocol):
    """`state` and `variant` are the game's own. `played` holds no forfeited game."""

    def counts(self, state: Any, team: Team) -> dict[str, int]:
        """A side's columns: the game's `length`, its `clues`, the `illegal` ones, and any more."""

    def overall_rates(self, played: Rows, variant: Any) -> Figures:
        """Over every side of every game."""

    def team_rates(self, played: Rows, variant: Any) -> Figures:
        """Of one entry's own play."""

    def means(self, played: Rows, variant: Any) -> Figures: ...

    def partner_figures(self, played: Rows, variant: Any) -> Figures:
        """What a cell of a cross-play matrix holds, besides wins."""

    def main_measure(self, variant: Any) -> MainMeasure: ...

    def self_play_measure(self, variant: Any) -> MainMeasure:
        """What tells good play from bad where any rival is the same agent."""

    def interception_by_round(self, played: Rows, variant: Any) -> dict[int, Estimate]: ...


def measures_of(variant: Variant) -> Measures:
    module: Measures = game_module(__name__, variant.game)
    return module
