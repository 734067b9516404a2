"""What a pack says of its own cards: their notes, and which clues people would see for them."""

from functools import cached_property, lru_cache

from ..engine.packs import Pack
from ..engine.text import lowered
from .associates import parse_lists
from .gloss_reading import GlossReader
from .lexicon import Lexicon

# A link that passed has at least these log odds of being seen. Any other has its odds lowered:
# a faint one only a little, since the labels are strict and leave out many a fair link.
_GRADES = {"plain": 3.5, "fair": 2.0, "faint": -1.0, "none": -8.0}


class PackLabels:
    """Cards are given as `lowered` lemmas. Most words have no note and no labels."""

    def __init__(self, lexicon: Lexicon, reader: GlossReader, pack: Pack) -> None:
        self._lexicon, self._reader, self._pack = lexicon, reader, pack
        self.notes = {lowered(card): [*map(lowered, note)] for card, note in pack.deck.items()}
        self.of = lru_cache(maxsize=2048)(self._labels_afresh)
        self._row = lru_cache(maxsize=1 << 15)(self._row_afresh)

    def noted(self, card: str) -> list[int]:
        """The lexicon's entries for the words of the card's note."""
        return [row for row in map(self._row, self.notes.get(card, ())) if row is not None]

    def _labels_afresh(self, card: str) -> dict[str, float]:
        """Each labelled clue's grade, as log odds. The words of the card's note are fair."""
        grades = parse_lists(self._lines.get(card, "")).get(card, ())
        odds = {word: _GRADES.get(grade.label, 0) for grade in grades for word in grade.words}
        return odds | {w: max(odds.get(w, 0), _GRADES["fair"]) for w in self.notes.get(card, ())}

    def _row_afresh(self, word: str) -> int | None:
        sense = self._reader.main_sense(word) if word in self._pack.entries else None
        return self._lexicon.linked_row(sense.rows[0]) if sense else None

    @cached_property
    def _lines(self) -> dict[str, str]:
        return {line.partition(" |")[0]: line for line in self._pack.lines("links.txt")}
