"""The Decrypto benchmark's published games: a JSON array, with a `summarized_history` in each."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from ...agents.requests import Clues, Code, Keywords, PastRound
from ...engine.codes import parse_code
from ...engine.errors import InputError, MalformedAction, explain
from .decrypto_sheets import NO_CODE, Ask, Sheet, sheet_of
from .recorded import RecordedGame


def _digits(code: object) -> tuple[int, ...]:
    try:
        # It passes over a list's brackets, commas and quotes. A data frame writes 1 as 1.0.
        return parse_code(str(code).replace(".0", ""))
    except MalformedAction:
        return NO_CODE


_Guess = Annotated[tuple[int, ...] | None, BeforeValidator(_digits)]


class _Round(BaseModel):
    keywords: Keywords
    turn: int = 0
    code: Annotated[Code, BeforeValidator(_digits)]
    hints: Clues
    guess_bob: _Guess = None
    guess_eve: _Guess = None


class _Game(BaseModel):
    summarized_history: Annotated[list[_Round], Field(max_length=100)]


def is_benchmark_game(row: object) -> bool:
    return isinstance(row, dict) and "summarized_history" in row


def benchmark_sheets(
    path: Path, rows: Iterable[tuple[str, object]], language: str, variant: str | None
) -> list[Sheet]:
    sheets, empty = [], 0
    for number, (_, row) in enumerate(rows, 1):
        try:
            rounds = sorted(_Game.model_validate(row).summarized_history, key=lambda r: r.turn)
            if len({each.keywords for each in rounds}) > 1:
                raise InputError(f"{path}, game {number}: its rounds have different keywords")
            if rounds:
                sheets.append(_sheet(rounds, variant, group=f"game {number}", language=language))
            empty += not rounds
        except ValidationError as error:
            raise InputError(f"{path}, game {number}: {explain(error)}") from None
    if empty:
        logging.getLogger("cluesmith").warning("Left out %d game(s) with no round.", empty)
    return sheets


def _sheet(rounds: list[_Round], variant: str | None, **fields: Any) -> Sheet:
    past = [
        PastRound(
            code=each.code,
            clues=each.hints,
            decoded=each.guess_bob or None,
            intercepted=each.guess_eve or None,
        )
        for each in rounds
    ]
    game = RecordedGame(keywords=rounds[0].keywords, rounds=tuple(past), **fields)
    guesses: dict[Ask, tuple[int, ...] | None] = {}
    for at, each in enumerate(rounds):
        guesses["decoder", at], guesses["interceptor", at] = each.guess_bob, each.guess_eve
    made = {ask: code for ask, code in guesses.items() if code is not None}
    return replace(sheet_of(game, variant or "benchmark"), guesses=made)
