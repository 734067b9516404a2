"""Boards and histories in the competition's notation, and back."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from ....engine.cards import face_of
from ....engine.text import text_key
from ...requests import ClueRequest, GuessRequest, LayoutCard, PastTurn, Revealed, Side

Row = list[Any]

_CARDS = 25  # Their bots count on it.


def colours(team: str) -> dict[Side, str]:
    other = "Blue" if team == "Red" else "Red"
    return {"own": team, "opponent": other, "bystander": "Civilian", "assassin": "Assassin"}


@dataclass(frozen=True)
class Position:
    """A request as their bots see it."""

    team: str
    player: Hashable  # tells apart two players who are both Red
    names: tuple[str, ...]  # every card, covered or not
    words: list[str]
    key: list[str]  # for a codemaster only
    rows: list[Row]
    number: int  # for a guesser only


def position_of(request: ClueRequest | GuessRequest, *, always_red: bool) -> Position:
    second = bool(request.history) and request.history[0].team == "opponent"
    team = "Blue" if second and not always_red else "Red"
    colour, cards = colours(team), _cards(request)
    words = _one_word_each([card.word for card in cards])

    def rows_of(side: Side, clue: str, number: object, guesses: Sequence[Revealed]) -> list[Row]:
        who, named = colour[side], ((words.get(g.word, g.word.upper()), g.was) for g in guesses)
        return [
            [f"{who}_Codemaster", clue, number if isinstance(number, int) else 0],
            *([f"{who}_Guesser", word, f"*{colour[was]}*", True] for word, was in named),
        ]

    rows: list[Row] = []
    for turn in _turns(request):
        if turn.clue is not None:
            rows += rows_of(turn.team, turn.clue, turn.number, turn.guesses)
            if turn.guesses:
                rows[-1][-1] = False
    number = 0
    if isinstance(request, GuessRequest):
        left = request.remaining.own + len(request.found) if request.remaining else 9
        number = left if request.number == "unlimited" else request.number
        found = [Revealed(word=word, was="own") for word in request.found]
        rows += rows_of("own", request.clue, request.number, found)
    key = [colour[card.was or "bystander"] for card in cards]
    return Position(
        team,
        (second, request.key),
        tuple(card.word for card in cards),
        [f"*{was}*" if c.covered else words[c.word] for c, was in zip(cards, key, strict=True)],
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


def _turns(request: ClueRequest | GuessRequest) -> Sequence[PastTurn]:
    """Their framework has no sudden death, so each guess of it is a turn on the repeated clue."""
    if not (isinstance(request, GuessRequest) and request.sudden_death):
        return request.history
    return [
        PastTurn(clue=request.clue, number=request.number, guesses=(turn.covered,))
        if isinstance(turn.covered, Revealed)
        else turn
        for turn in request.history
    ]


def _one_word_each(cards: Sequence[str]) -> dict[str, str]:
    """Their bots look each card up as a word, so a picture goes by a thing that it alone shows."""
    things = {card: face.things if (face := face_of(card)) else (card,) for card in cards}
    shown = Counter(text_key(thing) for each in things.values() for thing in each)
    return {
        card: next((t for t in each if shown[text_key(t)] == 1), " ".join(each)).upper()
        for card, each in things.items()
    }


def _cards(request: ClueRequest | GuessRequest) -> list[LayoutCard]:
    """In table order where the request gives it. A small board is padded with covered cards."""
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
    padding = [LayoutCard(word="-", covered=True)] * (_CARDS - len(cards))
    return [cards[key] for key in order] + padding
