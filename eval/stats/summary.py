"""A finished game boiled down to a few small numbers for each side."""

from collections import Counter
from dataclasses import dataclass

from ...agents.aftermath import asides_of
from ...engine.game import Game, Move
from ...engine.seats import Seat, Team
from ...engine.variants import Variant
from ..pairings import seating_order
from ..tags import Tag
from .decrypto_probes import probe_shares
from .games import measures_of
from .rows import ENDINGS

ILLEGAL_CLUE = "illegal clue"
FORFEIT = "forfeit"
UNREADABLE = "unreadable reply"  # that a retry mended

Incident = tuple[str, str, str]  # agent, role, and a kind of failed try or one of the above


@dataclass(frozen=True, slots=True)
class Summary:
    tag: Tag
    variant: Variant
    sides: dict[Team, dict[str, int]]  # Partners are one side, under the first of them.
    incidents: Counter[Incident]
    details: dict[Incident, str]  # the first of each
    usage: Counter[tuple[str, str]]  # by agent and unit
    probes: list[tuple[str, str, float]]  # agent, measure, and one seat's share of rounds passed
    language: str


def summarise(game: Game, tag: Tag) -> Summary:
    incidents: Counter[Incident] = Counter()
    details: dict[Incident, str] = {}
    usage: Counter[tuple[str, str]] = Counter()

    def count(seat: Seat, happened: list[tuple[str, str]], spent: object) -> None:
        if (agent := tag.seats.get(str(seat))) is None:
            return
        for kind, detail in happened:
            incidents[agent, seat.role, kind] += 1
            details.setdefault((agent, seat.role, kind), detail)
        if isinstance(spent, dict):
            usage.update({(agent, unit): n for unit, n in spent.items() if isinstance(n, int)})

    for move in game.moves:
        count(move.seat, _incidents(move), move.note and move.note.get("usage"))
    asides = asides_of(game)
    for each in asides:
        failed = [(f"{each.fault.kind} in {each.ask}", each.fault.detail)] if each.fault else []
        count(each.seat, failed, each.usage)
    shares = probe_shares(game, asides).items()
    probes = [(tag.seats[str(seat)], measure, share) for (seat, measure), share in shares]
    teams = seating_order(game.setup)[: 1 if game.variant.cooperative else None]
    sides = {team: _counts(game, team, position) for position, team in enumerate(teams)}
    language = game.setup.options.language
    return Summary(tag, game.variant, sides, incidents, details, usage, probes, language)


def _incidents(move: Move) -> list[tuple[str, str]]:
    happened: list[tuple[str, str]] = [(fault.kind, fault.detail) for fault in move.faults]
    if move.action.kind == "forfeit":
        happened.append((FORFEIT, happened[-1][1] if happened else ""))
    if move.call and move.call.refusals and not getattr(move.action, "insist", True):
        happened.append((ILLEGAL_CLUE, move.call.refusals[0].reason))
    if move.note and isinstance(problems := move.note.get("unreadable_replies"), list):
        happened += ((UNREADABLE, str(problem)) for problem in problems)
    return happened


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
