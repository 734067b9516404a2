"""Writes a move as the line that the prompts ask a model for."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ....engine.codes import format_code
from ...requests import Request
from .reading import Unreadable, read_reply


def reply_for(request: Request, move: dict[str, Any]) -> str | None:
    """None for a move that no reply would be read as, such as a blank clue."""
    for form in _forms(move):
        with suppress(Unreadable):
            if read_reply(request, reply := f"FINAL: {form}") == move:
                return reply
    return None


def _forms(move: dict[str, Any]) -> Iterator[str]:
    match move:
        case {"passes": True}:
            yield "PASS"
        case {"clue": clue, "number": number}:
            yield f"{clue} {number}"
        case {"guesses": words}:
            yield ", ".join(words) + " (unsure)" * move.get("unsure", False)
        case {"word": word}:
            yield word
        case {"clues": texts} | {"keywords": texts}:
            yield " | ".join(texts)
        case {"code": code}:
            yield format_code(code)
    yield json.dumps(move, ensure_ascii=False)
