"""What an endpoint's error means: call again, fail this try, or stop the run."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time

from ....engine.game import FaultKind
from ....engine.text import tidy
from ...calls import LastingFailure
from ...roles import AgentFailure

LONGEST_WAIT = 600.0  # seconds. A run that is asked to wait longer stops.

_TEMPORARY_STATUSES = (200, 408, 409, 425, 429)  # and every 5xx
_NO_CREDIT = re.compile(
    r"(?i)insufficient[_ ](?:quota|credit|balance|funds)|credit balance|billing_hard_limit"
    r"|key limit exceeded|spending limit"
)
# Vaguer than those, so the run stops only where it would otherwise store a forfeit.
_ACCOUNT = re.compile(
    r"(?i)quota|billing|credit|budget|balance|payment|usage limit|account|access|permission|region"
)
_NO_MODEL = re.compile(r"(?i)model.?not.?found|(?:invalid|unknown|not a valid|no such) model")
_THIS_PROMPT = re.compile(r"(?i)context|too long|moderat|flagged|content|safety|policy")
_DAILY_QUOTA = re.compile(r"PerDay|per-day")  # Such an error may still name a delay of seconds.
_BAD_KEY = re.compile(
    r"(?i)API_KEY_INVALID|API key (?:not valid|expired)|(?:incorrect|invalid) API.key"
)
_DELAY = re.compile(
    r"(?i)(?:retryDelay\W+|(?:try again|retry) (?:in|after) )((?:\d+(?:\.\d+)? ?[a-z]+)+)"
)
_SECONDS = {"ms": 0.001, "mil": 0.001, "s": 1, "sec": 1, "m": 60, "min": 60, "h": 3600, "hou": 3600}
_REMEDIES = {
    "seed": "add ,seed=off to the spec",
    "max_tokens": "change max_tokens, or give max_completion_tokens in its place",
    "max_completion_tokens": "change max_completion_tokens, or give max_tokens in its place",
    "temperature": "leave temperature out of the spec",
    "reasoning_effort": "leave reasoning_effort out of the spec",
}
_PARAMETER = re.compile(r"(?i)param|argument|field|property|inputs")
_UNWANTED = re.compile(r"(?i)unknown|unrecogni[sz]ed|unsupported|not (?:support|permit|allow)")


class TemporaryFailure(AgentFailure):
    """Worth another call, after `wait` seconds if the server says so."""

    def __init__(self, kind: FaultKind, detail: str, wait: float | None = None) -> None:
        super().__init__(kind, detail)
        self.wait = wait

    def at_last(self) -> AgentFailure:
        """What it comes to once no call is left."""
        return self


class _SpentQuota(TemporaryFailure):
    """A minute's quota and a month's are refused in the same words."""

    def at_last(self) -> AgentFailure:
        return LastingFailure(self.detail, certain=False)


def refusal(
    status: int, body: object, headers: Mapping[str, str], hide_key: Callable[[str], str]
) -> AgentFailure:
    """`status` is 200 for an error that came in place of a completion."""
    whole = hide_key(str(body))
    if isinstance(body, list) and body:  # as Gemini sends it
        body = body[0]
    error = body.get("error", body) if isinstance(body, dict) else body
    said = error.get("message", error) if isinstance(error, dict) else error or ""
    said = tidy(hide_key(str(said)))[:300].rstrip(".")
    code = error.get("code") if isinstance(error, dict) and status == 200 else status
    detail = f"the endpoint answered {status}" + " with an error" * (status == 200)
    if code == 401 or _BAD_KEY.search(whole):
        return LastingFailure(f"{detail}: check the key", certain=False)
    detail += f": {said}" if said else ""
    wait = _delay(headers, whole)
    if code == 402 or _NO_CREDIT.search(whole) or (code == 429 and _DAILY_QUOTA.search(whole)):
        return LastingFailure(detail, certain=True)
    if status >= 500 or status in _TEMPORARY_STATUSES:
        if wait and wait > LONGEST_WAIT:
            return LastingFailure(f"{detail}. It asks to wait {wait:,.0f} s", certain=True)
        spent = 429 in (status, code) and _ACCOUNT.search(said)
        return (_SpentQuota if spent else TemporaryFailure)("unavailable", detail, wait)
    if status == 404 or _NO_MODEL.search(whole):
        return LastingFailure(f"{detail}. Check the model's name and the url", certain=False)
    named = next((word for word in re.findall(r"\w+", said) if word in _REMEDIES), None)
    unwanted = _UNWANTED.search(said) and (named or _PARAMETER.search(said))
    blamed = error.get("param") if isinstance(error, dict) else None
    if _THIS_PROMPT.search(said) and not (named and unwanted):
        return AgentFailure("unavailable", detail)
    if status in (400, 422) and (named or unwanted or (blamed and "messages" not in str(blamed))):
        remedy = _REMEDIES[named] if named else "change the spec's params"
        return LastingFailure(f"{detail}. To mend it, {remedy}", certain=False)
    if _ACCOUNT.search(said):
        return LastingFailure(detail, certain=False)
    return AgentFailure("unavailable", detail)


def _delay(headers: Mapping[str, str], body: str) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", headers.get(name, "")):
            return float(headers[name]) * unit
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time())
    if found := _DELAY.search(body):
        parts = re.findall(r"([\d.]+) ?([a-z]{1,3})", found[1].lower())
        return sum(float(count) * _SECONDS.get(unit, 1) for count, unit in parts)
    return None
