"""Which clues the rules allow, with a reason that a player understands."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from .clue_shape import holds_a_code, joints
from .forms import Forms
from .languages import ENGLISH, Language, language_of
from .messages import say
from .text import shown, tidy


@dataclass(frozen=True)
class Verdict:
    legal: bool
    reason: str
    allowable: bool = True  # False where no table may wave the clue through.


_LEGAL = Verdict(True, "the clue is legal")
_EMPTY = Verdict(False, say("the clue is empty"), allowable=False)


@dataclass(frozen=True, slots=True)
class _Reading:
    """A clue or a card, word by word and as a whole."""

    text: str
    language: Language
    key: str
    words: tuple[str, ...]
    whole: Forms  # A text of several words is read as their compound.
    roots: frozenset[str]


def judge_codenames_clue(
    clue: str,
    words: Iterable[str],
    *,
    used: Iterable[str] = (),
    multi_word: bool = False,
    hyphens: bool = False,
    no_repeats: bool = False,
    language: str = ENGLISH,
) -> Verdict:
    """Judge a clue against the uncovered words. `used` counts only under `no_repeats`."""
    given = _read(clue, language_of(language))
    if _is_empty(given):
        return _EMPTY
    related = _related(given, words)
    for card in related:
        if card.key == given.key:
            return _illegal(given, say("'{clue}' is the word {card} itself"), card, allowable=False)
    if fault := _shape_fault(given, multi_word, hyphens):
        return _illegal(given, fault)
    for card in related:
        if fault := _card_fault(given, card):
            return _illegal(given, fault, card)
    if no_repeats and _is_repeat(given, used):
        return _illegal(given, say("'{clue}' has already been given in this game"))
    return _LEGAL


def judge_decrypto_clue(
    clue: str, keywords: Iterable[str], *, used: Iterable[str] = (), language: str = ENGLISH
) -> Verdict:
    """Judge a clue against the team's own keywords and the clues that may not be repeated."""
    given = _read(clue, language_of(language))
    if _is_empty(given):
        return _EMPTY
    related = _related(given, keywords)
    for keyword in related:
        if keyword.key == given.key:
            itself = say("'{clue}' is your keyword {card}")
            return _illegal(given, itself, keyword, allowable=False)
    for keyword in related:
        if fault := _keyword_fault(given, keyword):
            return _illegal(given, fault, keyword)
    if holds_a_code(clue):
        return _illegal(given, say("'{clue}' is shaped like a code"))
    if _is_repeat(given, used):
        return _illegal(given, say("'{clue}' has already been used in this game"))
    return _LEGAL


def same_word(a: str, b: str, language: str = ENGLISH) -> bool:
    """Whether two texts are equal, or are inflections or spellings of one word."""
    spoken = language_of(language)
    first, second = _read(a, spoken), _read(b, spoken)
    if not first.key or not second.key:
        return False
    if first.key == second.key or _meet(first.whole.lemmas, second.whole.lemmas):
        return True
    return len(first.words) == len(second.words) > 1 and all(
        _meet(spoken.forms(x).lemmas, spoken.forms(y).lemmas)
        for x, y in zip(first.words, second.words, strict=True)
    )


def roots(text: str, language: str = ENGLISH) -> frozenset[str]:
    """The folded base forms, derivational bases and compound parts of every word in the text."""
    return _read(text, language_of(language)).roots


@lru_cache(maxsize=1 << 15)
def _read(text: str, language: Language) -> _Reading:
    key, words, forms = language.key(text), tuple(language.words(text)), language.forms
    meaningful = [word for word in words if not language.is_grammar(word)] or words
    if len(words) == 1:
        whole = forms(words[0])
    else:
        each = map(forms, meaningful)
        parts = frozenset[str]().union(*(f.stems | f.parts for f in each))
        joined = _joined(words, language)
        whole = Forms(joined.lemmas, joined.stems, parts)
    lemmas = whole.lemmas.union(*(forms(word).lemmas for word in meaningful))
    return _Reading(text, language, key, words, whole, lemmas | whole.stems | whole.parts | {key})


def _related(given: _Reading, words: Iterable[str]) -> list[_Reading]:
    cards = (_read(word, given.language) for word in words)
    return [card for card in cards if _meet(given.roots, card.roots)]


