"""A language pack: a folder of text, as docs/languages.md describes it."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from .errors import InputError, explain
from .text import fold, lowered

FACTS_FILE, FORMS_FILE, MESSAGES_FILE = "language.toml", "forms.txt", "messages.toml"
_CLUE_MARK, _NO_MEANING = "+", "-"
_SURE_WITHIN = 5  # letters. A shorter crude word may stand inside another by chance.

Senses = tuple[tuple[str, ...], ...]  # English glosses by sense, the main sense first


class Facts(BaseModel):
    """What language.toml says. Affixes are written without their accents."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    version: Literal[1]
    name: str  # in English
    own_name: str
    elisions: tuple[str, ...] = ()  # what stands before an apostrophe: the l of l'eau
    own_letters: str = ""  # accented letters that count as letters of their own
    respellings: dict[str, str] = {}  # other ways to write a letter: ae for ä
    endings: tuple[str, ...] = ()  # what a lemma loses before a suffix
    stem_changes: dict[str, str] = {}  # as they are undone: ie for the e of nevar, from nieve
    inflections: tuple[str, ...] = ()
    clitics: tuple[str, ...] = ()  # pronouns that join a verb's end: the me and lo of dámelo
    suffixes: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    bound_prefixes: tuple[str, ...] = ()  # only together with a suffix: the a of amincir
    joints: tuple[str, ...] = ()  # between the parts of a compound, where any two words make one


class Messages(BaseModel):
    """What messages.toml says: each English template, with its translation."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    version: Literal[1]
    pages: dict[str, str] = {}
    server: dict[str, str] = {}


_Toml = TypeVar("_Toml", Facts, Messages)


@dataclass(frozen=True)
class Entry:
    shown: str
    is_clue: bool
    glosses: str

    @cached_property
    def senses(self) -> Senses:
        """None for a word that only serves the grammar."""
        parts = (listed(sense) for sense in self.glosses.split(";"))
        return tuple(part for part in parts if part and part != (_NO_MEANING,))


class Pack:
    """Each file is read when it is first needed. Words are keyed by `lowered`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.code = folder, fold(folder.name)

    @cached_property
    def facts(self) -> Facts:
        return self._toml(FACTS_FILE, Facts)

    @property
    def has_messages(self) -> bool:
        return (self.folder / MESSAGES_FILE).exists()

    @cached_property
    def messages(self) -> Messages:
        return self._toml(MESSAGES_FILE, Messages)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for head, glosses in self._pairs("glosses.txt"):
            shown = head.removeprefix(_CLUE_MARK).strip()
            entries.setdefault(lowered(shown), Entry(shown, shown != head, glosses))
        return entries

    @cached_property
    def deck(self) -> dict[str, tuple[str, ...]]:
        """Each card, with the words of its note."""
        return {card: listed(note) for card, note in self._pairs("deck.txt", bare=True)}

    def is_crude(self, word: str) -> bool:
        bare = fold(word)
        forms = {bare, bare.removesuffix("s")}
        return any(x in bare if len(x) >= _SURE_WITHIN else x in forms for x in self._crude)

    @cached_property
    def _crude(self) -> list[str]:
        return fold(" ".join(self.lines("crude.txt"))).split()

    def lines(self, name: str) -> list[str]:
        """Of a file that a pack may lack."""
        return [line for _, line in self._numbered(name)] if (self.folder / name).exists() else []

    def _toml(self, name: str, kind: type[_Toml]) -> _Toml:
        file = self.folder / name
        try:
            return kind.model_validate(tomllib.loads(self._text(name)))
        except ValidationError as error:
            raise InputError(f"{file}: {explain(error)}") from None
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise InputError(f"{file} is not TOML: {error}") from None

    def _pairs(self, name: str, *, bare: bool = False) -> Iterator[tuple[str, str]]:
        for number, line in self._numbered(name):
            word, _, rest = (part.strip() for part in line.partition("="))
            if not word or not (rest or bare):
                raise InputError(f"{self.folder / name}, line {number}: write it as word = words")
            yield word, rest

    def _numbered(self, name: str) -> Iterator[tuple[int, str]]:
        stripped = enumerate(map(str.strip, self._text(name).splitlines()), 1)
        return ((number, line) for number, line in stripped if line and line[0] != "#")

    def _text(self, name: str) -> str:
        file = self.folder / name
        try:
            return file.read_text("utf-8-sig")
        except OSError as error:
            raise InputError(f"{file} cannot be read: {error.strerror}.") from None
        except UnicodeDecodeError:
            raise InputError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None


def listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))
