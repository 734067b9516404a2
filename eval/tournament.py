"""A tournament's settings."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.options import Options
from .lineups import Entries

if TYPE_CHECKING:
    from .stats.results import Results


@dataclass(frozen=True)
class Tournament:
    """Which agents play what. Its length is `games` in all, or `deals` for every pairing."""

    game: str | None = None  # may be left to `variant` or `preset`
    agents: Entries = "default"
    _: KW_ONLY
    variant: str | None = None
    format: str | None = None  # round-robin, gauntlet or cross-play
    preset: str | None = None  # competition or decrypto-benchmark
    games: int | None = None
    deals: int | None = None
    seed: int = 0
    words: Sequence[str] | Path | None = None
    options: Options | None = None  # house options; the policy is always `penalise`
    lexicon: Path | str | None = None
    block: Collection[str] | Path = ()
    name: str | None = None

    def run(
        self, *, out: Path | str | None = None, workers: int = 1, cluster: str | None = None
    ) -> "Results":
        """Plays it. With `out`, the games are kept in that folder, and a stopped run resumes."""
        from .running.run import run_tournaments

        (results,) = run_tournaments([self], out=out, workers=workers, cluster=cluster).values()
        return results
