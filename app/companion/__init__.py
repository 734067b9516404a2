"""A bot for people who play with real cards. No user interface: terminal and web share it."""

from .board_text import parse_board, parse_cards
from .companion import Companion, companion_class
from .hints import best_clues
from .typed import find_word, parse_clue, parse_side

__all__ = [
    "Companion",
    "best_clues",
    "companion_class",
    "find_word",
    "parse_board",
    "parse_cards",
    "parse_clue",
    "parse_side",
]
