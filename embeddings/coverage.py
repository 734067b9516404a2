"""How much of a language its pack covers, and which language some cards are in."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine.forms import is_listed
from ..engine.languages import ENGLISH, Language, PackLanguage, language_of, languages
from ..engine.referee import judge_codenames_clue
from ..engine.rules import all_variants
from .foreign import is_foreign
from .lexicon import load_lexicon
from .lexicon_listener import listener_of

_SAMPLE = 200  # cards
_PLAINLY = 0.7  # the share of cards that a language must list, to be taken for theirs
_LEAD = 0.2  # and by how much it must beat the game's language
_FOREIGN = 0.25  # the share that must look foreign, for a language that we lack
_FEW = 0.5  # and the share that none of ours may list


@dataclass(frozen=True)
class Coverage:
    words: int
    clues: int
    cards: int
    cards_needed: int  # by the largest variant
    unread_words: tuple[str, ...]  # The lexicon knows none of the glosses of their main sense.
    unread_cards: tuple[str, ...]
    unread_notes: tuple[str, ...]
    illegal_clues: tuple[str, ...]  # marked as clues, though they are no single word

    @property
    def playable(self) -> bool:
        return self.clues > 0 and self.cards >= self.cards_needed and not self.unread_cards


def coverage_of(language: PackLanguage) -> Coverage:
    listener, pack = listener_of(load_lexicon()).for_pack(language), language.pack
    meaningful = {lemma: entry for lemma, entry in pack.entries.items() if entry.senses}
    noted = sorted({word for note in pack.deck.values() for word in note})
    marked = (entry.shown for entry in meaningful.values() if entry.is_clue)
    return Coverage(
        words=len(meaningful),
        clues=len(listener.clues),
        cards=len(pack.deck),
        cards_needed=max(variant.cards for variant in all_variants().values()),
        unread_words=tuple(
            entry.shown
            for lemma, entry in meaningful.items()
            if not listener.reader.main_sense(lemma)
        ),
        unread_cards=listener.unknown((), language.deck()) or (),
        unread_notes=listener.unknown((), noted) or (),
        illegal_clues=tuple(
            clue
            for clue in marked
            if not judge_codenames_clue(clue, (), language=language.code).legal
        ),
    )


def other_language(cards: Sequence[str], current: str = ENGLISH) -> Language | None:
    """The language that the cards are plainly in, if we have it and it is not `current`.

    No other pack is opened for cards that are in the current language.
    """
    sample = cards[:: 1 + len(cards) // _SAMPLE]
    if not sample or (ours := _share_listed(sample, language_of(current))) > 1 - _LEAD:
        return None
    shares = {other: _share_listed(sample, other) for other in languages()}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= max(_PLAINLY, ours + _LEAD) else None


def is_lacking_language(cards: Sequence[str]) -> bool:
    """Whether the cards are plainly in a language that we do not have, and no list of names."""
    sample = cards[:: 1 + len(cards) // _SAMPLE]
    foreign = sum(not card.isascii() or is_foreign(card.lower()) for card in sample)
    if not sample or foreign < _FOREIGN * len(sample) or not all(map(_has_letters, sample)):
        return False
    return all(_share_listed(sample, language) < _FEW for language in languages())


def _has_letters(card: str) -> bool:
    return any(map(str.isalpha, card))


def _share_listed(cards: Sequence[str], language: Language) -> float:
    lists = language.table.lists if isinstance(language, PackLanguage) else is_listed
    return sum(all(map(lists, language.words(card) or [""])) for card in cards) / len(cards)
