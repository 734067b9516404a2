"""Reads an answer from an agent that was written to the protocol, not to our types."""

from typing import Any

from pydantic import ValidationError

from ..answers import MOVE_FIELDS, Answer
from ..asides import Probe
from ..requests import Request
from ..roles import answer_type, checked_answer

_HELD_TO_FORM = {"clue": MOVE_FIELDS | {"targets"}, "guess": MOVE_FIELDS | {"ranking"}}


def read_answer(request: Request | Probe, answer: object) -> Answer:
    """An agent may use an optional field's name its own way: such a `risk` becomes `own_risk`."""
    if isinstance(answer, dict):
        try:
            answer_type(request.ask).model_validate(answer)
        except ValidationError as error:
            unfit = {problem["loc"][0] for problem in error.errors() if problem["loc"]}
            unfit -= _HELD_TO_FORM.get(request.ask, MOVE_FIELDS)
            answer = {f"own_{name}" if name in unfit else name: v for name, v in answer.items()}
    return checked_answer(request, answer)


def without_arrays(value: Any) -> Any:
    """The arrays and scalars of numpy and its kin, as Python's own lists and numbers."""
    if isinstance(value, dict):
        return {name: without_arrays(part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [without_arrays(part) for part in value]
    return value.tolist() if hasattr(value, "tolist") else value
