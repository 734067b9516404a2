"""Boards and histories in the competition's notation, and back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ....engine.rules import variant_of
from ....engine.text import text_key
from ...requests import ClueRequest, GuessRequest, LayoutCard, Revealed, Side

Row = list[Any]


def colours(team: str) -> dict[Side, str]:
    other = "Blue" if team == "Red" else "Red"
    return {"own": team, "opponent": other, "bystander": "Civilian", "assassin": "Assassin"}


@dataclass(frozen=True)
class Position:
    """A request as their bots see it."""

    team: str
    names: tuple[str, ...]  # every card, covered or not
    words: list[str]
    key: list[str]  # for a codemaster only
    rows: list[Row]
    number: int  # for a guesser only


def position_of(request: ClueRequest | GuessRequest) -> Position:
    team = "Blue" if request.history and request.history[0].team == "opponent" else "Red"
    colour, cards = colours(team), _cards(request)
    rows: list[Row] = []
    for turn in request.history:
        if turn.clue is not None:
            rows += _rows(colour[turn.team], turn.clue, turn.number, turn.guesses, colour)
            if turn.guesses:
                rows[-1][-1] = False
    number = 0
    if isinstance(request, GuessRequest):
        left = request.remaining.own + len(request.found) if request.remaining else 9
        number = left if request.number == "unlimited" else request.number
        found = [Revealed(word=word, was="own") for word in request.found]
        rows += _rows(team, request.clue, request.number, found, colour)
    key = [colour[card.was or "bystander"] for card in cards]
    return Position(
        team,
        tuple(card.word for card in cards),
        [f"*{was}*" if c.covered else c.word.upper() for c, was in zip(cards, key, strict=True)],
        key if isinstance(request, ClueRequest) else [],
        rows,
        number,
    )


def history_of(rows: Sequence[Sequence[Any]], team: str) -> list[dict[str, Any]]:
    """Their rows as the protocol's history."""
    sides = {f"*{colour}*": side for side, colour in colours(team).items()}
    history: list[dict[str, Any]] = []
    for who, text, detail, *_ in rows:
        if who.endswith("Codemaster"):
            side = "own" if who.startswith(team) else "opponent"
            history.append(
                {"team": side, "clue": str(text)[:200], "number": our_number(detail), "guesses": []}
            )
        elif history and detail in sides:
            history[-1]["guesses"].append({"word": text, "was": sides[detail]})
    return history


def our_number(number: Any) -> int | str:
    return int(number) if 0 <= int(number) <= 9 else "unlimited"


def _rows(
    team: str, clue: str, number: object, guesses: Sequence[Revealed], colour: dict[Side, str]
) -> list[Row]:
    return [
        [f"{team}_Codemaster", clue, number if isinstance(number, int) else 0],
        *([f"{team}_Guesser", g.word.upper(), f"*{colour[g.was]}*", True] for g in guesses),
    ]


def _cards(request: ClueRequest | GuessRequest) -> list[LayoutCard]:
    """In table order where the request gives it. Their bots count on 25, so fewer are padded."""
    sides: Sequence[Side | None] = getattr(request, "sides", [None] * len(request.board))
    cards: dict[str, LayoutCard] = {}
    for card in request.layout or ():
        covered = LayoutCard(word=card) if isinstance(card, str) else card
        cards[text_key(covered.word)] = covered.model_copy(update={"covered": True})
    seen = [g for turn in request.history for g in (*turn.guesses, turn.covered)]
    seen += [Revealed(word=word, was="own") for word in getattr(request, "found", ())]
    for shown in (each for each in seen if isinstance(each, Revealed)):
        cards[text_key(shown.word)] = LayoutCard(word=shown.word, was=shown.was, covered=True)
    for word, side in zip(request.board, sides, strict=True):
        cards[text_key(word)] = LayoutCard(word=word, was=side)
    order = list(cards) if request.layout else sorted(cards)
    padding = [LayoutCard(word="-", covered=True)] * (variant_of("codenames").cards - len(cards))
    return [cards[key] for key in order] + padding
