"""Duet uses the asks of Codenames, so an agent that knows only that game can play."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...engine.games.duet.progress import Touch, Turn
from ...engine.games.duet.state import DuetView
from ...engine.seats import Team, opponent
from ...engine.text import text_key
from ..requests import ClueRequest, GuessRequest, PartnerRecord, Request

_SIDES = {"agent": "own", "bystander": "bystander", "assassin": "assassin", None: None}


def request(view: DuetView, team: Team, fields: dict[str, Any]) -> Request:
    giving, partner = view.seat.role == "spymaster", opponent(team)
    giver = team if giving else partner
    earlier = view.history[:-1] if view.phase == "guess" else view.history
    whose = {team: "own", partner: "partner"}
    fields |= {
        "history": _direction(earlier, view.last_guesses, giver),
        "other_history": _direction(earlier, view.last_guesses, opponent(giver)),
        "key": [{"word": card.word, "was": _SIDES[card.identity]} for card in view.cards],
        "tokens": view.tokens,
        "mistakes": view.mistakes_left,
        "passed": [whose[player] for player in view.passed],
        "finished": [whose[player] for player in view.finished],
    }
    return _clue_request(view, fields) if giving else _guess_request(view, team, fields)


def partner_record(view: DuetView, team: Team) -> PartnerRecord:
    guesses = (touch for turn in view.history if turn.team == team for touch in turn.guesses)
    return PartnerRecord.of(touch.identity == "agent" for touch in guesses)


def ending(view: DuetView, team: Team) -> dict[str, Any]:
    def side(player: Team) -> list[dict[str, Any]]:
        pairs = zip(view.cards, view.key[player], strict=True)
        return [{"word": card.word, "was": _SIDES[identity]} for card, identity in pairs]

    return {
        "history": _direction(view.history, view.last_guesses, team),
        "other_history": _direction(view.history, view.last_guesses, opponent(team)),
        "key": side(team),
        "other_key": side(opponent(team)),
    }


def _clue_request(view: DuetView, fields: dict[str, Any]) -> ClueRequest:
    layout = [{"word": c.word, "was": _SIDES[c.identity], "covered": c.covered} for c in view.cards]
    for side in ("own", "bystander", "assassin"):
        fields[side] = [c["word"] for c in layout if c["was"] == side and not c["covered"]]
    fields |= {"layout": layout, "remaining": {"own": len(fields["own"]), "opponent": 0}}
    return ClueRequest(**fields)


def _guess_request(view: DuetView, team: Team, fields: dict[str, Any]) -> GuessRequest:
    """It has no `remaining`: how many of the partner's agents are left is a secret."""
    board = [c.word for c in view.cards if not c.covered and team not in c.closed_to]
    fields["board"] = board
    fields["layout"] = [
        {
            "word": card.word,
            "covered": card.word not in board,
            "was": "bystander"
            if team in card.closed_to
            else "own"
            if card.found_by == team
            else None,
        }
        for card in view.cards
    ]
    if not view.sudden_death:
        turn = view.history[-1]
        fields["found"] = [touch.word for touch in turn.guesses]
        return GuessRequest(clue=_readable(turn.clue), number=turn.number, **fields)
    # An agent that knows nothing of sudden death is asked for one more word on an earlier clue.
    clues = [turn for turn in view.history if turn.team != team and turn.clue]
    unmet = [t for t in clues if len(t.guesses) - t.ended_on_bystander < t.number]
    clue = next((turn.clue for turn in reversed(unmet or clues)), None)
    return GuessRequest(clue=_readable(clue), number=1, sudden_death=True, **fields)


def _readable(clue: str | None) -> str:
    """A request needs a clue, but a penalised one may be blank, and sudden death may have none."""
    return clue if clue and text_key(clue) else "?"


def _direction(
    turns: Sequence[Turn], last_guesses: Iterable[Touch], giver: Team
) -> list[dict[str, Any]]:
    """One player's clues, and all the guesses that were judged on that player's side."""

    def revealed(touch: Touch) -> dict[str, Any]:
        return {"word": touch.word, "was": _SIDES[touch.identity]}

    clued = [
        {
            "clue": turn.clue,
            "number": turn.number,
            "guesses": [*map(revealed, turn.guesses)],
            "illegal": True if turn.illegal else None,
        }
        for turn in turns
        if turn.team == giver and turn.clue is not None
    ]
    return clued + [{"covered": revealed(touch)} for touch in last_guesses if touch.team != giver]
