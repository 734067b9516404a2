"""The deck, and the user's own word lists as people save them."""

from pathlib import Path

from .cards import shipped_deck
from .decoding import decode_text, read_text_file
from .errors import InputError
from .text import text_key
from .word_tables import split_words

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


class WordListError(InputError):
    """A word list that cannot be played with."""


def default_deck() -> tuple[str, ...]:
    return shipped_deck("words")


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
