"""Measures the levels, with a bot in the player's seat.

Run: python -m cluesmith.app.practice.measure [--games N] [--player SPEC] [--reverse]
"""

from collections.abc import Iterator
from dataclasses import dataclass

import typer

from ...agents import advance
from ...eval.stats.intervals import Estimate, rate
from .coach import Coach, player_seat, player_view, start_practice
from .levels import LEVELS


@dataclass(frozen=True)
class LevelFigures:
    level: str
    intercepted: Estimate  # of the codes that could be
    won: Estimate  # by the player's seat


def measure_levels(
    games: int, player: str, *, reverse: bool = False, seed: int = 0
) -> Iterator[LevelFigures]:
    """Every level plays the same three-player deals."""
    coach = Coach()
    for level in LEVELS:
        caught, chances, wins = [], [], []
        for number in range(games):
            game = start_practice(level, reverse=reverse, seed=f"levels {seed} {number}")
            seat = player_seat(game)
            seated = coach.bots(game) | {seat: coach.agent(player)}
            view = player_view(advance(game, seated, seed=f"{seed} {number}"))
            caught.append(sum(sent.caught for sent in view.history))
            chances.append(sum(sent.interceptable for sent in view.history))
            wins.append(view.outcome is not None and view.outcome.winner == seat.team)
        yield LevelFigures(level, rate(range(games), caught, chances), rate(range(games), wins))


def main(games: int = 200, player: str = "cosine", reverse: bool = False, seed: int = 0) -> None:
    """Print each level's interception rate, with the agent PLAYER in the player's seat."""
    print("| Level | Codes intercepted | The player's seat wins |\n|---|---|---|")
    for row in measure_levels(games, player, reverse=reverse, seed=seed):
        cells = (f"{e.value:.0%} ({e.low:.0%} to {e.high:.0%})" for e in (row.intercepted, row.won))
        print(f"| {row.level} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
