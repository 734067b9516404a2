"""A small reader of WordNet 3.0's database files (Debian's wordnet-base)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..engine.errors import InputError

DEFAULT_FOLDER = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

SynsetId = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Pointer:
    symbol: str  # "@" hypernym, "~" hyponym, "+" derivation, "\\" pertainym, "!" antonym, ...
    target: SynsetId
    source_lemma: int  # Counted from 1; both are 0 where whole synsets are linked.
    target_lemma: int


@dataclass(frozen=True, slots=True)
class Synset:
    id: SynsetId
    category: int  # The lexicographer file: 5 is animals, 18 is people, ...
    lemmas: tuple[str, ...]  # In WordNet's case, with spaces.
    gloss: str
    pointers: tuple[Pointer, ...]

    @property
    def pos(self) -> str:
        return self.id[0]

    @property
    def definition(self) -> str:
        """The gloss without its quoted examples."""
        return self.gloss.split('"')[0].rstrip("; :")


class WordNet:
    """Parts of speech are "n", "v", "a" (with satellites) and "r"."""

    def __init__(self, folder: Path = DEFAULT_FOLDER) -> None:
        if not (folder / "data.noun").is_file():
            raise InputError(
                f"There is no WordNet in {folder}. Install it with: apt-get install wordnet-base"
            )
        self._folder = folder

    def __iter__(self) -> Iterator[Synset]:
        return iter(self._synsets.values())

    def __getitem__(self, synset_id: SynsetId) -> Synset:
        return self._synsets[synset_id]

    def synsets(self, word: str, pos: str = "nvar") -> list[Synset]:
        """The senses of an uninflected word or phrase, commonest first in each part of speech."""
        return [self[p, offset] for p in pos for offset in self._index[p].get(word.lower(), ())]

    def words(self, pos: str = "nvar") -> set[str]:
        """Every lemma, in lower case."""
        return {word for p in pos for word in self._index[p]}

    def related(self, synset: Synset, *symbols: str) -> list[Synset]:
        return [self[p.target] for p in synset.pointers if p.symbol in symbols]

    def lemma_links(self, *symbols: str) -> Iterator[tuple[str, str]]:
        """The pairs of single lemmas that these pointers join, in lower case."""
        for synset in self:
            for pointer in synset.pointers:
                if pointer.source_lemma and pointer.symbol in symbols:
                    target = self[pointer.target].lemmas[pointer.target_lemma - 1]
                    yield synset.lemmas[pointer.source_lemma - 1].lower(), target.lower()

    def irregular_forms(self, pos: str) -> dict[str, list[str]]:
        """Each irregular inflection, with the lemmas that it inflects."""
        found: dict[str, list[str]] = {}
        for line in self._lines(f"{PARTS_OF_SPEECH[pos]}.exc"):
            form, *lemmas = (word.replace("_", " ") for word in line.split())
            found.setdefault(form, []).extend(lemmas)
        return found

    @cached_property
    def _synsets(self) -> dict[SynsetId, Synset]:
        synsets = (
            _parse_synset(pos, line)
            for pos, name in PARTS_OF_SPEECH.items()
            for line in self._lines(f"data.{name}")
        )
        return {synset.id: synset for synset in synsets}

    @cached_property
    def _index(self) -> dict[str, dict[str, list[int]]]:
        return {
            pos: {
                fields[0].replace("_", " "): [int(offset) for offset in fields[-int(fields[2]) :]]
                for fields in map(str.split, self._lines(f"index.{name}"))
            }
            for pos, name in PARTS_OF_SPEECH.items()
        }

    def _lines(self, name: str) -> list[str]:
        lines = (self._folder / name).read_text("latin-1").splitlines()
        return [line for line in lines if line and not line.startswith(" ")]


def _parse_synset(pos: str, line: str) -> Synset:
    record, _, gloss = line.partition(" | ")
    fields = record.split()
    lemmas_end = 4 + 2 * int(fields[3], 16)
    lemmas = tuple(word.split("(")[0].replace("_", " ") for word in fields[4:lemmas_end:2])
    pointers = []
    for at in range(lemmas_end + 1, lemmas_end + 1 + 4 * int(fields[lemmas_end]), 4):
        symbol, offset, target_pos, ends = fields[at : at + 4]
        target = (target_pos.replace("s", "a"), int(offset))
        pointers.append(Pointer(symbol, target, int(ends[:2], 16), int(ends[2:], 16)))
    return Synset((pos, int(fields[0])), int(fields[1]), lemmas, gloss.strip(), tuple(pointers))
