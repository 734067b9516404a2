"""Duet in a report."""

from collections.abc import Iterator
from typing import Any

from ....engine.game import Game
from ....engine.games.duet.state import DuetState
from ....engine.games.duet.variants import PLAYERS
from ....engine.seats import Team, opponent
from ..grids import clue_rows, guess_cells, viewer_grid

PLAY_MEASURES = ("agents_found", "assassin", "lost_on_time", "sudden_death", "words_per_clue")
LISTS_ENDINGS = False


def game_cells(state: DuetState) -> dict[str, Any]:
    return {
        "length": len(state.history),
        "agents_found": len(state.progress.found),
        "sudden_death": int(state.progress.sudden_death),
        "tokens_left": state.progress.tokens,
    }


def side_cells(state: DuetState, team: Team) -> dict[str, Any]:
    clued = [turn for turn in state.history if turn.team == team and turn.clue is not None]
    touched = [touch.identity for touch in state.progress.touches if touch.team == team]
    return {
        "clues": len(clued),
        "illegal": sum(turn.illegal is not None for turn in clued),
        "found": touched.count("agent"),
        "assassin": touched.count("assassin"),
    }


def turn_rows(game: Game, state: DuetState) -> Iterator[dict[str, Any]]:
    yield from (row | {"sudden_death": 0} for row in clue_rows(game, state.history))
    for touch in state.progress.last_guesses:
        yield guess_cells(opponent(touch.team), [touch]) | {"sudden_death": 1}


def viewer_deal(state: DuetState) -> dict[str, Any]:
    setup = state.setup
    sides = {f"{team.capitalize()}'s side": setup.side(team) for team in PLAYERS}
    return viewer_grid(setup.words, setup.facts.grid, sides)


def viewer_position(state: DuetState) -> Any:
    """A guess shows on the side that judged it, which is the partner's."""
    place, touches = state.setup.words.index, list(state.progress.touches)
    covered = sorted(map(place, state.progress.covered))
    return [
        {"touched": [place(touch.word) for touch in touches if touch.team != team], "gone": covered}
        for team in PLAYERS
    ]
