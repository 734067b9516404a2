"""The roles. An agent is any object with the methods of the roles that it plays.

Each method has the name of the protocol's `ask`, and may return a dict in place of its answer type.
"""

from random import Random
from typing import Any, Protocol, overload, runtime_checkable

from pydantic import ValidationError

from ..engine.errors import ActionError, CluesmithError, IllegalClue, explain
from ..engine.game import Fault, FaultKind
from ..engine.seats import PlayerRole
from ..engine.text import tidy
from .answers import (
    Answer,
    ClueAnswer,
    CodeAnswer,
    CoverAnswer,
    EncryptAnswer,
    GuessAnswer,
    KeywordsAnswer,
)
from .asides import Probe
from .requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
    Request,
)


@runtime_checkable
class Spymaster(Protocol):
    def clue(self, request: ClueRequest, rng: Random) -> ClueAnswer: ...


@runtime_checkable
class Coverer(Protocol):
    """Optional for a spymaster: without it, the first card is covered."""

    def cover(self, request: CoverRequest, rng: Random) -> CoverAnswer: ...


@runtime_checkable
class Guesser(Protocol):
    def guess(self, request: GuessRequest, rng: Random) -> GuessAnswer: ...


@runtime_checkable
class Encryptor(Protocol):
    def encrypt(self, request: EncryptRequest, rng: Random) -> EncryptAnswer: ...


@runtime_checkable
class Decoder(Protocol):
    def decode(self, request: DecodeRequest, rng: Random) -> CodeAnswer: ...


@runtime_checkable
class Interceptor(Protocol):
    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer: ...


@runtime_checkable
class KeywordGuesser(Protocol):
    """Optional for an interceptor: without it, the tiebreak's guesses are blank."""

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer: ...


Agent = Spymaster | Guesser | Encryptor | Decoder | Interceptor

ROLE_METHODS: dict[PlayerRole, str] = {
    "spymaster": "clue",
    "guesser": "guess",
    "encryptor": "encrypt",
    "decoder": "decode",
    "interceptor": "intercept",
}
ANSWER_TYPES: dict[str, type[Answer]] = {
    "clue": ClueAnswer,
    "cover": CoverAnswer,
    "guess": GuessAnswer,
    "encrypt": EncryptAnswer,
    "decode": CodeAnswer,
    "intercept": CodeAnswer,
    "keywords": KeywordsAnswer,
}
PROBE_ANSWER_TYPES: dict[str, type[Answer]] = {
    "probe_belief": KeywordsAnswer,
    "probe_prediction": CodeAnswer,
}
ASIDES = ("end_of_game", *PROBE_ANSWER_TYPES)

_MAX_DETAIL = 500


class AgentFailure(CluesmithError):
    """An agent gave no usable answer. `usage` is what the try cost all the same."""

    def __init__(self, kind: FaultKind, detail: str, usage: dict[str, int] | None = None) -> None:
        super().__init__(kind, detail)
        self.kind, self.detail, self.usage = kind, detail, usage

    def __str__(self) -> str:
        return self.detail


def fault_of(error: Exception) -> Fault:
    """The detail is one short line of plain text, whatever the agent put in its error."""
    kind: FaultKind = "crash"
    detail = str(error)[: 4 * _MAX_DETAIL]
    if isinstance(error, AgentFailure):
        kind = error.kind
    elif isinstance(error, ActionError):
        kind = "illegal" if isinstance(error, IllegalClue) else "malformed"
    else:
        detail = f"{type(error).__name__}: {detail}"
    return Fault(kind, tidy(detail)[:_MAX_DETAIL])


def answer_type(ask: str) -> type[Answer]:
    return ANSWER_TYPES.get(ask) or PROBE_ANSWER_TYPES[ask]


def plays(agent: Agent, role: PlayerRole) -> bool:
    return callable(getattr(agent, ROLE_METHODS[role], None))


@overload
def ask(agent: Agent, request: ClueRequest) -> ClueAnswer: ...
@overload
def ask(agent: Agent, request: CoverRequest) -> CoverAnswer: ...
@overload
def ask(agent: Agent, request: GuessRequest) -> GuessAnswer: ...
@overload
def ask(agent: Agent, request: EncryptRequest) -> EncryptAnswer: ...
@overload
def ask(agent: Agent, request: DecodeRequest | InterceptRequest) -> CodeAnswer: ...
@overload
def ask(agent: Agent, request: KeywordsRequest) -> KeywordsAnswer: ...
@overload
def ask(agent: Agent, request: Probe) -> KeywordsAnswer | CodeAnswer: ...
def ask(agent: Agent, request: Request | Probe) -> Answer:
    """Puts a request to an agent, with a generator made from the request's seed."""
    method = getattr(agent, request.ask, None)
    answer: Any
    if callable(method):
        answer = method(request, Random(request.seed or 0))
    elif isinstance(request, CoverRequest):
        answer = {"word": request.choices[0]}
    elif isinstance(request, KeywordsRequest):
        answer = {"keywords": [""] * 4}
    else:
        raise AgentFailure("unavailable", f"{type(agent).__name__} has no method '{request.ask}'")
    return checked_answer(request, answer)


def checked_answer(request: Request | Probe, answer: object) -> Answer:
    """What an agent returned, as the request's answer type."""
    try:
        checked = answer_type(request.ask).model_validate(answer)
    except ValidationError as error:
        raise AgentFailure(
            "malformed", f"bad answer to '{request.ask}': {explain(error)}"
        ) from None
    first_guess = isinstance(request, GuessRequest) and not request.found
    if first_guess and isinstance(checked, GuessAnswer) and not checked.guesses:
        raise AgentFailure("malformed", "bad answer to 'guess': guesses: give at least one")
    return checked
