"""A deal of Decrypto: the keywords, and the codes of every round."""

from dataclasses import dataclass, field
from typing import Literal

from ...actions import Code
from ...cards import require_distinct
from ...codes import CODE_RULE, CODES
from ...decks import Notes, notes_for
from ...errors import InputError
from ...options import Options
from ...seats import Seat, Team, opponent
from ...variants import named_variant
from .variants import KEYWORDS, VARIANTS, DecryptoVariant


@dataclass(frozen=True, slots=True)
class DecryptoSetup:
    """`keywords` and `codes` hold White's, then in the standard game Black's."""

    keywords: tuple[tuple[str, ...], ...]
    codes: tuple[tuple[Code, ...], ...]
    variant: str = "standard"
    options: Options = Options()
    game: Literal["decrypto"] = "decrypto"
    about: Notes = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        count = len(self.senders)
        if [len(words) for words in self.keywords] != [KEYWORDS] * count:
            raise InputError(f"{self.variant} Decrypto needs {count} set(s) of four keywords")
        require_distinct(self.words, self.facts.cards)
        object.__setattr__(self, "about", notes_for(self.words, self.about))
        if [len(codes) for codes in self.codes] != [self.rounds] * count:
            raise InputError(f"{self.variant} Decrypto needs {self.rounds} codes a team")
        if any(code not in CODES for codes in self.codes for code in codes):
            raise InputError(CODE_RULE)
        if not self.facts.codes_repeat and len(set(self.codes[0])) < self.rounds:
            raise InputError(f"codes never repeat in the {self.variant}")

    @property
    def facts(self) -> DecryptoVariant:
        return named_variant(self.game, VARIANTS, self.variant)

    @property
    def words(self) -> tuple[str, ...]:
        """Every dealt card."""
        return tuple(word for words in self.keywords for word in words)

    @property
    def rounds(self) -> int:
        return self.facts.rounds

    @property
    def teams(self) -> tuple[Team, ...]:
        return ("white", "black")

    @property
    def senders(self) -> tuple[Team, ...]:
        """The teams that have keywords."""
        return ("white",) if self.facts.lone_interceptor else self.teams

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            seat
            for t in self.senders
            for seat in (Seat(t, "encryptor"), Seat(t, "decoder"), Seat(opponent(t), "interceptor"))
        )
