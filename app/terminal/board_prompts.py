"""Prompts of the games that are played on a grid of cards."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ...engine import GiveClue, IllegalClue, InputError
from ...engine.variants import Variant
from ..companion import find_word, parse_cards, parse_clue
from ..companion.board_text import check_cards, check_count
from ..companion.typed import card_names
from .screen import Screen, Undo

T = TypeVar("T")


def ask_card(
    screen: Screen,
    prompt: str,
    cards: Mapping[str, bool],
    play: Callable[[str], T],
    extra: Mapping[str, Callable[[], T]],
) -> T:
    """`cards` says of each whether it is covered."""
    uncovered = [card for card, covered in cards.items() if not covered]

    def chosen(line: str) -> T:
        if not line:
            raise InputError("Type a card of the board, or /help.")
        return play(find_word(line, uncovered, cards))

    return screen.ask(prompt, chosen, words=completions(uncovered), extra=extra)


def completions(cards: Sequence[str]) -> list[str]:
    return [name for card in cards for name in card_names(card)]


def ask_clue(
    screen: Screen,
    play: Callable[[GiveClue], T],
    extra: Mapping[str, Callable[[], T]],
    *,
    unlimited: bool,
) -> T:
    refused: list[GiveClue] = []

    def give(line: str) -> T:
        clue, number = parse_clue(line, unlimited=unlimited)
        refused.clear()
        try:
            return play(GiveClue(clue, number))
        except IllegalClue as error:
            if error.allowable:
                refused.append(GiveClue(clue, number, insist=True))
            way_out = "Try another, or /insist." if refused else "Try another."
            raise InputError(f"Refused: {error}. {way_out}") from None

    def insist() -> T:
        if not refused:
            raise InputError("There is no refused clue to insist on.")
        return play(refused[0])

    return screen.ask("Your clue and number:", give, extra={"insist": insist, **extra})


def ask_board(screen: Screen, variant: Variant, whole: bool) -> list[str]:
    """The real cards. Unless the board must be `whole`, an empty line ends it early."""
    screen.say("Type the board with commas between the cards, on one line or several.")
    words: list[str] = []
    line_starts: list[int] = []

    def add(line: str) -> bool:
        cards = parse_cards(line)
        check_cards(board := words + cards)
        if whole and (not cards or len(board) > variant.cards):
            check_count(board, variant)
        if not cards and len(board) < 2:
            raise InputError("A board has at least 2 cards.")
        if not cards and screen.interactive:
            question = f"That is {len(words)} cards, not {variant.cards}. Is that the whole board?"
            return not screen.confirm(question)
        line_starts.append(len(words))
        words.extend(cards)
        return bool(cards) and len(words) < variant.cards

    def prompt() -> str:
        if whole:
            return f"Cards ({len(words)} of {variant.cards} so far):"
        return f"Cards ({len(words)} so far; Enter ends):" if words else "Cards:"

    while True:
        try:
            if not screen.ask(prompt(), add, free_text=True):
                return words
        except Undo:
            if not line_starts:
                raise
            del words[line_starts.pop() :]
