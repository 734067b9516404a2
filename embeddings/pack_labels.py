"""What a pack says of its own cards: their notes, and which clues people would see for them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from ..engine.packs import Pack
from ..engine.text import lowered
from .associates import parse_lists
from .gloss_reading import GlossReader
from .judge import Graded
from .lexicon import Lexicon

# The share of people who are taken to see a link. These labels are stricter than the English ones.
_GRADES = {"plain": 0.98, "fair": 0.88, "faint": 0.3}


@dataclass(frozen=True)
class Labels:
    chances: dict[str, float]  # by word
    graded: Graded  # by the lexicon's entry for each word's main gloss


class PackLabels:
    """Cards are given `lowered`. One that the pack has no word on has no note and no labels."""

    def __init__(self, lexicon: Lexicon, reader: GlossReader, pack: Pack) -> None:
        self._lexicon, self._reader, self._pack = lexicon, reader, pack
        self.notes = {lowered(card): [*map(lowered, note)] for card, note in pack.deck.items()}
        self.of = lru_cache(maxsize=2048)(self._labels_afresh)
        self._row = lru_cache(maxsize=1 << 15)(self._row_afresh)

    def noted(self, card: str) -> list[int]:
        """The lexicon's entries for the words of the card's note."""
        return [row for row in map(self._row, self.notes.get(card, ())) if row is not None]

    def _labels_afresh(self, card: str) -> Labels:
        chances = dict.fromkeys(self.notes.get(card, ()), _GRADES["fair"])
        for grade in parse_lists(self._lines.get(card, "")).get(card, ()):
            chances |= dict.fromkeys(grade.words, _GRADES.get(grade.label, 0))
        by_row = {
            self._row(word): chances[word] for word in sorted(chances, key=chances.__getitem__)
        }
        by_row.pop(None, None)
        graded = np.array([*by_row], np.intp), np.array([*by_row.values()], np.float32)
        return Labels(chances, graded)

    def _row_afresh(self, word: str) -> int | None:
        sense = self._reader.main_sense(word) if word in self._pack.entries else None
        return self._lexicon.linked_row(sense.rows[0]) if sense else None

    @cached_property
    def _lines(self) -> dict[str, str]:
        return {line.partition(" |")[0]: line for line in self._pack.lines("links.txt")}
