"""Duet's board, as one player sees it, and with both sides at the end."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Group
from rich.text import Text

from .....engine import DuetView
from .....engine.games.duet.state import Card
from .....engine.games.duet.variants import VARIANTS, Identity
from ...drawing import card_cell, card_grid
from ...screen import plain

_MARKS = {"agent": "A", "bystander": "-", "assassin": "X", None: ""}
_STYLES = {"agent": "bold green", "bystander": "yellow", "assassin": "bold reverse", None: "bold"}
_LEGEND = "A agent, - bystander, X assassin, [covered]"


def board(view: DuetView) -> Group:
    """With the timer, and the clues so far."""
    cells = []
    for card in view.cards:
        cell = card_cell(card.word, _MARKS[card.identity], card.covered, _style(card))
        if note := _note(card, view):
            cell.append("\n").append(note, "dim")
        cells.append(cell)
    has_side = any(card.identity for card in view.cards)
    return Group(
        card_grid(cells, VARIANTS[view.variant].grid.columns),
        plain(f"Your side: {_LEGEND}" if has_side else "Covered cards are in [brackets].", "dim"),
        *(plain(line, "dim") for line in _clues(view)),
        plain(" ".join(_standing(view))),
    )


def both_sides(view: DuetView, sides: Mapping[str, Sequence[Identity]]) -> Group:
    """`sides` has each under its owner's name, such as "North's"."""
    cells: list[Text] = []
    for card, *identities in zip(view.cards, *sides.values(), strict=True):
        mark = "/".join(_MARKS[identity] for identity in identities)
        worth: Identity = "agent" if "agent" in identities else min(identities)
        style = _style(card) if card.covered else _STYLES[worth]
        cells.append(card_cell(card.word, mark, card.covered, style))
    legend = f"{' / '.join(sides)} side: {_LEGEND}"
    return Group(card_grid(cells, VARIANTS[view.variant].grid.columns), plain(legend, "dim"))


def _style(card: Card) -> str:
    if card.covered:
        return "black on green" if card.found_by else "black on yellow"
    return _STYLES[card.identity]


def _note(card: Card, view: DuetView) -> str:
    if card.found_by:
        return "you found" if card.found_by == view.seat.team else "partner found"
    if card.covered:
        return "both missed"
    if card.closed_to:
        return "you missed" if view.seat.team in card.closed_to else "partner missed"
    return ""


def _clues(view: DuetView) -> Iterator[str]:
    for whose, own in (("Your clues", True), ("Partner's clues", False)):
        turns = [turn for turn in view.history if (turn.team == view.seat.team) == own]
        if turns:
            yield f"{whose}: {', '.join(f'{turn.clue} {turn.number}' for turn in turns)}"


def _standing(view: DuetView) -> Iterator[str]:
    yield f"Agents to find: {view.agents_left}. Tokens: {view.tokens} of {view.tokens_at_start}."
    if view.mistakes_left is not None:
        yield f"Mistakes allowed: {view.mistakes_left}."
    for team in view.finished:
        yield f"{'Your' if team == view.seat.team else 'The other'} side is finished."
    for team in view.passed:
        yield "You have passed." if team == view.seat.team else "Your partner has passed."
