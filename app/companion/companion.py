"""What the companions of all games share."""

from abc import abstractmethod
from typing import ClassVar, Self

from ...agents.requests import Message
from ...engine import InputError
from ...engine.languages import ENGLISH
from ...engine.rules import game_module, variant_of
from ...engine.variants import Variant
from . import games


class Companion(Message):
    """All that the bot has been told of one game with real cards.

    Each step gives a new one, or raises a CluesmithError with a message for the players.
    `to_json` and `model_validate` store it and bring it back.
    """

    game: ClassVar[str]

    @classmethod
    def follows(cls, variant: Variant) -> bool:
        return variant == variant_of(cls.game)

    @classmethod
    def require_followed(cls, variant: Variant) -> None:
        if not cls.follows(variant):
            raise InputError(f"The bot cannot follow {variant.name} with real cards.")

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def correct(self, typed: str, word: str) -> Self:
        """Gives a card another word. The moves so far stand."""

    def in_language(self, code: str) -> Self:
        """Before the first move. English is left unsaid, as in games stored before languages."""
        return self.model_copy(update={"language": None if code == ENGLISH else code})


def companion_class(game: str) -> type[Companion]:
    found: type[Companion] = game_module(games.__name__, game).COMPANION
    return found
