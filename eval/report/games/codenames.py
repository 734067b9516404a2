"""Codenames in a report."""

from collections.abc import Iterable
from typing import Any

from ....engine.game import Game
from ....engine.games.codenames.state import CodenamesState
from ....engine.seats import Team
from ...stats.games.codenames import counts
from ..grids import clue_rows, viewer_grid

PLAY_MEASURES = ("words_per_clue", "assassin")
LISTS_ENDINGS = False


def game_cells(state: CodenamesState) -> dict[str, Any]:
    return {"length": len(state.turns)}


def side_cells(state: CodenamesState, team: Team) -> dict[str, Any]:
    counted = counts(state, team)
    return {name: counted[name] for name in ("clues", "illegal", "found", "assassin")}


def turn_rows(game: Game, state: CodenamesState) -> Iterable[dict[str, Any]]:
    return clue_rows(game, state.turns)


def viewer_deal(state: CodenamesState) -> dict[str, Any]:
    return viewer_grid(state.setup.words, state.setup.facts.grid, {"": state.setup.key})


def viewer_position(state: CodenamesState) -> Any:
    return [{"touched": sorted(state.covered)}]
