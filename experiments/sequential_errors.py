"""How often the sequential test gives a wrong verdict, and how many deals a right one takes."""

import numpy as np

from cluesmith.eval.stats.sequential import ERROR_RATE, SequentialTest

RUNS, DEALS = 10_000, 2_000


def two_games(win: float) -> tuple[list[float], list[float]]:
    """A deal's difference when its two games are independent."""
    return [-1, 0, 1], [(1 - win) ** 2, 2 * win * (1 - win), win**2]


CASES = {
    "Level, independent games": two_games(0.5),
    "Level, one agent wins both games of each deal": ([-1, 1], [0.5, 0.5]),
    "Level, small gains and rare disasters": ([-0.95, 0.05], [0.05, 0.95]),
    **{f"The first wins {win:.0%}": two_games(win) for win in (0.55, 0.6, 0.7, 0.9)},
}

if __name__ == "__main__":
    rng = np.random.default_rng(0)
    for name, (values, chances) in CASES.items():
        test = SequentialTest(RUNS, ERROR_RATE * RUNS)  # Each pair stands for a run of its own.
        for _ in range(DEALS):
            test.add(rng.choice(values, RUNS, p=chances))
        first, second = (np.mean(test.leads == lead) for lead in (1, -1))
        print(f"{name}: first {first:.2%}, second {second:.2%}, median {np.median(test.deals):g}")
