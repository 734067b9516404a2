"""`cluesmith hint FILE`: the best clues for one board."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from ...agents import ClueAnswer, ClueRequest
from ...agents.answers import Scored
from ...agents.chances import percent
from ...engine import InputError
from ...engine.decoding import decode_text, read_file
from ...engine.lists.workbooks import is_workbook, sheets_of
from ..companion import parse_board
from ..companion.board_text import MAX_BOARD_BYTES
from .drawing import grid, quoted
from .screen import Screen, plain

SIDE_WORDS = {"own": "ours", "opponent": "theirs", "bystander": "bystander", "assassin": "ASSASSIN"}


def read_board(file: str, team: str | None, about: Mapping[str, str] | None = None) -> ClueRequest:
    if file != "-":
        data = read_file(Path(file), limit=MAX_BOARD_BYTES)
    else:
        data = sys.stdin.buffer.read(MAX_BOARD_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_BOARD_BYTES:
        raise InputError(f"The board is too large: the limit is {MAX_BOARD_BYTES:,} bytes.")
    if not is_workbook(data):
        return parse_board(decode_text(data), team, about)
    if len(sheets := sheets_of(data)) > 1:
        raise InputError(f"The workbook has {len(sheets)} sheets. Save the board's as CSV.")
    return parse_board("".join(sheets.values()), team, about)


def show_clues(screen: Screen, clues: Sequence[ClueAnswer]) -> None:
    table = grid("Clue", "Targets", "Main risk")
    for at, answer in enumerate(clues):
        meant = answer.chances or [Scored(word=word) for word in answer.targets]
        risk = answer.risk
        danger = ""
        if risk:
            chance = "unknown" if risk.p is None else percent(risk.p)
            danger = f"{risk.word.upper()} {chance} ({SIDE_WORDS[risk.side]})"
        table.add_row(
            plain(f"{answer.clue} {answer.number}", "" if at else "bold green"),
            plain(scored(meant)),
            plain(danger or "not given", "red" if risk and risk.side == "assassin" else ""),
        )
    unknown = dict.fromkeys(text for answer in clues for text in answer.unknown or ())
    advice = "Check the spelling, or check each clue against those cards yourself."
    if clues and clues[0].targets and unknown.keys() >= {*clues[0].targets}:
        advice = f"So '{clues[0].clue} {clues[0].number}', its best clue, is a shot in the dark."
    else:
        screen.show(table)
    if unknown:
        screen.say(f"The bot could make nothing of {quoted(unknown)}. {advice}", "yellow")


def scored(words: Sequence[Scored]) -> str:
    return ", ".join(s.word.upper() + ("" if s.p is None else f" {percent(s.p)}") for s in words)
