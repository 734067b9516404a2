"""A finished game boiled down to a few small numbers for each side."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, get_args

from ...engine.game import Game
from ...engine.games.codenames.state import CodenamesState
from ...engine.games.decrypto.state import DecryptoState
from ...engine.seats import Ending, Team
from ..tags import Tag

ENDINGS: tuple[Ending, ...] = get_args(Ending)
ILLEGAL_CLUE = "illegal clue"
FORFEIT = "forfeit"

Incident = tuple[str, str, str]  # agent, role, and a kind of failed try, ILLEGAL_CLUE or FORFEIT


class Counts(NamedTuple):
    """One side's game. A transmission counts as one clue."""

    position: int  # 0 for the team that starts, or White
    red: int
    points: int  # 2 for a win, 1 for a draw or a shared win
    ending: int  # its place in ENDINGS
    score: int
    length: int  # the game's turns or rounds
    clues: int
    illegal: int
    found: int = 0  # own words guessed
    assassin: int = 0
    revealed: int = 0  # legal transmissions that were played out
    miscommunicated: int = 0  # of those
    exposed_rounds: int = 0  # a bit for each round in which its code could be intercepted
    caught_rounds: int = 0
    chances: int = 0  # to intercept
    catches: int = 0


@dataclass(frozen=True, slots=True)
class Summary:
    tag: Tag
    game: str
    variant: str
    sides: dict[Team, Counts]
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
    sides = {team: _counts(game, team) for team in game.setup.teams}
    return Summary(tag, game.setup.game, game.setup.variant, sides, incidents, details, usage)


def _counts(game: Game, team: Team) -> Counts:
    outcome, state = game.outcome, game.state
    assert outcome
    play = _codenames(state, team) if isinstance(state, CodenamesState) else _decrypto(state, team)
    return Counts(
        position=game.setup.teams.index(team),
        red=team == "red",
        points=1 if outcome.winner is None else 2 * (outcome.winner == team),
        ending=ENDINGS.index(outcome.reason),
        score=outcome.score or 0,
        **play,
    )


def _codenames(state: CodenamesState, team: Team) -> dict[str, int]:
    turns = [turn for turn in state.turns if turn.team == team and turn.clue is not None]
    touched: list[str | None] = [card.identity for turn in turns for card in turn.guesses]
    return {
        "length": len(state.turns),
        "clues": len(turns),
        "illegal": sum(turn.illegal is not None for turn in turns),
        "found": touched.count(team),
        "assassin": touched.count("assassin"),
    }


def _decrypto(state: DecryptoState, team: Team) -> dict[str, int]:
    written = [sent for sent in (*state.history, *state.pending) if sent.team == team]
    own = [sent for sent in state.history if sent.team == team]
    theirs = [sent for sent in state.history if sent.team != team]
    return {
        "length": state.round,
        "clues": len(written),
        "illegal": sum(sent.illegal is not None for sent in written),
        "revealed": sum(sent.illegal is None for sent in own),
        "miscommunicated": sum(sent.miscommunicated for sent in own if sent.illegal is None),
        "exposed_rounds": sum(sent.interceptable << (sent.round - 1) for sent in own),
        "caught_rounds": sum(sent.caught << (sent.round - 1) for sent in own),
        "chances": sum(sent.interceptable for sent in theirs),
        "catches": sum(sent.caught for sent in theirs),
    }
