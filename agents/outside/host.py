"""The child's side of a Python agent: loads it, and answers for it until the input ends."""

import importlib
import json
import os
import sys
import traceback
from pathlib import Path
from random import Random
from typing import Any

from ...engine.errors import InputError
from ..asides import EndRequest
from ..protocol import CheckRequest, parse_request
from ..roles import ANSWER_TYPES, ASIDES, ROLE_METHODS, AgentFailure, fault_of
from .competition.loading import load_bots
from .competition.seated import GAME_NUMBER
from .foreign_answers import read_answer, without_arrays
from .importing import find

_METHODS = (*ANSWER_TYPES, *ASIDES, "next_guess")


def main() -> None:
    # The pipes move out of the agent's reach: it reads nothing, and prints to standard error.
    source, sink = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    agent = None
    for line in source:
        try:
            if agent is None:
                agent = _load(json.loads(line))
                reply = {"asks": [m for m in _METHODS if callable(getattr(agent, m, None))]}
            else:
                reply = _answer(agent, json.loads(line))
        except Exception as error:
            reply = _failure(error, loading=agent is None)
        sink.write(json.dumps(reply).encode() + b"\n")
        sink.flush()
    getattr(agent, "close", lambda: None)()


def _load(greeting: dict[str, Any]) -> Any:
    sys.path[:] = dict.fromkeys([*greeting["path"], *sys.path])
    target, options = greeting["target"], greeting["options"]
    if greeting["kind"] == "competition":
        return load_bots(target, options, trial=greeting["first"])
    agent = find(target)
    if isinstance(agent, type) or (callable(agent) and not _has_a_role(agent)):
        agent = agent(**options)
    elif options:
        raise InputError(f"it is already built, so it takes no option '{next(iter(options))}'")
    if not _has_a_role(agent):
        raise InputError(f"it has none of the methods {', '.join(ROLE_METHODS.values())}")
    return agent


def _has_a_role(agent: object) -> bool:
    return any(callable(getattr(agent, method, None)) for method in ROLE_METHODS.values())


def _answer(agent: Any, message: dict[str, Any]) -> dict[str, Any]:
    request = parse_request(message)
    assert not isinstance(request, CheckRequest)
    GAME_NUMBER.set(message["game_number"])
    answer = getattr(agent, message["method"])(request, Random(request.seed or 0))
    if isinstance(request, EndRequest) or (answer is None and message["method"] == "next_guess"):
        return {"answer": None}
    checked = read_answer(request, without_arrays(answer))
    return {"answer": checked.to_json() | checked.own_fields}


def _failure(error: Exception, *, loading: bool) -> dict[str, Any]:
    if isinstance(error, AgentFailure):
        return {"error": error.detail, "fault": error.kind}
    if loading and isinstance(error, InputError):
        return {"error": str(error)}
    ours = (str(Path(__file__).parents[1]) + os.sep, "<", importlib.__file__)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return {"error": fault_of(error).detail[:400] + place}


if __name__ == "__main__":
    main()
