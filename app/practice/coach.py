"""A practice game, step by step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from pydantic import ValidationError

from ...agents import Agent, advance, make_agent
from ...agents.requests import MAX_DECK, About, Deck, Message
from ...engine import (
    DecryptoView,
    Game,
    GuessCode,
    InputError,
    RecordError,
    Seat,
    Transmit,
    deal,
    judge_decrypto_clue,
)
from ...engine.actions import Code, checked_text
from ...engine.decks import notes_of
from ...engine.games.decrypto.variants import VARIANTS as DECRYPTO_VARIANTS
from ...engine.languages import ENGLISH, language_code, language_of
from .daily import DAILY_VARIANT, Daily, digest_of, in_daily_order
from .levels import LEVELS, DeckKnower, level_named

ENCRYPTOR = Seat("white", "encryptor")
DECODER = Seat("white", "decoder")
INTERCEPTOR = Seat("black", "interceptor")
VARIANTS = tuple(name for name, facts in DECRYPTO_VARIANTS.items() if facts.lone_interceptor)


class Settings(Message):
    """Kept in the game's `info`, so that a record is all that it takes to resume."""

    level: str
    reverse: bool = False
    deck: Deck | None = None  # the player's own words, where the level knows the deck
    about: About = None  # that deck's notes
    daily: Daily | None = None

    @classmethod
    def of(cls, game: Game) -> "Settings":
        try:
            settings = cls.model_validate(game.info.get("practice"))
        except ValidationError:
            raise RecordError("this is not a practice game") from None
        if game.setup.variant not in VARIANTS or settings.level not in LEVELS:
            raise RecordError("this is not a practice game")
        return settings


def start_practice(
    level: str = "normal",
    variant: str = "three-player",
    *,
    reverse: bool = False,
    words: Sequence[str] | None = None,
    seed: int | str | None = None,
    language: str = ENGLISH,
    day: date | None = None,
) -> Game:
    """A new game, or a `day`'s deal. Pass it to `Coach.advance`: in reverse the bots move first."""
    chosen = level_named(level)
    if variant not in VARIANTS:
        raise InputError(f"practice has no variant {variant!r}: choose {' or '.join(VARIANTS)}")
    cards, daily = words, None
    if day:
        if reverse or variant != DAILY_VARIANT or seed is not None:
            raise InputError(
                "The daily deal is the same for everyone: you encrypt for five rounds. "
                "It takes no other seat, variant or seed."
            )
        usual = language_of(language_code(language)).deck()
        cards = in_daily_order(usual if words is None else words)
        digest = digest_of(cards)
        daily = Daily(day=day, deck=digest, own_deck=digest != digest_of(usual))
        seed = daily.seed
    setup = deal("decrypto", variant, words=cards, seed=seed, language=language)
    deck = tuple(words) if words and chosen.knows_deck and not reverse else None
    if deck and len(deck) > MAX_DECK:
        raise InputError(f"the {chosen.name} level takes a deck of at most {MAX_DECK:,} words")
    about = notes_of(words) if deck else None
    settings = Settings(level=chosen.name, reverse=reverse, deck=deck, about=about, daily=daily)
    return Game.start(setup, {"practice": settings.to_json()})


def player_seat(game: Game) -> Seat:
    return INTERCEPTOR if Settings.of(game).reverse else ENCRYPTOR


def player_view(game: Game) -> DecryptoView:
    view = game.view(player_seat(game))
    assert isinstance(view, DecryptoView)
    return view


def refusal_of(game: Game, clue: str, earlier: Sequence[str] = ()) -> str | None:
    """Why the player may not give this clue after the `earlier` ones of the round, if so."""
    view = player_view(game)
    keywords = view.keywords.get("white", ())
    used, language = [*view.used, *earlier], view.options.language
    verdict = judge_decrypto_clue(checked_text(clue), keywords, used=used, language=language)
    return None if verdict.legal else verdict.reason


@dataclass(frozen=True)
class Coach:
    """The bots of practice. It keeps no game, so one serves any number of them."""

    lexicon: Path | None = None
    block: Collection[str] = ()
    _agents: dict[str, Agent] = field(default_factory=dict, init=False, repr=False, compare=False)

    def agent(self, spec: str = "default") -> Agent:
        if spec not in self._agents:
            self._agents[spec] = make_agent(spec, lexicon=self.lexicon, block=self.block)
        return self._agents[spec]

    def interceptor(self, game: Game) -> Agent:
        """The level's interceptor. In reverse, the plain one that the player is compared with."""
        settings = Settings.of(game)
        if settings.reverse:
            return self.agent()
        level = LEVELS[settings.level]
        agent = self.agent(level.opponent)
        if not level.knows_deck:
            return agent
        deck = settings.deck or language_of(game.setup.options.language).deck()
        return DeckKnower(agent, deck, settings.about)

    def bots(self, game: Game) -> dict[Seat, Agent]:
        settings = Settings.of(game)
        if settings.reverse:
            return {ENCRYPTOR: self.agent(LEVELS[settings.level].opponent), DECODER: self.agent()}
        return {DECODER: self.agent(), INTERCEPTOR: self.interceptor(game)}

    def advance(self, game: Game, *, seed: int | str | None = None) -> Game:
        """Lets the bots move until it is the player's turn, or the game ends."""
        daily = Settings.of(game).daily  # whose bots play the same hunches for everyone
        return advance(game, self.bots(game), seed=daily.seed if daily else seed)

    def send(self, game: Game, clues: Sequence[str], *, seed: int | str | None = None) -> Game:
        """The player's three clues, and the rest of the round. A refusal raises an ActionError."""
        return self.advance(game.play(player_seat(game), Transmit(tuple(clues))), seed=seed)

    def intercept(self, game: Game, code: Code, *, seed: int | str | None = None) -> Game:
        """The player's guess in reverse, and the bots' next clues."""
        return self.advance(game.play(player_seat(game), GuessCode(code)), seed=seed)
