"""What every game provides, and the one registry of games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from random import Random, SystemRandom
from typing import Any, Protocol

from .actions import Action, Call, Timeout
from .cards import distinct_cards
from .decks import notes_of
from .errors import InputError
from .games.codenames.rules import CodenamesRules
from .games.codenames.setup import CodenamesSetup
from .games.codenames.state import CodenamesState, CodenamesView
from .games.decrypto.rules import DecryptoRules
from .games.decrypto.setup import DecryptoSetup
from .games.decrypto.state import DecryptoState, DecryptoView
from .games.duet.rules import DuetRules
from .games.duet.setup import DuetSetup
from .games.duet.state import DuetState, DuetView
from .languages import language_code, language_of
from .options import Options
from .referee import Verdict
from .seats import Outcome, Seat, Team
from .variants import Variant, named_variant

Setup = CodenamesSetup | DecryptoSetup | DuetSetup
State = CodenamesState | DecryptoState | DuetState
View = CodenamesView | DecryptoView | DuetView


class Narration(Protocol):
    """A game in plain sentences. Any of them may name a secret."""

    def deal(self, setup: Any) -> tuple[str, ...]:
        """The key, or the keywords."""

    def deed(self, who: str, seat: Seat, action: Action, before: Any) -> str | None:
        """What the seat called `who` did. None for an action that reads alike in all games."""

    def events(self, before: Any, after: Any) -> tuple[str, ...]:
        """What came of a move."""

    def outcome(self, setup: Any, outcome: Outcome) -> str: ...


class Rules(Protocol):
    """`Any` stands for the game's own variant, setup, state or view."""

    name: str
    title: str

    @property
    def variants(self) -> Mapping[str, Variant]:
        """By name, which no other game's variant shares. The first is the default."""

    @property
    def narration(self) -> Narration: ...

    def deal(self, variant: Any, cards: tuple[str, ...], options: Options, rng: Random) -> Setup:
        """A setup from cards that are already drawn."""

    def for_people(self, setup: Any) -> Setup:
        """The deal as it suits the variant's `places`, where a tournament leaves it to chance."""

    def start(self, setup: Any) -> State: ...

    def judge(
        self, clue: str, words: Sequence[str], used: Sequence[str], options: Options
    ) -> Verdict:
        """The referee's verdict on one clue, against the uncovered cards or a team's keywords."""

    def payoff(self, outcome: Outcome, team: Team) -> float:
        """1 for a win, 0 for a loss, and a half for a draw or a shared win."""

    def timeouts(self, state: Any, drafts: Mapping[Seat, tuple[str, ...]]) -> tuple[Timeout, ...]:
        """What the clock sends when the timer runs out, given the clues typed so far."""

    def is_public(self, setup: Any, action: Action, call: Call | None) -> bool:
        """Whether the whole table may know that this move was made."""

    def moment(self, view: Any) -> str:
        """Names the decision at hand, so that a host can refuse a move meant for an earlier one.

        Moves that are made at the same time, such as both teams' clues in Decrypto, share one.
        """


GAMES: dict[str, Rules] = {
    rules.name: rules for rules in (CodenamesRules(), DecryptoRules(), DuetRules())
}


def rules_of(game: str) -> Rules:
    if game not in GAMES:
        raise InputError(f"unknown game {str(game)[:40]!r}: choose {', '.join(GAMES)}")
    return GAMES[game]


def all_variants() -> dict[str, Variant]:
    return {name: variant for rules in GAMES.values() for name, variant in rules.variants.items()}


def variant_of(game: str | None, name: str | None = None) -> Variant:
    """The variant, or the game's default. A variant's name is enough without its game's."""
    if game is None and name is None:
        raise InputError(f"name the game: {', '.join(GAMES)}")
    variants = all_variants() if game is None else rules_of(game).variants
    return named_variant(game, variants, next(iter(variants)) if name is None else name)


def game_module(package: str, game: str) -> Any:
    """A layer's module for one game: `package` holds one for each, under the game's name."""
    return import_module(f"{package}.{rules_of(game).name}")


def deal(
    game: str,
    variant: str | None = None,
    *,
    words: Sequence[str] | None = None,
    options: Options | None = None,
    seed: int | str | None = None,
    about: Mapping[str, str] | None = None,
    language: str | None = None,
) -> Setup:
    """Deals a game. One seed gives one deal; with none, it uses the system's randomness.

    The setup keeps the notes of the dealt cards, from `about` or else from a `Deck`.
    `language` replaces that of the options.
    """
    chosen = variant_of(game, variant)
    rng = SystemRandom() if seed is None else Random(f"deal {seed}")
    options = options or Options()
    options = replace(options, language=language_code(language or options.language))
    deck = (
        language_of(options.language).deck(chosen.deck) if words is None else distinct_cards(words)
    )
    if len(deck) < chosen.cards:
        raise InputError(
            f"{game} needs {chosen.cards} words, but there are only {len(deck)} distinct"
        )
    drawn = tuple(rng.sample(deck, chosen.cards))
    setup = rules_of(game).deal(chosen, drawn, options, rng)
    about = notes_of(words) if about is None else about
    return replace(setup, about=dict(about)) if about else setup
