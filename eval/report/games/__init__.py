"""How each game stands in a report: one module for each, in the form of `Reporting`."""

from collections.abc import Iterable
from typing import Any, Protocol

from ....engine.game import Game
from ....engine.rules import game_module
from ....engine.seats import Team
from ....engine.variants import Variant


class Reporting(Protocol):
    """`state` is the game's own. Cells are by the name of their CSV column."""

    PLAY_MEASURES: tuple[str, ...]  # the table of each entry's play
    LISTS_ENDINGS: bool  # whether the ways to end need a table, beside the rates

    def game_cells(self, state: Any) -> dict[str, Any]:
        """For games.csv, besides the outcome."""

    def side_cells(self, state: Any, team: Team) -> dict[str, Any]:
        """For games.csv, without their `first_` or `second_`."""

    def turn_rows(self, game: Game, state: Any) -> Iterable[dict[str, Any]]:
        """For turns.csv. Each names the `team` whose clue it is."""

    def viewer_deal(self, state: Any) -> dict[str, Any]:
        """What the page's viewer draws, from a finished game: see `Exhibit` in viewer.js."""

    def viewer_position(self, state: Any) -> Any:
        """How much of that has been played: a step's `shown` in viewer.js."""


def reporting_of(variant: Variant) -> Reporting:
    module: Reporting = game_module(__name__, variant.game)
    return module
