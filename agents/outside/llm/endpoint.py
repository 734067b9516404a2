"""Calls to the endpoint that the user named. No other module sees the key."""

import json
import os
import re
from collections import ChainMap
from collections.abc import Callable
from random import SystemRandom
from time import monotonic, sleep
from typing import Any
from urllib.parse import urlsplit

from ....engine.errors import InputError, MissingExtra
from ...roles import AgentFailure
from ...specs import Spec
from .refusals import TemporaryFailure, refusal
from .replies import Reply

MAX_REPLY_BYTES = 1_000_000
LONGEST_BACKOFF = 60.0  # seconds

_CUT_OFF = ("length", "model_length", "max_tokens")
_BROKEN_OFF = re.compile("error|abort|insufficient_system_resource")  # by a fault of the server
# Shorter keys, such as "none", are for local servers and are also plain words.
_SHORTEST_REAL_KEY = 8


class Endpoint:
    def __init__(self, spec: Spec) -> None:
        self.url = _url(spec)
        self._key = _key(spec)
        self._timeout = spec.number("timeout", 120, 0.01, 86_400)
        self._backoffs = spec.integer("backoffs", 4, 0, 20)
        try:
            from openai import OpenAI
        except ImportError:
            raise MissingExtra("llm", "An llm: agent") from None
        self._client = OpenAI(
            base_url=self.url, api_key=self._key or "none", timeout=self._timeout, max_retries=0
        )

    def close(self) -> None:
        self._client.close()

    def complete(
        self, call: dict[str, Any], failed: Callable[[AgentFailure, float], None]
    ) -> tuple[Reply, float]:
        """The reply and its seconds. `failed` is told of each call that fails, and its seconds.

        It waits longer after each failure: 1, 2, 4… seconds at most, or as the server says.
        """
        failures = 0
        while True:
            began = monotonic()
            try:
                return self._read(self._fetch(call)), monotonic() - began
            except TemporaryFailure as error:
                failure = error.at_last() if failures == self._backoffs else error
            except AgentFailure as error:
                failure = error
            failed(failure, monotonic() - began)
            if failures == self._backoffs or not isinstance(failure, TemporaryFailure):
                raise failure
            spread = min(2.0**failures * SystemRandom().uniform(0.5, 1), LONGEST_BACKOFF)
            sleep(spread if failure.wait is None else failure.wait)
            failures += 1

    def _fetch(self, call: dict[str, Any]) -> bytes:
        """The body is read in pieces, so a server that drips or floods is held to the limits."""
        from openai import APIStatusError

        deadline, body = monotonic() + self._timeout, b""
        failure: Exception
        named = {name: call[name] for name in ("model", "messages")}
        rest = {name: value for name, value in call.items() if name not in named}
        create = self._client.chat.completions.with_streaming_response.create
        try:
            with create(**named, extra_body=rest) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES or monotonic() > deadline:
                        break
            if monotonic() > deadline:
                raise TimeoutError
            return body
        except APIStatusError as error:
            failure = refusal(error.status_code, error.body, error.response.headers, self._hidden)
        except Exception as error:  # The client lets its transport's own errors through.
            failure = TemporaryFailure("unavailable", f"no connection to {self.url}")
            if "Timeout" in type(error).__name__:
                late = f"no reply in {self._timeout:g} s (timeout=SECONDS sets the limit)"
                failure = TemporaryFailure("timeout", late)
        raise failure  # Out here, so that no error which has seen the key is chained to it.

    def _hidden(self, error: str) -> str:
        """An error may quote the key, or only its ends."""
        if len(self._key) < _SHORTEST_REAL_KEY:
            return error.replace(self._key, "***") if self._key else error
        start, end = re.escape(self._key[:6]), re.escape(self._key[-4:])
        return re.sub(rf"{start}\S*|[*.…]{end}", "***", self._masked(error))

    def _masked(self, text: str) -> str:
        if len(self._key) >= _SHORTEST_REAL_KEY:
            text = text.replace(self._key, "***")
        return text.encode(errors="replace").decode()

    def _read(self, body: bytes) -> Reply:
        if len(body) > MAX_REPLY_BYTES:
            raise AgentFailure("flood", f"the reply is over {MAX_REPLY_BYTES:,} bytes")
        try:
            completion = json.loads(body)
            choice = (completion.get("choices") or [{}])[0]
            ending = str(choice.get("finish_reason")).lower()
            error = completion.get("error") or choice.get("error")
            if not (error or choice):  # An error in a form of the server's own
                error = f"no chat completion, but {json.dumps(completion)}"
            if error or _BROKEN_OFF.search(ending):
                raise refusal(200, error or "the reply broke off", {}, self._hidden)
            if ending == "content_filter":
                raise AgentFailure("unavailable", "the endpoint's content filter cut the reply")
            text, reasoning = _texts(choice["message"])
            return Reply(
                text=self._masked(text),
                reasoning=self._masked(reasoning) or None,
                served_by=self._masked(str(completion.get("model") or "")) or None,
                cut_off=ending in _CUT_OFF,
                **_tokens(completion.get("usage") or {}),
            )
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise AgentFailure("unavailable", f"{self.url} did not answer with a chat completion")


