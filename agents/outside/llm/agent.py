"""One prompt a move, and a bounded retry that tells the model what was wrong."""

from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

from ....embeddings.models import cache_folder
from ....engine.errors import InputError
from ....engine.text import tidy
from ...requests import Request
from ...roles import AgentFailure, checked_answer
from ...specs import Spec
from .endpoint import Endpoint
from .prompting import Chat, Prompts
from .reading import Unreadable, read_reply
from .replies import Reply, ReplyCache

_OPTIONS = (
    *("url", "key_env", "prompts", "cache", "concurrency", "timeout", "backoffs", "retries"),
    *("temperature", "max_tokens", "max_completion_tokens", "reasoning_effort", "seed"),
)
_KEPT = 2_000  # characters of a reply, when it is shown to the model again
_WHY = 300


class ModelAgent:
    """Stateless and thread-safe. An illegal clue is not retried here, so that it is counted."""

    def __init__(self, spec: Spec, model: str) -> None:
        self.concurrency = spec.integer("concurrency", 4, 1, 256)
        self._retries = spec.integer("retries", 1, 0, 10)
        self._sends_seed = spec.choice("seed", "on", ("on", "off")) == "on"
        self._settings = {"model": model, **_sampling(spec)}
        folder = spec.options.get("prompts")
        self._prompts = Prompts(Path(folder).expanduser() if folder else None)
        self._endpoint = Endpoint(spec)
        self._cache = _cache(spec.options.get("cache"))

    def _answer(self, request: Request, rng: Random) -> Any:
        chat = self._prompts.opening(request)
        usage: Counter[str] = Counter()
        for _ in range(self._retries + 1):
            try:
                reply = self._reply(chat, request.seed)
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
                reasons = {"why": _shortened(reply.text), "usage": dict(usage)}
                return checked_answer(request, read_reply(request, reply.text) | reasons)
            except (Unreadable, AgentFailure) as error:
                problem = str(error)
            chat = [
                *chat,
                {"role": "assistant", "content": reply.text[-_KEPT:] or "(nothing)"},
                {"role": "user", "content": self._prompts.retry(problem)},
            ]
        raise AgentFailure("malformed", problem, dict(usage))

    clue = cover = guess = encrypt = decode = intercept = keywords = _answer

    def close(self) -> None:
        self._endpoint.close()

    def _reply(self, chat: Chat, seed: int | str | None) -> Reply:
        call = {**self._settings, "messages": chat}
        if self._sends_seed:
            call["seed"] = int.from_bytes(sha256(repr(seed or 0).encode()).digest()[:4]) >> 1
        if not self._cache:
            return self._endpoint.complete(call)
        question = [self._endpoint.url, call, seed or 0]
        return self._cache.get(question, lambda: self._endpoint.complete(call))


def make_llm(spec: Spec, model: str) -> ModelAgent:
    if any(name.lower().endswith(("key", "token")) for name in spec.options):
        raise InputError("a key may not stand in a spec: put it in OPENAI_API_KEY")
    if not model:
        raise InputError("name the model, as in llm:MODEL,url=http://localhost:8080/v1")
    spec.allow(*_OPTIONS)
    return ModelAgent(spec, model)


def _sampling(spec: Spec) -> dict[str, Any]:
    """Only what the user set is sent, since each endpoint refuses some of these."""
    settings: dict[str, Any] = {}
    for option in spec.options:
        if option == "temperature":
            settings[option] = spec.number(option, 1, 0, 2)
        elif option in ("max_tokens", "max_completion_tokens"):
            settings[option] = spec.integer(option, 1, 1, 1_000_000)
        elif option == "reasoning_effort":
            settings[option] = spec.options[option]
    return settings


def _cache(place: str | None) -> ReplyCache | None:
    if place == "off":
        return None
    return ReplyCache(Path(place).expanduser().absolute() if place else cache_folder() / "replies")


def _shortened(text: str) -> str:
    text = tidy(text[-_KEPT:])
    return text if len(text) <= _WHY else "…" + text[-_WHY:]
