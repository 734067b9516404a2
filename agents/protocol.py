"""Answers the bot protocol: one JSON object a line in, one out."""

import json
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import IO, Any

from pydantic import ValidationError

from ..engine.errors import CluesmithError, InputError, explain
from ..engine.languages import ENGLISH
from ..engine.options import Options
from ..engine.rules import rules_of, variant_of
from .asides import Aside, BeliefRequest, EndRequest, PredictionRequest
from .requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
    LanguageCode,
    Message,
    OptionNames,
    Request,
    Text,
    Used,
    Words,
)
from .roles import Agent, ask, fault_of

MAX_LINE_BYTES = 1_000_000


class CheckRequest(Message):
    game: str = "codenames"
    variant: Any = None  # One that is not the game's own is ignored.
    clue: Text
    words: Words
    used: Used = ()
    options: OptionNames = ()
    language: LanguageCode = ENGLISH


_REQUEST_TYPES: dict[str, type[Request | Aside | CheckRequest]] = {
    "clue": ClueRequest,
    "guess": GuessRequest,
    "cover": CoverRequest,
    "encrypt": EncryptRequest,
    "decode": DecodeRequest,
    "intercept": InterceptRequest,
    "keywords": KeywordsRequest,
    "check": CheckRequest,
    "end_of_game": EndRequest,
    "probe_belief": BeliefRequest,
    "probe_prediction": PredictionRequest,
}


def parse_request(data: object) -> Request | Aside | CheckRequest:
    if not isinstance(data, dict):
        raise InputError("a request is one JSON object")
    kind = data.get("ask")
    if not isinstance(kind, str) or kind not in _REQUEST_TYPES:
        raise InputError(f"'ask' is one of {', '.join(_REQUEST_TYPES)}, not {str(kind)[:40]!r}")
    try:
        return _REQUEST_TYPES[kind].model_validate(data)
    except ValidationError as error:
        raise InputError(explain(error)) from None


def respond(agent: Agent, data: object) -> dict[str, Any]:
    """The answer to one request, or `{"error": …}`."""
    try:
        request = parse_request(data)
        if isinstance(request, CheckRequest):
            return _check(request)
        if isinstance(request, EndRequest):
            getattr(agent, request.ask, lambda *_: None)(request, Random(request.seed or 0))
            return {}
        return ask(agent, request).to_json()
    except CluesmithError as error:
        return {"error": str(error)}
    except Exception as error:  # An outside agent's crash must not end the service.
        return {"error": f"the agent failed: {fault_of(error).detail}"}


def serve(agent: Agent, source: IO[bytes], sink: IO[bytes]) -> None:
    """Answers each line until the input ends. Blank lines get no answer."""
    for line in _lines(source):
        if line is None:
            answer = {"error": f"a line is at most {MAX_LINE_BYTES:,} bytes"}
        else:
            try:
                answer = respond(agent, json.loads(line.decode("utf-8-sig")))
            except (ValueError, RecursionError) as error:
                answer = {"error": f"not valid UTF-8 JSON: {error}"}
        sink.write(json.dumps(answer).encode() + b"\n")
        sink.flush()


def _lines(source: IO[bytes]) -> Iterator[bytes | None]:
    """None stands for a line that is too long. It comes at once, before the rest is skipped."""
    while line := source.readline(MAX_LINE_BYTES + 2):
        if len(line.rstrip(b"\r\n")) > MAX_LINE_BYTES:
            yield None
            while line and not line.endswith(b"\n"):
                line = source.readline(MAX_LINE_BYTES)
        elif line.strip():
            yield line


def _check(request: CheckRequest) -> dict[str, Any]:
    variants = rules_of(request.game).variants
    variant = variants.get(str(request.variant)) or variant_of(request.game)
    words = variant.off_limits(request.words)
    options = replace(Options.parse(request.options), language=request.language)
    verdict = rules_of(variant.game).judge(request.clue, words, request.used, options)
    return {"legal": verdict.legal, "reason": verdict.reason}
