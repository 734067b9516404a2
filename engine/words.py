"""The deck, and the user's own word lists as people save them."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .cards import shipped_deck
from .decks import Deck, notes_of
from .decoding import decode_text, read_file, read_text_file
from .errors import InputError
from .lists.cells import is_card, lines_of
from .lists.plain import line_for, text_entries
from .lists.reading import ALL, AmbiguousList, Entry, Reading, WordListError, excerpt
from .lists.structured import data_entries, load_data
from .lists.workbooks import is_workbook, sheets_of
from .messages import say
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

_CODE = re.compile(
    r"""[{}]|=>|[\[(]["']|["'][\])]|</\w|<\?xml|<!doctype|/\*|^// |^(const|def|var) \w+( =|\(|$)"""
)
_ASSIGNED = re.compile(r"""[\[{] ?(["'{]|$)""")  # what follows the = of `words = ["a"`


def default_deck() -> tuple[str, ...]:
    return shipped_deck("words")


def read_words(
    path: Path, *, minimum: int = 0, column: str | None = None, pack: str | None = None
) -> Deck:
    """The different cards in a file, in order, with their notes.

    `column` and `pack` settle a file that can be read in several ways.
    """
    with _reading(path) as data:
        return parse_words(data, name=path.name, minimum=minimum, column=column, pack=pack)


def parse_words(
    text: str | bytes,
    *,
    minimum: int = 0,
    column: str | None = None,
    pack: str | None = None,
    name: str = "",
) -> Deck:
    """As `read_words`, from a paste or from the bytes of a file of that `name`."""
    reading = Reading(column, pack)
    deck = _deck(_entries(text, name, reading), minimum)
    deck.remarks = tuple(reading.remarks)
    return deck


def listed_words(words: Iterable[str], *, minimum: int = 0) -> Deck:
    """A program's own list, tidied as a file's would be."""
    notes = notes_of(words)
    entries = ((tidy(word).lower(), notes.get(word, "")) for word in words)
    return _deck((entry for entry in entries if is_card(entry[0])), minimum)


def split_words(text: str) -> list[str]:
    """The entries of a list, tidy and in lower case, in order, with duplicates kept."""
    return [card for card, _ in _entries(text, "", Reading())]


def read_blocked(path: Path) -> Deck:
    """A block list. To block too much does less harm than too little, so doubt blocks more."""
    with _reading(path) as data:
        try:
            found = _entries(data, path.name, Reading(pack=ALL))
        except AmbiguousList:
            found = _entries(data, path.name, Reading(ALL, ALL))
    entries = [entry for entry, _ in found]
    phrases = [entry for entry in entries if " " in entry]
    runs = phrases if phrases == entries else [each for each in phrases if each.count(" ") > 1]
    words = [word for run in runs for word in run.split() if is_card(word)]
    blocked = _deck((word, "") for word in (*entries, *words) if len(word) <= LONGEST_ENTRY)
    if runs:
        blocked.remarks += (f"Each word of {excerpt(runs[0])} is blocked by itself too.",)
    elif phrases:
        blocked.remarks += (
            f"{excerpt(phrases[0])} is blocked as one phrase. To block each word, add a comma.",
        )
    elif not blocked:
        blocked.remarks += ("It holds no words, so nothing is blocked.",)
    return blocked


def list_text(deck: Deck, name: str = "list.txt") -> str:
    """The deck as a .txt or .json file that reads back the same."""
    if name.lower().endswith(".json"):
        return json.dumps({"words": deck, "about": deck.about}, ensure_ascii=False, indent=1) + "\n"
    text = "".join(f"{line_for(card, deck.about.get(card))}\n" for card in deck)
    with suppress(InputError):
        again = parse_words(text)
        if name.lower().endswith(".txt") and (again, again.about) == (deck, deck.about):
            return text
    raise WordListError(f"This deck cannot be written to {name}. Give a name that ends in .json.")


@contextmanager
def _reading(path: Path) -> Iterator[bytes]:
    """The file's bytes. Every error is a `WordListError` that names the file."""
    try:
        data = read_file(path)
    except InputError as error:
        raise WordListError(str(error)) from None
    try:
        yield data
    except InputError as error:
        raise WordListError(f"{path}: {error}") from None


def _entries(source: str | bytes, name: str, reading: Reading) -> list[Entry]:
    if isinstance(source, bytes) and is_workbook(source):
        sheets = {title: lines_of(text) for title, text in sheets_of(source).items()}
        chosen = reading.chosen_packs(sheets) if len(sheets) > 1 else sheets
        entries = [entry for title in chosen for entry in text_entries(sheets[title], reading)]
    else:
        text = decode_text(source) if isinstance(source, bytes) else source.replace("\ufeff", "")
        if (data := load_data(text, Path(name).suffix.lower())) is not None:
            entries = data_entries(data, reading)
        else:
            entries = text_entries(lines_of(text), reading)
        for card, note in entries:
            if _CODE.search(card) or (data is None and _ASSIGNED.match(note)):
                raise WordListError(
                    say(
                        "This is code or broken JSON, at {text}. Save the words as a plain "
                        "list, CSV, JSON or YAML.",
                        text=excerpt(f"{card} {note}"),
                    )
                )
    if reading.pack and not reading.has_packs:
        reading.remark(say("The list has no packs to choose from, so all of it is read."))
    return entries


def _deck(entries: Iterable[Entry], minimum: int = 0) -> Deck:
    """Each card is spelled as it first was, and has the first note that it was given."""
    cards: dict[str, str] = {}
    about: dict[str, str] = {}
    for card, note in entries:
        if len(card) > LONGEST_ENTRY:
            raise WordListError(
                say(
                    "The entry {text} is over {most} characters long. Separate words with new "
                    "lines, commas, semicolons or tabs, write a note as 'card = note', and start "
                    "a title with #.",
                    text=excerpt(card),
                    most=LONGEST_ENTRY,
                )
            )
        card = cards.setdefault(text_key(card), card)
        if note:
            about.setdefault(card, note)
    if len(cards) < minimum:
        noun = "word" if len(cards) == 1 else "words"
        raise WordListError(
            f"The list has {len(cards)} different {noun}, and at least {minimum} are needed."
        )
    return Deck(cards.values(), about)
