"""Turns what a seat sees into the request that its agent is asked."""

from typing import Any, Protocol

from ..engine.errors import OutOfTurn
from ..engine.rules import View, game_module
from ..engine.seats import Team
from . import games
from .requests import PartnerRecord, Request


class Briefing(Protocol):
    """A game's module in `agents.games`. `view` is that game's own."""

    def request(self, view: Any, team: Team, fields: dict[str, Any]) -> Request:
        """`fields` holds what the requests of all games share."""

    def partner_record(self, view: Any, team: Team) -> PartnerRecord: ...


def _briefing(view: View) -> Briefing:
    briefing: Briefing = game_module(games.__name__, view.game)
    return briefing


def request_for(
    view: View, seed: int | None = None, partner: PartnerRecord | None = None
) -> Request:
    """The request for a seat that the game waits for."""
    team = view.seat.team
    if team is None or view.seat not in view.waiting or view.phase == "appeal":
        raise OutOfTurn(f"there is nothing to ask the {view.seat} now")
    shared = {
        "variant": view.variant,
        "seed": seed,
        "options": view.options.switched_on,
        "partner": partner,
        "about": view.about or None,
    }
    return _briefing(view).request(view, team, shared)


def partner_record(view: View, team: Team) -> PartnerRecord:
    """How well this team's clues were read in a game. A host adds these up over rematches."""
    return _briefing(view).partner_record(view, team)
