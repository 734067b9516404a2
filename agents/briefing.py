"""Turns what a seat sees into the request that its agent is asked."""

from collections.abc import Iterable
from typing import Any, Protocol

from ..engine.errors import OutOfTurn
from ..engine.game import Game
from ..engine.rules import View, game_module
from ..engine.seats import Seat, Team
from . import games
from .asides import EndRequest, Probe
from .requests import PartnerRecord, Request


class Briefing(Protocol):
    """A game's module in `agents.games`. `view` is that game's own."""

    def request(self, view: Any, team: Team, fields: dict[str, Any]) -> Request:
        """`fields` holds what the requests of all games share."""

    def partner_record(self, view: Any, team: Team) -> PartnerRecord: ...

    def ending(self, view: Any, team: Team) -> dict[str, Any]:
        """The game's own fields of an `EndRequest`."""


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
        "language": view.options.language,
        "partner": partner,
        "about": view.about or None,
    }
    return _briefing(view).request(view, team, shared)


def partner_record(view: View, team: Team) -> PartnerRecord:
    """How well this team's clues were read in a game. A host adds these up over rematches."""
    return _briefing(view).partner_record(view, team)


def end_request(game: Game, seat: Seat) -> EndRequest:
    view = game.view(seat)
    assert seat.team and game.outcome
    return EndRequest(
        variant=view.variant,
        options=view.options.switched_on,  # type: ignore[arg-type]
        language=view.options.language,
        payoff=game.rules.payoff(game.outcome, seat.team),
        reason=game.outcome.reason,
        score=game.outcome.score,
        **_briefing(view).ending(view, seat.team),
    )


def probes_of(game: Game) -> Iterable[tuple[Seat, int, Probe]]:
    """Each probe of a finished game, with its seat and the move that it is about."""
    probes = getattr(game_module(games.__name__, game.setup.game), "probes", None)
    return probes(game) if probes else ()