def _joined(words: tuple[str, ...], language: Language) -> Forms:
    """The forms of several words written as one: ice creams meets icecream."""
    if not words:
        return Forms(frozenset(), frozenset(), frozenset())
    start, last = "".join(words[:-1]), language.forms(words[-1])
    whole = language.forms("".join(words))
    lemmas = whole.lemmas | {start + lemma for lemma in last.lemmas}
    return Forms(lemmas, lemmas | {start + stem for stem in last.stems}, frozenset())


def _shape_fault(given: _Reading, multi_word: bool, hyphens: bool) -> str | None:
    if not given.words:
        return say("'{clue}' is not a word")
    clue = given.text
    found = set() if clue.isascii() and clue.isalnum() else joints(clue)
    if "space" in found and not multi_word:
        return say("'{clue}' is more than one word")
    if "hyphen" in found and not hyphens:
        return say("'{clue}' is hyphenated, which counts as more than one word")
    return None


def _card_fault(given: _Reading, word: _Reading) -> str | None:
    clue, card = given.whole, word.whole
    if _meet(clue.lemmas, card.lemmas) or given.key in card.stems or word.key in clue.stems:
        return say("'{clue}' is a form of {card}")
    if _meet(clue.stems, card.stems):
        return say("'{clue}' comes from the same word as {card}")
    if _meet(clue.parts, card.stems):
        phrase = len(given.words) > 1
        if _meet(clue.parts, card.lemmas):
            if phrase:
                return say("'{clue}' holds {card}")
            return say("'{clue}' is a compound that holds {card}")
        if phrase:
            return say("'{clue}' holds a form of {card}")
        return say("'{clue}' is a compound that holds a form of {card}")
    if _meet(clue.stems, card.parts):
        if given.key in card.parts:
            return say("'{clue}' is part of {card}")
        return say("'{clue}' is a form of part of {card}")
    if _meet(clue.parts, card.parts):
        return say("'{clue}' shares the part '{part}' with {card}")
    return None


def _keyword_fault(given: _Reading, card: _Reading) -> str | None:
    """Unlike a Codenames card, a keyword does not own its parts: SNOWMAN allows snow."""
    forms, phrase = given.language.forms, len(given.words) > 1
    for run in _runs(given.words, max(len(card.words), 2)):
        # Two words join only to make a real compound: "a corn field" holds no ACORN.
        if len(run) > 1 and not _meet(forms(run[-1]).stems, card.whole.parts):
            continue
        found = forms(run[0]) if len(run) == 1 else _joined(run, given.language)
        if "".join(run) == card.key:
            return say("'{clue}' holds your keyword {card}")
        if _meet(found.lemmas, card.whole.lemmas) or _meet(found.stems, card.whole.stems):
            if phrase:
                return say("'{clue}' holds a form of your keyword {card}")
            return say("'{clue}' is a form of your keyword {card}")
        if _meet(found.parts, card.whole.stems):
            return _compound_fault(phrase, exact=_meet(found.parts, card.whole.lemmas))
    return None


def _compound_fault(phrase: bool, exact: bool) -> str:
    if phrase and exact:
        return say("'{clue}' holds a compound with your keyword {card}")
    if phrase:
        return say("'{clue}' holds a compound with a form of your keyword {card}")
    if exact:
        return say("'{clue}' is a compound with your keyword {card}")
    return say("'{clue}' is a compound with a form of your keyword {card}")


def _runs(words: tuple[str, ...], longest: int) -> Iterator[tuple[str, ...]]:
    for length in range(1, longest + 1):
        for start in range(len(words) - length + 1):
            yield words[start : start + length]


def _is_empty(given: _Reading) -> bool:
    return not given.words and all(
        unicodedata.category(c) != "So" or c == "\u2800" for c in given.text
    )


def _is_repeat(given: _Reading, used: Iterable[str]) -> bool:
    return given.key in map(given.language.key, used)


def _meet(a: frozenset[str], b: frozenset[str]) -> bool:
    return not a.isdisjoint(b)


def _illegal(
    given: _Reading, template: str, card: _Reading | None = None, *, allowable: bool = True
) -> Verdict:
    shared = sorted(given.whole.parts & card.whole.parts) if card else []
    part = max(shared, key=len, default="")
    reason = say(template, clue=tidy(given.text), card=card and shown(card.text), part=part)
    return Verdict(False, reason, allowable)
