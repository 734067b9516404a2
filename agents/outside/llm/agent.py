"""One prompt a move, and a bounded retry that tells the model what was wrong."""

import json
import re
from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

from ....embeddings.models import cache_folder
from ....engine.errors import InputError
from ....engine.text import tidy
from ...asides import EndRequest, Probe
from ...calls import SINK, Call
from ...requests import Request
from ...roles import AgentFailure, checked_answer
from ...specs import Spec
from .conversations import Conversations
from .endpoint import Endpoint
from .prompting import Chat, Prompts
from .reading import Unreadable, read_reply
from .replies import Reply, ReplyCache

_OPTIONS = (
    *("url", "key_env", "prompts", "cache", "concurrency", "timeout", "backoffs", "retries"),
    *("temperature", "max_tokens", "max_completion_tokens", "reasoning_effort", "seed"),
    *("params", "conversation"),
)
_KEPT = 2_000  # characters of a reply, when it is shown to the model again
_WHY = 300
_SECRET_NAME = re.compile(
    r'(?i)(?:(?:api|access|auth).?(?:key|token)|authorization|password|secret)":'
)


class ModelAgent:
    """Thread-safe. An illegal clue is not retried here, so that it is counted."""

    def __init__(self, spec: Spec, model: str) -> None:
        self.concurrency = spec.integer("concurrency", 4, 1, 256)
        self.model, self.parameters = model, call_parameters(spec)
        self._retries = spec.integer("retries", 1, 0, 10)
        self._sends_seed = spec.choice("seed", "on", ("on", "off")) == "on"
        self._converses = spec.choice("conversation", "off", ("on", "off")) == "on"
        self._conversations = Conversations()
        self._prompts = prompts_for(spec)
        self._endpoint = Endpoint(spec)
        self._cache = _cache(spec.options.get("cache"))

    def _answer(self, request: Request | Probe, rng: Random) -> Any:
        chat = self._conversations.continued(request, self._prompts.opening(request))
        question = chat[-1]
        problems: list[str] = []
        usage: Counter[str] = Counter()
        for _ in range(self._retries + 1):
            try:
                reply, call = self._reply(request, chat)
            except AgentFailure as failure:
                raise AgentFailure(failure.kind, failure.detail, dict(usage)) from None
            usage.update(
                calls=1,
                prompt_tokens=reply.prompt_tokens,
                completion_tokens=reply.completion_tokens,
            )
            try:
                if reply.cut_off:
                    raise Unreadable("it was cut off at the limit on tokens, so be brief")
                move = read_reply(request, reply.text)
                reasons = {"why": _shortened(reply.text), "usage": dict(usage)}
                answer = checked_answer(
                    request, move | reasons | {"unreadable_replies": problems or None}
                )
            except (Unreadable, AgentFailure) as error:
                problems.append(str(error))
                _note(call, outcome="unreadable", problem=str(error))
            else:
                _note(call, outcome="answered", answer=move)
                if self._converses and not isinstance(request, Probe):
                    spoken = reply.text.rpartition("</think>")[2].strip()
                    self._conversations.add(request, question, spoken)
                return answer
            chat = [
                *chat,
                {"role": "assistant", "content": reply.text[-_KEPT:] or "(nothing)"},
                {"role": "user", "content": self._prompts.retry(problems[-1])},
            ]
        raise AgentFailure("malformed", problems[-1], dict(usage))

    clue = cover = guess = encrypt = decode = intercept = keywords = _answer
    probe_belief = probe_prediction = _answer

    def end_of_game(self, request: EndRequest, rng: Random) -> None:
        if self._converses:
            self._conversations.end_game(request, self._prompts.ending(request))

    def close(self) -> None:
        self._endpoint.close()

    def _reply(self, request: Request | Probe, chat: Chat) -> tuple[Reply, dict[str, Any]]:
        """The reply, and what the log says of its call. Calls that fail are logged here."""
        parameters, seed = self.parameters, request.seed or 0
        if self._sends_seed:
            number = int.from_bytes(sha256(repr(seed).encode()).digest()[:4]) >> 1
            parameters = {"seed": number} | parameters
        sent = {"model": self.model, "messages": chat, **parameters}
        call: dict[str, Any] = {"ask": request.ask, "model": self.model, "messages": chat}
        call |= {"parameters": parameters, "cached": True, "attempt": 0}

        def failed(failure: AgentFailure, seconds: float) -> None:
            _note(
                call, failure, outcome="failed", problem=failure.detail, seconds=round(seconds, 3)
            )
            call["attempt"] += 1

        def pay() -> Reply:
            if sink := SINK.get():
                sink.permit()
            call["cached"] = False
            reply, seconds = self._endpoint.complete(sent, failed)
            call["seconds"] = round(seconds, 3)
            return reply

        reply = self._cache.get([self._endpoint.url, sent, seed], pay) if self._cache else pay()
        return reply, call | reply.model_dump() | {"reply": reply.text}


def make_llm(spec: Spec, model: str) -> ModelAgent:
    if any(name.lower().endswith(("key", "token")) for name in spec.options):
        raise InputError("a key may not stand in a spec: put it in OPENAI_API_KEY")
    if not model:
        raise InputError("name the model, as in llm:MODEL,url=http://localhost:8080/v1")
    spec.allow(*_OPTIONS)
    return ModelAgent(spec, model)


def prompts_for(spec: Spec) -> Prompts:
    folder = spec.options.get("prompts")
    return Prompts(Path(folder).expanduser() if folder else None)


def _note(call: dict[str, Any], failure: AgentFailure | None = None, **result: Any) -> None:
    if sink := SINK.get():
        sink.note(Call(**call | result), failure)


def call_parameters(spec: Spec) -> dict[str, Any]:
    """Only what the user set is sent, since each endpoint refuses some of these."""
    settings: dict[str, Any] = {}
    for option in spec.options:
        if option == "temperature":
            settings[option] = spec.number(option, 1, 0, 2)
        elif option in ("max_tokens", "max_completion_tokens"):
            settings[option] = spec.integer(option, 1, 1, 1_000_000)
        elif option == "reasoning_effort":
            settings[option] = spec.options[option]
    return settings | _passed_through(spec.options.get("params", "{}"))


def _passed_through(text: str) -> dict[str, Any]:
    try:
        params = json.loads(text)
    except (ValueError, RecursionError):
        params = None
    if not isinstance(params, dict):
        raise InputError(
            'params is a JSON object, as in params={"top_p":0.9}. In a shell, put the whole spec '
            "in single quotes"
        )
    if _SECRET_NAME.search(json.dumps(params)):
        raise InputError("a key may not stand in a spec: put it in OPENAI_API_KEY")
    for name in ("model", "messages", "stream"):
        if params.get(name):
            raise InputError(f"params cannot set '{name}'")
    return params


def _cache(place: str | None) -> ReplyCache | None:
    if place == "off":
        return None
    return ReplyCache(Path(place).expanduser().absolute() if place else cache_folder() / "replies")


def _shortened(text: str) -> str:
    text = tidy(text[-_KEPT:])
    return text if len(text) <= _WHY else "…" + text[-_WHY:]
