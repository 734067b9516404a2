"""Calls to the endpoint that the user named. No other module sees the key."""

import json
import os
from random import SystemRandom
from time import monotonic, sleep
from typing import Any
from urllib.parse import urlsplit

from ....engine.errors import InputError, MissingExtra
from ....engine.game import FaultKind
from ....engine.text import tidy
from ...roles import AgentFailure
from ...specs import Spec
from .replies import Reply

MAX_REPLY_BYTES = 1_000_000
LONGEST_WAIT = 60.0  # seconds

_TEMPORARY_STATUSES = (408, 409, 425, 429)  # and every 5xx
# Shorter keys, such as "none", are for local servers and are also plain words.
_SHORTEST_REAL_KEY = 8


class _TemporaryFailure(Exception):
    """A failure that is worth another call."""

    def __init__(self, kind: FaultKind, detail: str, wait: float | None = None) -> None:
        self.kind, self.detail, self.wait = kind, detail, wait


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

    def complete(self, call: dict[str, Any]) -> Reply:
        """Waits longer after each failure: 1, 2, 4… seconds at most, or as the server says."""
        failures = 0
        while True:
            try:
                return self._read(self._fetch(call))
            except _TemporaryFailure as failure:
                if failures == self._backoffs:
                    raise AgentFailure(failure.kind, failure.detail) from None
                wait = failure.wait
            spread = 2.0**failures * SystemRandom().uniform(0.5, 1)
            sleep(min(spread if wait is None else wait, LONGEST_WAIT))
            failures += 1

    def _fetch(self, call: dict[str, Any]) -> bytes:
        """The body is read in pieces, so a server that drips or floods is held to the limits."""
        from openai import APIStatusError

        deadline, body = monotonic() + self._timeout, b""
        failure: Exception
        try:
            with self._client.chat.completions.with_streaming_response.create(**call) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES or monotonic() > deadline:
                        break
            if monotonic() > deadline:
                raise TimeoutError
            return body
        except APIStatusError as error:
            failure = self._refusal(error.status_code, error.body, error.response.headers)
        except Exception as error:  # The client lets its transport's own errors through.
            failure = _TemporaryFailure("unavailable", f"no connection to {self.url}")
            if "Timeout" in type(error).__name__:
                late = f"no reply in {self._timeout:g} s (timeout=SECONDS sets the limit)"
                failure = _TemporaryFailure("timeout", late)
        raise failure  # Out here, so that no error which has seen the key is chained to it.

    def _refusal(self, status: int, body: object, headers: Any) -> Exception:
        detail = f"the endpoint answered {status}"
        if status in (401, 403):  # Such a message may quote a part of the key.
            return AgentFailure("unavailable", f"{detail}: check the key")
        said = str(body.get("message", body) if isinstance(body, dict) else body or "")
        said = tidy(said.replace(self._key, "***") if self._key else said)[:200]
        detail += f": {said}" if said else ""
        if status < 500 and status not in _TEMPORARY_STATUSES:
            return AgentFailure("unavailable", detail)
        wait = headers.get("retry-after", "")
        seconds = float(wait) if wait.isascii() and wait.replace(".", "", 1).isdigit() else None
        return _TemporaryFailure("unavailable", detail, seconds)

    def _read(self, body: bytes) -> Reply:
        if len(body) > MAX_REPLY_BYTES:
            raise AgentFailure("flood", f"the reply is over {MAX_REPLY_BYTES:,} bytes")
        try:
            completion = json.loads(body)
            choice, usage = completion["choices"][0], completion.get("usage") or {}
            text = choice["message"].get("content") or ""
            if isinstance(text, list):
                text = "".join(part.get("text", "") for part in text)
            if len(self._key) >= _SHORTEST_REAL_KEY:
                text = text.replace(self._key, "***")
            return Reply(
                text=text.encode(errors="replace").decode(),
                cut_off=choice.get("finish_reason") == "length",
                prompt_tokens=usage.get("prompt_tokens") or 0,
                completion_tokens=usage.get("completion_tokens") or 0,
            )
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise AgentFailure("unavailable", f"{self.url} did not answer with a chat completion")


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
