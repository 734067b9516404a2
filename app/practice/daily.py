"""The daily deal: one for each date and deck, wherever it is played."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256

from ...agents.requests import Message
from ...engine import Deck
from ...engine.cards import distinct_cards
from ...engine.decks import notes_of
from ...engine.text import text_key

DAILY_VARIANT = "three-player"


class Daily(Message):
    day: date
    deck: str  # a digest of the cards
    own_deck: bool = False

    @property
    def seed(self) -> str:
        return f"daily {self.day} {self.deck}"


def in_daily_order(words: Sequence[str]) -> Deck:
    """Two files of the same cards are one deck, whatever their order."""
    return Deck(sorted(distinct_cards(words), key=text_key), notes_of(words))


def digest_of(words: Sequence[str]) -> str:
    keys = sorted(set(map(text_key, words)))
    return sha256("\n".join(keys).encode()).hexdigest()[:6]
