"""A tournament: its settings, and a way to play it."""

from dataclasses import dataclass
from pathlib import Path

from .results import Results
from .running.run import run_tournaments
from .settings import Settings


@dataclass(frozen=True)
class Tournament(Settings):
    """Which agents play what. Its length is `games` in all, or `deals` for every pairing."""

    def run(
        self,
        *,
        out: Path | str | None = None,
        workers: int = 1,
        cluster: str | None = None,
        prices: Path | str | None = None,
        max_cost: float | None = None,
    ) -> Results:
        """Plays it. With `out`, the games are kept in that folder, and a stopped run resumes."""
        (results,) = run_tournaments(
            [self], out=out, workers=workers, cluster=cluster, prices=prices, max_cost=max_cost
        ).values()
        return results
