"""What the host chooses before a game, and the deal that follows from it."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from ....engine.cards import shipped_deck
from ....engine.errors import InputError
from ....engine.options import Options
from ....engine.rules import Setup, deal, rules_of, variant_of
from ....engine.text import text_key
from ....engine.variants import Variant
from ....engine.words import parse_words
from ..limits import MAX_OWN_WORDS

Style = Literal["cautious", "balanced", "bold"]
Level = Literal["easy", "normal", "expert"]


class Settings(BaseModel, frozen=True, extra="forbid"):
    game: str = "codenames"
    variant: str = Field(default="classic", max_length=40)
    options: Options = Options()
    deck: Literal["standard", "own", "mixed"] = "standard"
    timer: int = Field(default=0, ge=0, le=600)  # seconds; 0 is no timer
    pace: Literal["relaxed", "normal", "quick"] = "normal"

    @classmethod
    def of(cls, game: str) -> "Settings":
        return cls(game=game, variant=variant_of(game, None).name)

    @property
    def facts(self) -> Variant:
        return variant_of(self.game, self.variant)

    @model_validator(mode="after")
    def _check_variant(self) -> Self:
        variant_of(self.game, self.variant)
        return self


def read_own_words(text: str) -> tuple[str, ...]:
    words = parse_words(text)
    if len(words) > MAX_OWN_WORDS:
        raise InputError(f"A room takes at most {MAX_OWN_WORDS:,} words, not {len(words):,}.")
    return words


def deal_for(settings: Settings, own: Sequence[str], servers_words: Sequence[str]) -> Setup:
    """A deal from the system's randomness."""
    kind = settings.facts.deck
    cards = _words(settings, own, servers_words if kind == "words" else shipped_deck(kind))
    setup = deal(settings.game, settings.variant, words=cards, options=settings.options)
    return rules_of(settings.game).for_people(setup)


def _words(settings: Settings, own: Sequence[str], standard: Sequence[str]) -> Sequence[str]:
    if settings.deck == "standard":
        return standard
    needed = settings.facts.cards
    least = needed if settings.deck == "own" else 1
    if len(own) < least:
        raise InputError(f"Paste at least {least} of your own words first: there are {len(own)}.")
    if settings.deck == "own":
        return own
    rng = SystemRandom()
    chosen = rng.sample(own, min(len(own), needed // 2))
    taken = set(map(text_key, chosen))
    rest = [word for word in standard if text_key(word) not in taken]
    return chosen + rng.sample(rest, min(len(rest), needed - len(chosen)))
