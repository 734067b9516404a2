"""The deck, and the user's own word lists as people save them."""

import csv
import json
import re
from functools import cache
from pathlib import Path

from .decoding import decode_text, read_text_file
from .errors import InputError
from .text import text_key, tidy

__all__ = [
    "WordListError",
    "decode_text",
    "default_deck",
    "parse_words",
    "read_text_file",
    "read_words",
    "split_words",
]

LONGEST_ENTRY = 40

_Row = list[str]
_DELIMITERS = str.maketrans(dict.fromkeys(";\t|，；、", ","))
_CELL = re.compile(r' *"((?:[^"]|"")*)" *(?=[,;\t|]|$)|([^,;\t|]*)')
_COMMENT = re.compile(r'"?(#(?!\d+\W+\w)|//|sep=.\W*$)', re.IGNORECASE)
_LIST_MARK = re.compile(r"^(?:[-*+–—]\s+|[•·▪◦‣●]\s*|[(#]?\d+(?:[.):]|\s-)(?!\d)\s*|\[[ x]?\]\s*)+")
_LEADING_NUMBER = re.compile(r"^#?\d+ (?=\S)")
_NUMBER = re.compile(r"[\d\W]*\d[\d\W]*")
_WORD_HEADING = re.compile(
    r"((my|our|custom|code|codenames|decrypto|game|board) ?)*(key ?)?words?( ?list)?( ?\d+)?"
)
_WEAK_HEADINGS = frozenset({"term", "terms", "card", "cards", "name", "entry", "text", "noun"})
_OTHER_HEADINGS = frozenset(
    {"#", "id", "no", "no.", "nr", "index", "number", "category", "notes", "theme", "difficulty"}
)
_WRAPPERS = "\"'“”‘’„«»`*"


class WordListError(InputError):
    """A word list that cannot be played with."""


@cache
def default_deck() -> tuple[str, ...]:
    return tuple((Path(__file__).parent / "data" / "deck.txt").read_text("utf-8").splitlines())


def read_words(path: Path, *, minimum: int = 0) -> tuple[str, ...]:
    """The different words in a file, in order."""
    try:
        return parse_words(read_text_file(path), minimum=minimum)
    except WordListError as error:
        raise WordListError(f"{path}: {error}") from None
    except InputError as error:
        raise WordListError(str(error)) from None


def parse_words(text: str, *, minimum: int = 0) -> tuple[str, ...]:
    """The different words in a list, in order, each spelled as it first was."""
    words: dict[str, str] = {}
    for word in split_words(text):
        if len(word) > LONGEST_ENTRY:
            raise WordListError(
                f"The entry '{word[:LONGEST_ENTRY]}…' is over {LONGEST_ENTRY} characters long. "
                "Separate words with new lines, commas, semicolons or tabs."
            )
        words.setdefault(text_key(word), word)
    if len(words) < minimum:
        noun = "word" if len(words) == 1 else "words"
        raise WordListError(
            f"The list has {len(words)} different {noun}, and at least {minimum} are needed."
        )
    return tuple(words.values())


def split_words(text: str) -> list[str]:
    """The entries of a list, tidy and in lower case, in order, with duplicates kept."""
    rows = _json_rows(text) or _text_rows(text)
    return [cell for row in _body(rows) for cell in row if any(map(str.isalnum, cell))]


def _json_rows(text: str) -> list[_Row]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        return []
    if isinstance(items, dict):
        items = items.get("words")
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        return []
    return [[tidy(item).lower()] for item in items]


def _text_rows(text: str) -> list[_Row]:
    lines = [line for line in text.splitlines() if not _COMMENT.match(tidy(line))]
    return [
        [_entry(cell) for cell in next(csv.reader([line.translate(_DELIMITERS)]), [])]
        for line in lines
    ]


def _entry(cell: str) -> str:
    return tidy(_LIST_MARK.sub("", tidy(cell)).strip(_WRAPPERS)).lower()


def _body(rows: list[_Row]) -> list[_Row]:
    return rows
