"""The three levels: who intercepts, and who gives the clues in reverse."""

from dataclasses import dataclass
from random import Random

from ...agents import Agent, CodeAnswer, InterceptRequest, KeywordsAnswer, KeywordsRequest, ask
from ...engine import InputError
from ...engine.messages import say


@dataclass(frozen=True)
class Level:
    name: str
    about: str  # for the player who encrypts
    about_reverse: str  # for the player who intercepts
    opponent: str  # the spec of the bot that intercepts, or that gives the clues in reverse
    knows_deck: bool = False


LEVELS = {
    level.name: level
    for level in (
        Level(
            "easy",
            say(
                "The interceptor remembers only the latest clue of each slot, and guesses loosely."
            ),
            say("The bots give the plainest clues they know."),
            "default,level=easy",
        ),
        Level(
            "normal",
            say("The interceptor remembers every clue, but sometimes plays a hunch."),
            say("The bots hide their keywords, but put being understood first."),
            "default,level=normal",
        ),
        Level(
            "hard",
            say(
                "The interceptor remembers every clue, always plays its best guess, and knows"
                " the deck that your keywords came from."
            ),
            say("The bots take risks to hide their keywords."),
            "default,level=expert",
            knows_deck=True,
        ),
    )
}


def level_named(name: str) -> Level:
    """`expert`, as the bots' best level is called elsewhere, means `hard`."""
    if not (level := (LEVELS | {"expert": LEVELS["hard"]}).get(name.lower())):
        raise InputError(f"there is no level {name!r}: choose {', '.join(LEVELS)}")
    return level


@dataclass(frozen=True)
class DeckKnower:
    """An interceptor that is told the deck, and nothing else that is not public."""

    agent: Agent
    deck: tuple[str, ...]
    about: dict[str, str] | None = None  # the notes of the whole deck, which single out no card

    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer:
        return ask(self.agent, request.model_copy(update={"deck": self.deck, "about": self.about}))

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer:
        return ask(self.agent, request.model_copy(update={"deck": self.deck, "about": self.about}))
