"""Measures the levels, with a bot in the player's seat.

Run: python -m cluesmith.app.practice.measure [--games N] [--seed N]
"""

from collections.abc import Iterator

import typer

from ...agents import advance
from ...eval.stats.intervals import Estimate, rate
from .coach import Coach, player_seat, player_view, start_practice
from .levels import LEVELS


def measure_levels(
    games: int, player: str, *, reverse: bool = False, seed: int = 0
) -> Iterator[Estimate]:
    """Each level's share of codes intercepted, on the same three-player deals."""
    coach = Coach()
    for level in LEVELS:
        caught, chances = [], []
        for number in range(games):
            game = start_practice(level, reverse=reverse, seed=f"levels {seed} {number}")
            seated = coach.bots(game) | {player_seat(game): coach.agent(player)}
            view = player_view(advance(game, seated, seed=f"{seed} {number}"))
            caught.append(sum(sent.caught for sent in view.history))
            chances.append(sum(sent.interceptable for sent in view.history))
        yield rate(range(games), caught, chances)


def main(games: int = 200, seed: int = 0) -> None:
    """Print the share of codes intercepted at each level, as a Markdown table."""
    print(f"| In your seat | {' | '.join(LEVELS)} |\n|---|---|---|---|")
    for name, player, reverse in (
        ("`cosine` encrypts, with plain clues", "cosine", False),
        ("`default` encrypts, with guarded clues", "default", False),
        ("`cosine` intercepts, in reverse", "cosine", True),
    ):
        rates = measure_levels(games, player, reverse=reverse, seed=seed)
        cells = (f"{e.value:.0%} ({e.low:.0%} to {e.high:.0%})" for e in rates)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
