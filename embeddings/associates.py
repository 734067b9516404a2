"""The associate lists and the other word lists that a lexicon is built from.

A line is `word | sense: associates | sense: associates`, strongest first. A sense's label is
optional, and the label `phrases` marks the other halves of compounds and set phrases.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

SOURCES = Path(__file__).parent / "sources"
PHRASES = "phrases"


@dataclass(frozen=True)
class Sense:
    label: str
    words: tuple[str, ...]


Lists = Mapping[str, tuple[Sense, ...]]


def parse_lists(text: str) -> Lists:
    lists = {}
    for line in _lines(text):
        head, *parts = line.split("|")
        labelled = (part.rpartition(":") for part in parts)
        lists[head.strip()] = tuple(
            Sense(label.strip(), tuple(word.replace("_", " ") for word in words.split()))
            for label, _, words in labelled
        )
    return lists


def format_lists(lists: Lists) -> str:
    def part(sense: Sense) -> str:
        words = " ".join(word.replace(" ", "_") for word in sense.words)
        return f"{sense.label}: {words}" if sense.label else words

    return "".join(" | ".join([head, *map(part, senses)]) + "\n" for head, senses in lists.items())


def source_lists(kind: str = "") -> Lists:
    """The lists of one kind (`cards`, `clues` or `names`), or all."""
    paths = sorted((SOURCES / "associates").glob(f"{kind}*.txt"))
    return parse_lists("\n".join(path.read_text("utf-8") for path in paths))


@cache
def source_words(name: str) -> frozenset[str]:
    return frozenset(" ".join(_lines((SOURCES / f"{name}.txt").read_text("utf-8"))).split())


def source_phrases() -> list[str]:
    """The names and short phrases that an encryptor may give, as they are shown."""
    return list(_lines((SOURCES / "phrase_clues.txt").read_text("utf-8")))


def _lines(text: str) -> Iterator[str]:
    return (line for line in text.splitlines() if line.strip() and not line.startswith("#"))
