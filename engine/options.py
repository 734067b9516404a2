"""House options: what a table may agree on before the deal."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, get_args

from .errors import InputError
from .languages import ENGLISH
from .seats import Policy

# The options that take a number, each with its lowest and highest value.
RANGES = {"tokens": (6, 12), "mistakes": (0, 12)}


@dataclass(frozen=True, slots=True)
class Options:
    """Each game ignores those that its variants do not list."""

    policy: Policy = "refuse"
    multi_word: bool = False  # Codenames: multi-word names and compounds
    hyphens: bool = False  # Codenames: hyphenated words
    no_repeats: bool = False  # Codenames: no clue twice in a game
    own_repeats_only: bool = False  # Decrypto: the other team's clues may be used again
    keywords_in_slot: bool = False  # Decrypto tiebreak: a guess counts only in its own slot
    exact_keywords: bool = False  # Decrypto tiebreak: an inflected form does not count
    tokens: int | None = None  # Duet: timer tokens, nine unless set
    mistakes: int | None = None  # Duet: bystanders allowed before each costs two tokens
    language: str = ENGLISH  # of the cards and the clues

    def __post_init__(self) -> None:
        if self.policy not in get_args(Policy):
            raise InputError(f"the policy is 'refuse' or 'penalise', not {self.policy!r}")
        # A record opens without its pack, so only the deal asks whether the language is there.
        if type(self.language) is not str or not 0 < len(self.language) <= 40:
            raise InputError("a language is named by its code, such as de")
        for name, (low, high) in RANGES.items():
            value = getattr(self, name)
            if value is not None and (type(value) is not int or not low <= value <= high):
                raise InputError(f"{name} is a whole number from {low} to {high}, not {value!r}")

    @classmethod
    def parse(
        cls, typed: Iterable[str], policy: Policy = "refuse", among: Sequence[str] | None = None
    ) -> "Options":
        """From options as people type them: `no-repeats`, `tokens=10`. `among` limits them."""
        chosen: dict[str, Any] = {}
        offered = (*SWITCHES, *RANGES) if among is None else among
        for text in typed:
            name, equals, value = (part.strip() for part in text.lower().partition("="))
            name = name.replace("-", "_")
            if name in offered and name in RANGES:
                chosen[name] = int(value) if value.isdecimal() and len(value) < 9 else value
            elif name in offered and not equals:
                chosen[name] = True
            else:
                known = (each.replace("_", "-") + "=N" * (each in RANGES) for each in offered)
                raise InputError(f"unknown option {text[:40]!r}: choose {', '.join(known)}")
        return cls(policy, **chosen)

    @property
    def switched_on(self) -> tuple[str, ...]:
        return tuple(name for name in SWITCHES if getattr(self, name))

    def to_json(self) -> dict[str, Any]:
        """Without unset numbers or the default language, so that older files stay as they are."""
        return {name: value for name, value in asdict(self).items() if value not in (None, ENGLISH)}


SWITCHES = tuple(field.name for field in fields(Options) if field.default is False)
