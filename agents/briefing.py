"""Turns what a seat sees into the request that its agent is asked."""

from dataclasses import asdict
from typing import Any

from ..engine.codenames import Card, CodenamesView, Covering, Turn
from ..engine.decrypto import DecryptoView
from ..engine.errors import OutOfTurn
from ..engine.game import View
from ..engine.seats import Team, opponent
from .requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
    Request,
)


def request_for(view: View, seed: int | None = None) -> Request:
    """The request for a seat that the game waits for."""
    team = view.seat.team
    if team is None or view.seat not in view.waiting or view.phase == "appeal":
        raise OutOfTurn(f"there is nothing to ask the {view.seat} now")
    shared = {
        "variant": view.variant,
        "seed": seed,
        "options": [name for name, on in asdict(view.options).items() if on is True],
    }
    if isinstance(view, CodenamesView):
        return _codenames_request(view, team, shared)
    return _decrypto_request(view, team, shared)


def _codenames_request(view: CodenamesView, team: Team, fields: dict[str, Any]) -> Request:
    sides: dict[str | None, str] = {team: "own", opponent(team): "opponent"}
    sides |= {"bystander": "bystander", "assassin": "assassin"}

    def shown(card: Card) -> dict[str, Any]:
        return {"word": card.word, "was": sides.get(card.identity), "covered": card.covered}

    def past(entry: Turn | Covering) -> dict[str, Any]:
        if isinstance(entry, Covering):
            return {"team": sides[entry.team], "covered": shown(entry.card)}
        return {
            "team": sides[entry.team],
            "clue": entry.clue,
            "number": entry.number,
            "guesses": [shown(card) for card in entry.guesses],
            "illegal": True if entry.illegal else None,
        }

    history = view.history[:-1] if view.phase == "guess" else view.history
    fields |= {
        "history": [past(e) for e in history if isinstance(e, Covering) or e.clue is not None],
        "remaining": {sides[t]: count for t, count in view.remaining.items()},
        "layout": [shown(card) for card in view.cards],
    }
    uncovered = [card for card in view.cards if not card.covered]
    if view.phase == "guess" and isinstance(turn := view.history[-1], Turn):
        fields |= {
            "board": [card.word for card in uncovered],
            "clue": turn.clue,
            "number": turn.number,
            "found": [card.word for card in turn.guesses],
        }
        return GuessRequest(**fields)
    for identity, side in sides.items():
        fields[side] = [card.word for card in uncovered if card.identity == identity]
    if view.phase == "cover":
        return CoverRequest(side="opponent" if view.variant == "co-op" else "own", **fields)
    return ClueRequest(**fields)


def _decrypto_request(view: DecryptoView, team: Team, fields: dict[str, Any]) -> Request:
    sender = opponent(team) if view.seat.role == "interceptor" else team
    fields |= {
        "round": view.round,
        "history": [
            {"code": s.code, "clues": s.clues, "decoded": s.decoded, "intercepted": s.intercepted}
            for s in view.history
            if s.team == sender
        ],
        "tokens": {
            "own": asdict(view.tokens[team]),
            "opponent": asdict(view.tokens[opponent(team)]),
        },
        "used": view.used,
    }
    if view.phase == "tiebreak":
        return KeywordsRequest(**fields)
    if view.current is None:
        assert view.code
        return EncryptRequest(keywords=view.keywords[team], code=view.code, **fields)
    if view.seat.role == "decoder":
        return DecodeRequest(keywords=view.keywords[team], clues=view.current.clues, **fields)
    return InterceptRequest(clues=view.current.clues, **fields)
