"""The three levels: what the interceptor remembers and knows, and who gives clues in reverse."""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from ...agents import Agent, CodeAnswer, InterceptRequest, KeywordsAnswer, KeywordsRequest, ask
from ...agents.answers import ScoredCode
from ...agents.requests import PastRound
from ...engine import InputError

_Request = TypeVar("_Request", InterceptRequest, KeywordsRequest)
_LONGEST_SHOT = 0.1  # of the best chance: a hunch is never wilder than this


@dataclass(frozen=True)
class Level:
    name: str
    about: str  # for the player who encrypts
    about_reverse: str  # for the player who intercepts
    encryptor: str  # the spec of the bot that gives clues in reverse
    forgetful: bool = False
    knows_deck: bool = False
    focus: float | None = None  # see LevelledInterceptor


LEVELS = {
    level.name: level
    for level in (
        Level(
            "easy",
            "The interceptor remembers only the latest clue of each slot, and guesses loosely.",
            "The bots give the plainest clues they know.",
            encryptor="cosine,k=4",
            forgetful=True,
            focus=0.4,
        ),
        Level(
            "normal",
            "The interceptor remembers every clue, but sometimes plays a hunch.",
            "The bots hide their keywords, but put being understood first.",
            encryptor="default",
            focus=0.8,
        ),
        Level(
            "hard",
            "The interceptor remembers every clue, always plays its best guess, and knows the "
            "deck that your keywords came from.",
            "The bots take risks to hide their keywords.",
            encryptor="default,style=bold",
            knows_deck=True,
        ),
    )
}


def level_named(name: str) -> Level:
    if name.lower() not in LEVELS:
        raise InputError(f"there is no level {name!r}: choose {', '.join(LEVELS)}")
    return LEVELS[name.lower()]


@dataclass(frozen=True)
class LevelledInterceptor:
    """An agent with a level's handicap or advantage. It is told nothing that is not public.

    With a `focus`, it raises its chances to that power and draws its guess by them.
    """

    agent: Agent
    forgetful: bool
    deck: tuple[str, ...] | None
    focus: float | None = None

    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer:
        answer = ask(self.agent, self._levelled(request))
        if self.focus is None or not answer.ranking:
            return answer
        weights = [scored.p**self.focus for scored in answer.ranking]
        ranking = tuple(
            ScoredCode(code=scored.code, p=round(weight / sum(weights), 5))
            for scored, weight in zip(answer.ranking, weights, strict=True)
        )
        likely = [scored for scored in ranking if scored.p >= _LONGEST_SHOT * ranking[0].p]
        (drawn,) = rng.choices(likely, [scored.p for scored in likely])
        return answer.model_copy(update={"code": drawn.code, "ranking": ranking, "why": None})

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer:
        return ask(self.agent, self._levelled(request))

    def _levelled(self, request: _Request) -> _Request:
        history = _latest_only(request.history) if self.forgetful else request.history
        return request.model_copy(update={"history": history, "deck": self.deck})


def _latest_only(history: tuple[PastRound, ...]) -> tuple[PastRound, ...]:
    latest = {slot: at for at, past in enumerate(history) for slot in past.code}
    return tuple(
        PastRound(
            code=past.code,
            clues=tuple(
                clue if latest[slot] == at else ""
                for slot, clue in zip(past.code, past.clues, strict=True)
            ),
        )
        for at, past in enumerate(history)
    )