def _texts(message: dict[str, Any]) -> tuple[str, str]:
    """The reply, and the reasoning wherever the server put it."""
    text = message.get("content") or message.get("refusal") or ""
    places = ("reasoning_content", "reasoning", "reasoning_details")
    thoughts = next(filter(None, map(message.get, places)), "")
    if isinstance(text, list):
        thoughts = thoughts or "".join(_joined(part.get("thinking", "")) for part in text)
        text = _joined(text)
    if not thoughts and "</think>" in text:
        thoughts = text.rpartition("</think>")[0].replace("<think>", "").strip()
    return text, thoughts if isinstance(thoughts, str) else json.dumps(thoughts)


def _joined(parts: Any) -> str:
    return parts if isinstance(parts, str) else "".join(part.get("text", "") for part in parts)


def _tokens(usage: dict[str, Any]) -> dict[str, Any]:
    """Servers count thinking in `completion_tokens`, or beside it, or in the total alone."""
    details = (each for each in usage.values() if isinstance(each, dict))
    flat = ChainMap(usage, *details)

    def count(*names: str) -> int:
        return int(next(filter(None, map(flat.get, names)), 0))

    prompt = count("prompt_tokens", "input_tokens")
    visible, thinking = count("completion_tokens", "output_tokens"), count("reasoning_tokens")
    completion = max(visible, count("total_tokens") - prompt)
    if thinking > completion:
        completion += thinking
    return {
        "prompt_tokens": prompt,
        "cached_prompt_tokens": count("cached_tokens", "prompt_cache_hit_tokens"),
        "completion_tokens": completion,
        "reasoning_tokens": thinking or completion - visible,
    }


def _url(spec: Spec) -> str:
    url = (spec.options.get("url") or os.environ.get("OPENAI_BASE_URL", "")).strip()
    if not url:
        raise InputError(
            f"name the endpoint, as in {spec.name},url=http://localhost:8080/v1, "
            "or set OPENAI_BASE_URL"
        )
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise InputError("the endpoint is an address such as http://localhost:8080/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError("the endpoint may hold no login or query: put the key in OPENAI_API_KEY")
    return url.rstrip("/").removesuffix("/chat/completions")


def _key(spec: Spec) -> str:
    key = os.environ.get(spec.options.get("key_env", "OPENAI_API_KEY"), "").strip()
    if "key_env" in spec.options and not key:
        raise InputError("key_env is the name of an environment variable, and that one is not set")
    if not (key.isascii() and key.isprintable()):
        raise InputError("the key holds a line break or another character that no key has")
    return key
