"""Tournaments, their statistics and their reports. Only the names exported here are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .experiment import read_experiment as read_experiment
    from .lineups import Lineup as Lineup
    from .record_files import read_games as read_games
    from .report.writing import write_report as write_report
    from .running.run import run_tournaments as run_tournaments
    from .stats.intervals import Estimate as Estimate
    from .stats.reading import read_results as read_results
    from .stats.results import Results as Results
    from .tournament import Tournament as Tournament

# Loaded on first use: a game at the terminal borrows `narrate` and `files`, and must not wait for
# the statistics and the reports.
_HOMES = {
    "Estimate": ".stats.intervals",
    "Lineup": ".lineups",
    "Results": ".stats.results",
    "Tournament": ".tournament",
    "read_experiment": ".experiment",
    "read_games": ".record_files",
    "read_results": ".stats.reading",
    "run_tournaments": ".running.run",
    "write_report": ".report.writing",
}
__all__ = list(_HOMES)

if not TYPE_CHECKING:  # or type checkers would accept any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
