"""The deal and the options: everything that is settled before the first move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Literal, get_args

from .actions import Code
from .codes import CODE_RULE, CODES
from .errors import InputError
from .seats import Policy, Seat, Team, opponent
from .text import text_key, tidy
from .words import default_deck

GameName = Literal["codenames", "decrypto"]
CodenamesVariant = Literal["classic", "co-op", "single-team"]
DecryptoVariant = Literal["standard", "three-player", "benchmark"]
Identity = Literal["red", "blue", "bystander", "assassin"]

# The first of each is its default.
VARIANTS: dict[str, tuple[str, ...]] = {
    "codenames": get_args(CodenamesVariant),
    "decrypto": get_args(DecryptoVariant),
}
BOARD_SIZE = 25
ROUNDS: dict[DecryptoVariant, int] = {"standard": 8, "three-player": 5, "benchmark": 8}


@dataclass(frozen=True, slots=True)
class Options:
    """House options. Each game ignores the other's."""

    policy: Policy = "refuse"
    multi_word: bool = False  # Codenames: multi-word names and compounds
    hyphens: bool = False  # Codenames: hyphenated words
    no_repeats: bool = False  # Codenames: no clue twice in a game
    own_repeats_only: bool = False  # Decrypto: the other team's clues may be used again
    keywords_in_slot: bool = False  # Decrypto tiebreak: a guess counts only in its own slot
    exact_keywords: bool = False  # Decrypto tiebreak: an inflected form does not count

    def __post_init__(self) -> None:
        if self.policy not in get_args(Policy):
            raise InputError(f"the policy is 'refuse' or 'penalise', not {self.policy!r}")


@dataclass(frozen=True, slots=True)
class CodenamesSetup:
    words: tuple[str, ...]
    key: tuple[Identity, ...]
    variant: CodenamesVariant = "classic"
    options: Options = Options()
    game: Literal["codenames"] = "codenames"

    def __post_init__(self) -> None:
        checked_variant(self.game, self.variant)
        _require_distinct(self.words, BOARD_SIZE)
        wanted = {self.starts: 9, opponent(self.starts): 8, "bystander": 7, "assassin": 1}
        if dict(Counter(self.key)) != wanted:
            raise InputError("a key has 9 and 8 agents, 7 bystanders and 1 assassin")

    @property
    def starts(self) -> Team:
        return "red" if self.key.count("red") == 9 else "blue"

    @property
    def teams(self) -> tuple[Team, ...]:
        """The teams that move, the starting one first."""
        return (self.starts, opponent(self.starts))[: 2 if self.variant == "classic" else 1]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(s for t in self.teams for s in (Seat(t, "spymaster"), Seat(t, "guesser")))


@dataclass(frozen=True, slots=True)
class DecryptoSetup:
    """`keywords` and `codes` hold White's, then in the standard game Black's."""

    keywords: tuple[tuple[str, ...], ...]
    codes: tuple[tuple[Code, ...], ...]
    variant: DecryptoVariant = "standard"
    options: Options = Options()
    game: Literal["decrypto"] = "decrypto"

    def __post_init__(self) -> None:
        checked_variant(self.game, self.variant)
        count = len(self.senders)
        if [len(words) for words in self.keywords] != [4] * count:
            raise InputError(f"{self.variant} Decrypto needs {count} set(s) of four keywords")
        _require_distinct([word for words in self.keywords for word in words], 4 * count)
        if [len(codes) for codes in self.codes] != [self.rounds] * count:
            raise InputError(f"{self.variant} Decrypto needs {self.rounds} codes a team")
        if any(code not in CODES for codes in self.codes for code in codes):
            raise InputError(CODE_RULE)
        if self.variant == "benchmark" and len(set(self.codes[0])) < self.rounds:
            raise InputError("codes never repeat in the benchmark")

    @property
    def rounds(self) -> int:
        return ROUNDS[self.variant]

    @property
    def teams(self) -> tuple[Team, ...]:
        return ("white", "black")

    @property
    def senders(self) -> tuple[Team, ...]:
        """The teams that have keywords."""
        return self.teams if self.variant == "standard" else ("white",)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            seat
            for t in self.senders
            for seat in (Seat(t, "encryptor"), Seat(t, "decoder"), Seat(opponent(t), "interceptor"))
        )


Setup = CodenamesSetup | DecryptoSetup


def checked_variant(game: str, variant: str | None) -> str:
    """The variant, or the game's default."""
    if game not in VARIANTS:
        raise InputError(f"unknown game {game!r}: choose codenames or decrypto")
    if variant is not None and variant not in VARIANTS[game]:
        raise InputError(f"{game} has no variant {variant!r}: choose {', '.join(VARIANTS[game])}")
    return variant or VARIANTS[game][0]


def words_needed(game: str, variant: str | None = None) -> int:
    variant = checked_variant(game, variant)
    return BOARD_SIZE if game == "codenames" else 8 if variant == "standard" else 4


def deal(
    game: str,
    variant: str | None = None,
    *,
    words: Sequence[str] | None = None,
    options: Options | None = None,
    seed: int | str | None = None,
) -> Setup:
    """Deals a game. One seed gives one deal; with none, it uses the system's randomness."""
    variant = checked_variant(game, variant)
    rng = SystemRandom() if seed is None else Random(f"deal {seed}")
    deck = default_deck() if words is None else _distinct(words)
    needed = words_needed(game, variant)
    if len(deck) < needed:
        raise InputError(f"{game} needs {needed} words, but there are only {len(deck)} distinct")
    drawn = tuple(rng.sample(deck, needed))
    options = options or Options()
    for kind in ROUNDS:
        if kind == variant:
            keywords = tuple(drawn[at : at + 4] for at in range(0, needed, 4))
            draw = rng.sample if kind == "benchmark" else rng.choices
            codes = tuple(tuple(draw(CODES, k=ROUNDS[kind])) for _ in keywords)
            return DecryptoSetup(keywords, codes, kind, options)
    key: list[Identity] = ["red", "blue"] * 8
    key += [rng.choice(key[:2]), "assassin"]
    key += ["bystander"] * 7
    rng.shuffle(key)
    return CodenamesSetup(drawn, tuple(key), variant, options)  # type: ignore[arg-type]


def _distinct(words: Sequence[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for word in words:
        if key := text_key(word):
            first.setdefault(key, word)
    return tuple(first.values())


def _require_distinct(words: Sequence[str], count: int) -> None:
    distinct = len(_distinct([tidy(word) for word in words]))
    if len(words) != count or distinct != count:
        raise InputError(
            f"the deal needs {count} distinct words, but has {distinct} in {len(words)}"
        )
