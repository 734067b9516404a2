"""A finished game boiled down to a few small numbers for each side."""

from collections import Counter
from dataclasses import dataclass

from ...engine.game import Game
from ...engine.seats import Team
from ...engine.variants import Variant
from ..pairings import seating_order
from ..tags import Tag
from .games import measures_of
from .rows import ENDINGS

ILLEGAL_CLUE = "illegal clue"
FORFEIT = "forfeit"

Incident = tuple[str, str, str]  # agent, role, and a kind of failed try, ILLEGAL_CLUE or FORFEIT


@dataclass(frozen=True, slots=True)
class Summary:
    tag: Tag
    variant: Variant
    sides: dict[Team, dict[str, int]]  # Partners are one side, under the first of them.
    incidents: Counter[Incident]
    details: dict[Incident, str]  # the first of each
    usage: Counter[tuple[str, str]]  # by agent and unit


def summarise(game: Game, tag: Tag) -> Summary:
    incidents: Counter[Incident] = Counter()
    details: dict[Incident, str] = {}
    usage: Counter[tuple[str, str]] = Counter()
    for move in game.moves:
        if (agent := tag.seats.get(str(move.seat))) is None:
            continue
        happened: list[tuple[str, str]] = [(fault.kind, fault.detail) for fault in move.faults]
        if move.action.kind == "forfeit":
            happened.append((FORFEIT, happened[-1][1] if happened else ""))
        if move.call and move.call.refusals and not getattr(move.action, "insist", True):
            happened.append((ILLEGAL_CLUE, move.call.refusals[0].reason))
        for kind, detail in happened:
            incidents[agent, move.seat.role, kind] += 1
            details.setdefault((agent, move.seat.role, kind), detail)
        if move.note and isinstance(spent := move.note.get("usage"), dict):
            usage.update({(agent, unit): n for unit, n in spent.items() if isinstance(n, int)})
    teams = seating_order(game.setup)[: 1 if game.variant.cooperative else None]
    sides = {team: _counts(game, team, position) for position, team in enumerate(teams)}
    return Summary(tag, game.variant, sides, incidents, details, usage)


def _counts(game: Game, team: Team, position: int) -> dict[str, int]:
    outcome = game.outcome
    assert outcome
    return {
        "position": position,  # 0 for the team that starts, or White
        "points": round(2 * game.rules.payoff(outcome, team)),  # 2 for a win, 1 for a draw
        "ending": ENDINGS.index(outcome.reason),
        "score": outcome.score or 0,
        **measures_of(game.variant).counts(game.state, team),
    }
