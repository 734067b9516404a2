"""A call to a language model as it is logged, and how it finds the log of the game in play."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Literal, Protocol, TypeVar

from pydantic import BaseModel

from ..engine.seats import Seat
from .roles import AgentFailure

_Value = TypeVar("_Value")


class Call(BaseModel):
    ask: str
    model: str  # as it was asked for
    served_by: str | None = None  # as the endpoint names it
    parameters: dict[str, Any] = {}
    messages: list[dict[str, str]]
    reply: str | None = None
    reasoning: str | None = None
    prompt_tokens: int = 0
    cached_prompt_tokens: int = 0  # among `prompt_tokens`
    completion_tokens: int = 0
    reasoning_tokens: int = 0  # among `completion_tokens`
    seconds: float = 0
    cached: bool = False  # the reply was stored, so nothing was sent or paid
    attempt: int = 0  # how many calls with these messages have just failed
    outcome: Literal["answered", "unreadable", "failed"]
    answer: dict[str, Any] | None = None
    problem: str | None = None


class LastingFailure(AgentFailure):
    """Not the model's doing, and every later game would meet it: a run stops, and forfeits nothing.

    Unless it is `certain`, the move's other tries may yet disprove it.
    """

    def __init__(self, detail: str, *, certain: bool) -> None:
        super().__init__("unavailable", detail)
        self.certain = certain


class CallSink(Protocol):
    def permit(self) -> None:
        """Called before each paid call. Raises a LastingFailure if it may not be made."""

    def note(self, call: Call, failure: AgentFailure | None = None) -> None: ...


SINK: ContextVar[CallSink | None] = ContextVar("sink", default=None)
ASKED: ContextVar[tuple[Seat, int]] = ContextVar("asked")  # who, and for which move from 1


@contextmanager
def holding(variable: ContextVar[_Value], value: _Value) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
