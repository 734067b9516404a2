"""Solo Decrypto and its debrief, with no user interface. The terminal and the web both use it.

A practice game is an ordinary `Game`, so `dump_record` stores it. Reports are frozen dataclasses
of plain values: `dataclasses.asdict` makes them JSON.
"""

from .coach import Coach, Settings, player_seat, player_view, refusal_of, start_practice
from .debrief import Debrief, debrief
from .findings import Finding, advice, describe_leak, describe_safer, turning_points
from .levels import LEVELS, Level
from .rounds import RoundReport, note_sheet, round_reports
from .wording import describe_goal, describe_result, describe_suggestion, shared_result

__all__ = [
    "LEVELS",
    "Coach",
    "Debrief",
    "Finding",
    "Level",
    "RoundReport",
    "Settings",
    "advice",
    "debrief",
    "describe_goal",
    "describe_leak",
    "describe_result",
    "describe_safer",
    "describe_suggestion",
    "note_sheet",
    "player_seat",
    "player_view",
    "refusal_of",
    "round_reports",
    "shared_result",
    "start_practice",
    "turning_points",
]
