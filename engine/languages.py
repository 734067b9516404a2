"""A game's language: its deck, and how the referee takes its words apart."""

import os
import re
from functools import cache, cached_property, lru_cache
from pathlib import Path

from .cards import shipped_deck
from .clue_shape import as_spoken, runs_in, words_in
from .errors import InputError
from .forms import Forms, forms, forms_by
from .pack_forms import PackForms
from .packs import FACTS_FILE, Pack
from .text import fold, lowered, tokens

ENGLISH = "en"
OWN_PACKS = "CLUESMITH_LANGUAGES"  # in the environment: the user's pack, or a folder of packs
_SHIPPED = Path(__file__).parent / "data" / "languages"


class Language:
    """English. Every other language comes from a pack."""

    code, name, own_name = ENGLISH, "English", "English"

    def deck(self, kind: str = "words") -> tuple[str, ...]:
        return shipped_deck(kind)

    def key(self, text: str) -> str:
        """Equal for two clues that are the same. An accent or a sign makes no new one."""
        return _bare_key(text)

    def words(self, text: str) -> list[str]:
        return words_in(text)

    def forms(self, word: str) -> Forms:
        return forms(word)

    def is_grammar(self, word: str) -> bool:
        """A card such as STATUE OF LIBERTY does not own these."""
        return word in ("a", "an", "and", "at", "in", "of", "on", "the", "to")


class PackLanguage(Language):
    def __init__(self, pack: Pack) -> None:
        self.pack, self.code = pack, pack.code
        self.name, self.own_name = pack.facts.name, pack.facts.own_name
        self._elision = re.compile(rf"\b(?:{'|'.join(map(re.escape, pack.facts.elisions))})'")
        self._forms = lru_cache(maxsize=1 << 15)(lambda word: forms_by(self.table.links, word))

    @cached_property
    def table(self) -> PackForms:
        return PackForms(self.pack)

    def deck(self, kind: str = "words") -> tuple[str, ...]:
        if cards := tuple(self.pack.deck if kind == "words" else self.pack.lines(f"{kind}.txt")):
            return cards
        raise InputError(f"the pack for {self.name} has no deck of {kind}")

    def key(self, text: str) -> str:
        """Accents count where they make another word: schön is not schon, but arbol is árbol."""
        return "".join(self.words(text)) or _bare_key(text)

    def words(self, text: str) -> list[str]:
        if (word := lowered(text)).isalpha():
            return [self.table.spelling(word)]
        spoken = self._elision.sub("", as_spoken(text, lowered))
        return [self.table.spelling(word) for word in runs_in(spoken)]

    def forms(self, word: str) -> Forms:
        return self._forms(word)

    def is_grammar(self, word: str) -> bool:
        return word in self.pack.entries and not self.pack.entries[word].senses


_ENGLISH = Language()


def language_of(code: str) -> Language:
    if code == ENGLISH:
        return _ENGLISH
    if code not in (folders := _folders()):
        raise InputError(
            f"unknown language {str(code)[:40]!r}: choose {', '.join([ENGLISH, *folders])}"
        )
    return _from_pack(folders[code])


def languages() -> list[Language]:
    """English first. Only each pack's name is read."""
    return [_ENGLISH, *map(_from_pack, _folders().values())]


def language_code(typed: str) -> str:
    """From a code as people type it, such as `DE` or `de-AT`, or from a language's name."""
    if (name := fold(typed)) in (ENGLISH, *_folders()):
        return name
    for language in languages():
        names = language.code, fold(language.name), fold(language.own_name)
        if name in names or re.split("[-_]", name)[0] == language.code:
            return language.code
    return language_of(typed).code


def chosen_language(typed: str) -> str:
    """For the command line, where a pack's folder may stand for its code.

    The folder goes into the environment, so that workers and outside agents find it too.
    """
    if (folder := Path(typed).expanduser()).is_dir() and (folder / FACTS_FILE).exists():
        os.environ[OWN_PACKS] = str(folder.resolve())
        return language_code(folder.resolve().name)
    if os.sep in typed:
        raise InputError(f"{typed} is no language pack: it has no {FACTS_FILE}")
    return language_code(typed)


def _folders() -> dict[str, Path]:
    return _packs_in(os.environ.get(OWN_PACKS, ""))


@cache
def _packs_in(own: str) -> dict[str, Path]:
    """A user's pack replaces a shipped one of the same code."""
    folders = sorted(_SHIPPED.iterdir())
    if own:
        home = Path(own).expanduser().resolve()
        folders += [home, *sorted(home.glob("*/"))]
    packs = (folder for folder in folders if (folder / FACTS_FILE).exists())
    return {fold(folder.name): folder for folder in packs if fold(folder.name) != ENGLISH}


@cache
def _from_pack(folder: Path) -> PackLanguage:
    return PackLanguage(Pack(folder))


@lru_cache(maxsize=1 << 15)
def _bare_key(text: str) -> str:
    return "".join(tokens(as_spoken(text))) or fold(text).replace(" ", "")
