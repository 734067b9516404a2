"""Which clues the rules allow, with a reason that a player understands."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from .clue_shape import as_spoken, holds_a_code, joints, words_in
from .forms import Forms, forms
from .text import fold, tidy, tokens

# A card such as STATUE OF LIBERTY does not own these.
_GRAMMAR_WORDS = frozenset({"a", "an", "and", "at", "in", "of", "on", "the", "to"})


@dataclass(frozen=True)
class Verdict:
    legal: bool
    reason: str
    allowable: bool = True  # False where no table may wave the clue through.


_LEGAL = Verdict(True, "the clue is legal")
_EMPTY = Verdict(False, "the clue is empty", allowable=False)


@dataclass(frozen=True, slots=True)
class _Reading:
    """A clue or a card, word by word and as a whole."""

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
) -> Verdict:
    """Judge a clue against the uncovered words. `used` counts only under `no_repeats`."""
    if _is_empty(clue):
        return _EMPTY
    given = _read(clue)
    related = [word for word in words if not given.roots.isdisjoint(_read(word).roots)]
    for word in related:
        if _read(word).key == given.key:
            return _illegal(clue, f"is the word {_card(word)} itself", allowable=False)
    if fault := _shape_fault(clue, multi_word, hyphens):
        return _illegal(clue, fault)
    for word in related:
        if fault := _card_fault(given, word):
            return _illegal(clue, fault)
    if no_repeats and _is_repeat(clue, used):
        return _illegal(clue, "has already been given in this game")
    return _LEGAL


def judge_decrypto_clue(clue: str, keywords: Iterable[str], *, used: Iterable[str] = ()) -> Verdict:
    """Judge a clue against the team's own keywords and the clues that may not be repeated."""
    if _is_empty(clue):
        return _EMPTY
    given = _read(clue)
    related = [word for word in keywords if not given.roots.isdisjoint(_read(word).roots)]
    for keyword in related:
        if _read(keyword).key == given.key:
            return _illegal(clue, f"is your keyword {_card(keyword)}", allowable=False)
    for keyword in related:
        if fault := _keyword_fault(given, keyword):
            return _illegal(clue, fault)
    if holds_a_code(clue):
        return _illegal(clue, "is shaped like a code")
    if _is_repeat(clue, used):
        return _illegal(clue, "has already been used in this game")
    return _LEGAL


def same_word(a: str, b: str) -> bool:
    """Whether two texts are equal, or are inflections or spellings of one word."""
    first, second = _read(a), _read(b)
    if not first.key or not second.key:
        return False
    if first.key == second.key or _meet(first.whole.lemmas, second.whole.lemmas):
        return True
    return len(first.words) == len(second.words) > 1 and all(
        _meet(forms(x).lemmas, forms(y).lemmas)
        for x, y in zip(first.words, second.words, strict=True)
    )


def roots(text: str) -> frozenset[str]:
    """The folded base forms, derivational bases and compound parts of every word in the text."""
    return _read(text).roots


@lru_cache(maxsize=1 << 15)
def _read(text: str) -> _Reading:
    key, words = _key(as_spoken(text)), tuple(words_in(text))
    meaningful = [word for word in words if word not in _GRAMMAR_WORDS] or words
    if len(words) == 1:
        whole = forms(words[0])
    else:
        each = map(forms, meaningful)
        parts = frozenset[str]().union(*(f.stems | f.parts for f in each))
        joined = _joined(words)
        whole = Forms(joined.lemmas, joined.stems, parts)
    lemmas = whole.lemmas.union(*(forms(word).lemmas for word in meaningful))
    return _Reading(key, words, whole, lemmas | whole.stems | whole.parts | {key})


def _joined(words: tuple[str, ...]) -> Forms:
    """The forms of several words written as one: ice creams meets icecream."""
    if not words:
        return Forms(frozenset(), frozenset(), frozenset())
    start, last, whole = "".join(words[:-1]), forms(words[-1]), forms("".join(words))
    lemmas = whole.lemmas | {start + lemma for lemma in last.lemmas}
    return Forms(lemmas, lemmas | {start + stem for stem in last.stems}, frozenset())


def _shape_fault(clue: str, multi_word: bool, hyphens: bool) -> str | None:
    if not _read(clue).words:
        return "is not a word"
    found = set() if clue.isascii() and clue.isalnum() else joints(clue)
    if "space" in found and not multi_word:
        return "is more than one word"
    if "hyphen" in found and not hyphens:
        return "is hyphenated, which counts as more than one word"
    return None


def _card_fault(given: _Reading, word: str) -> str | None:
    clue, card, shown = given.whole, _read(word).whole, _card(word)
    if _meet(clue.lemmas, card.lemmas) or given.key in card.stems or _read(word).key in clue.stems:
        return f"is a form of {shown}"
    if _meet(clue.stems, card.stems):
        return f"comes from the same word as {shown}"
    if _meet(clue.parts, card.stems):
        held = shown if _meet(clue.parts, card.lemmas) else f"a form of {shown}"
        return f"holds {held}" if len(given.words) > 1 else f"is a compound that holds {held}"
    if _meet(clue.stems, card.parts):
        return f"is {'part' if given.key in card.parts else 'a form of part'} of {shown}"
    if shared := sorted(clue.parts & card.parts):
        return f"shares the part '{max(shared, key=len)}' with {shown}"
    return None


def _keyword_fault(given: _Reading, keyword: str) -> str | None:
    """Unlike a Codenames card, a keyword does not own its parts: SNOWMAN allows snow."""
    card, shown = _read(keyword), f"your keyword {_card(keyword)}"
    verb = "holds" if len(given.words) > 1 else "is"
    for run in _runs(given.words, max(len(card.words), 2)):
        # Two words join only to make a real compound: "a corn field" holds no ACORN.
        if len(run) > 1 and not _meet(forms(run[-1]).stems, card.whole.parts):
            continue
        found = forms(run[0]) if len(run) == 1 else _joined(run)
        if "".join(run) == card.key:
            return f"holds {shown}"
        if _meet(found.lemmas, card.whole.lemmas) or _meet(found.stems, card.whole.stems):
            return f"{verb} a form of {shown}"
        if _meet(found.parts, card.whole.stems):
            held = shown if _meet(found.parts, card.whole.lemmas) else f"a form of {shown}"
            return f"{verb} a compound with {held}"
    return None


def _runs(words: tuple[str, ...], longest: int) -> Iterator[tuple[str, ...]]:
    for length in range(1, longest + 1):
        for start in range(len(words) - length + 1):
            yield words[start : start + length]


def _is_empty(clue: str) -> bool:
    return not _read(clue).words and all(
        unicodedata.category(c) != "So" or c == "\u2800" for c in clue
    )


def _is_repeat(clue: str, used: Iterable[str]) -> bool:
    return _key(clue) in map(_key, used)


@lru_cache(maxsize=1 << 15)
def _key(text: str) -> str:
    """An accent or a sign makes no new clue, though it may make another card."""
    return "".join(tokens(text)) or fold(text).replace(" ", "")


def _meet(a: frozenset[str], b: frozenset[str]) -> bool:
    return not a.isdisjoint(b)


def _card(word: str) -> str:
    return tidy(word).upper()


def _illegal(clue: str, fault: str, *, allowable: bool = True) -> Verdict:
    return Verdict(False, f"'{tidy(clue)}' {fault}", allowable)
