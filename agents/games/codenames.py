"""The requests of Codenames."""

from collections.abc import Iterable
from typing import Any

from ...engine.games.codenames.state import Card, CodenamesView, Covering, Turn
from ...engine.games.codenames.variants import VARIANTS
from ...engine.seats import Team, opponent
from ..requests import ClueRequest, CoverRequest, GuessRequest, PartnerRecord, Request


def request(view: CodenamesView, team: Team, fields: dict[str, Any]) -> Request:
    sides = _sides(team)
    fields |= {
        "history": _history(view.history[:-1] if view.phase == "guess" else view.history, team),
        "remaining": {sides[t]: count for t, count in view.remaining.items()},
        "layout": [_shown(card, team) for card in view.cards],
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
        return CoverRequest(
            side="opponent" if VARIANTS[view.variant].covers_each_turn else "own", **fields
        )
    return ClueRequest(**fields)


def partner_record(view: CodenamesView, team: Team) -> PartnerRecord:
    turns = (turn for turn in view.history if isinstance(turn, Turn) and turn.team == team)
    return PartnerRecord.of(card.identity == team for turn in turns for card in turn.guesses)


def ending(view: CodenamesView, team: Team) -> dict[str, Any]:
    return {"history": _history(view.history, team), "key": [_shown(c, team) for c in view.cards]}


def _sides(team: Team) -> dict[str | None, str]:
    sides: dict[str | None, str] = {team: "own", opponent(team): "opponent"}
    return sides | {"bystander": "bystander", "assassin": "assassin"}


def _shown(card: Card, team: Team) -> dict[str, Any]:
    return {"word": card.word, "was": _sides(team).get(card.identity), "covered": card.covered}


def _history(entries: Iterable[Turn | Covering], team: Team) -> list[dict[str, Any]]:
    def past(entry: Turn | Covering) -> dict[str, Any]:
        if isinstance(entry, Covering):
            return {"team": _sides(team)[entry.team], "covered": _shown(entry.card, team)}
        return {
            "team": _sides(team)[entry.team],
            "clue": entry.clue,
            "number": entry.number,
            "guesses": [_shown(card, team) for card in entry.guesses],
            "illegal": True if entry.illegal else None,
        }

    return [past(e) for e in entries if isinstance(e, Covering) or e.clue is not None]
