"""The requests of Codenames."""

from typing import Any

from ...engine.games.codenames.state import Card, CodenamesView, Covering, Turn
from ...engine.games.codenames.variants import VARIANTS
from ...engine.seats import Team, opponent
from ..requests import ClueRequest, CoverRequest, GuessRequest, PartnerRecord, Request


def request(view: CodenamesView, team: Team, fields: dict[str, Any]) -> Request:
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
        return CoverRequest(
            side="opponent" if VARIANTS[view.variant].covers_each_turn else "own", **fields
        )
    return ClueRequest(**fields)


def partner_record(view: CodenamesView, team: Team) -> PartnerRecord:
    turns = (turn for turn in view.history if isinstance(turn, Turn) and turn.team == team)
    return PartnerRecord.of(card.identity == team for turn in turns for card in turn.guesses)
