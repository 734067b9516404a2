"""What the steps of all games with real cards share."""

from abc import abstractmethod
from random import SystemRandom
from typing import Annotated, Any

from pydantic import BaseModel, Field

from ....agents import Agent
from ....agents.answers import Answer
from ....agents.narration import describe_answer
from ....agents.requests import LanguageCode, Text, Words
from ....engine.decks import LONGEST_NOTE
from ....engine.languages import ENGLISH
from ....engine.text import tidy
from ....engine.words import parse_words
from ..rooms.settings import Style


class CardsStep(BaseModel):
    style: Style = "balanced"
    about: dict[Text, Annotated[str, Field(max_length=LONGEST_NOTE)]] = {}  # notes on the cards
    language: LanguageCode = ENGLISH  # of a game that this step starts

    @abstractmethod
    def take(self, agent: Agent) -> dict[str, Any]:
        """The answer for the browser."""


class GridStep(CardsStep):
    """Its cards come as `words`, row by row, or as the text of a `board`."""

    board: str = ""
    words: Words = ()
    corrected: Text = ""  # a card's right word

    def cards(self) -> tuple[str, ...]:
        return tuple(map(tidy, self.words)) or parse_words(self.board)


def with_reasons(answer: Answer) -> dict[str, Any]:
    alone = answer.model_copy(update={"alternatives": None})
    return alone.to_json() | {"reasons": describe_answer(alone)}


def fresh_seed() -> int:
    return SystemRandom().getrandbits(48)
