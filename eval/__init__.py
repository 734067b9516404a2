"""Tournaments, their reports and the text environment. Only the names here are public."""

from .experiment import read_experiment
from .lineups import Lineup
from .record_files import read_games
from .report.writing import write_report
from .results import Results, read_results
from .running.run import RunStopped, run_tournaments
from .stats.intervals import Estimate
from .text_env import TextEnv, TextStep
from .tournament import Tournament

__all__ = [
    "Estimate",
    "Lineup",
    "Results",
    "RunStopped",
    "TextEnv",
    "TextStep",
    "Tournament",
    "read_experiment",
    "read_games",
    "read_results",
    "run_tournaments",
    "write_report",
]
