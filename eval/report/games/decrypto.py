"""Decrypto in a report."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ....engine.actions import Code
from ....engine.game import Game
from ....engine.games.decrypto.state import DecryptoState
from ....engine.seats import Team
from ...stats.games.decrypto import counts

PLAY_MEASURES = ("interception", "intercepted", "miscommunication")
LISTS_ENDINGS = True


def game_cells(state: DecryptoState) -> dict[str, Any]:
    return {"length": state.round}


def side_cells(state: DecryptoState, team: Team) -> dict[str, Any]:
    counted = counts(state, team)
    return {"clues": counted["clues"], "illegal": counted["illegal"], **asdict(state.tokens(team))}


def turn_rows(game: Game, state: DecryptoState) -> Iterator[dict[str, Any]]:
    for sent in state.history:
        yield {
            "turn": sent.round,
            "team": sent.team,
            "illegal": sent.illegal,
            **{f"clue_{at}": clue for at, clue in enumerate(sent.clues, 1)},
            "code": _digits(sent.code),
            "decoded": _digits(sent.decoded),
            "intercepted": _digits(sent.intercepted),
            "miscommunicated": int(sent.miscommunicated),
            "caught": int(sent.caught) if sent.interceptable else None,
        }


def viewer_deal(state: DecryptoState) -> dict[str, Any]:
    return {
        "keywords": dict(zip(state.setup.senders, state.setup.keywords, strict=True)),
        "sent": [(sent.team, sent.code, sent.clues) for sent in state.history],
    }


def viewer_position(state: DecryptoState) -> Any:
    return len(state.history)


def _digits(code: Code | None) -> str:
    return "".join(map(str, code or ()))  # A spreadsheet would take 3-1-4 for a date.
