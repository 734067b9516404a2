"""A bot for a table that plays with real cards. No user interface: terminal and web share it.

A table is a frozen pydantic model. Each step gives a new one, or raises a CluesmithError with a
message for the player. `to_json` and `model_validate` store it and bring it back.
"""

from .board_text import parse_board, parse_cards
from .codenames_table import CodenamesTable
from .decrypto_table import DecryptoTable
from .hints import best_clues
from .typed import find_word, parse_clue, parse_side

__all__ = [
    "CodenamesTable",
    "DecryptoTable",
    "best_clues",
    "find_word",
    "parse_board",
    "parse_cards",
    "parse_clue",
    "parse_side",
]
