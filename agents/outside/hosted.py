"""`python:`, entry points and `competition:`: Python agents, each in a process of its own."""

import json
import re
import sys
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, cast

from ...engine.errors import InputError
from ..roles import Agent
from ..specs import Spec
from .proxy import LIMIT_OPTIONS, Limits, Proxy

ENTRY_POINT_GROUP = "cluesmith.agents"

# -P: a file such as random.py in the working directory must not break the host's own imports.
_HOST = (sys.executable, "-P", "-u", "-m", f"{__package__}.host")


def installed_agents() -> dict[str, str]:
    """Each entry point's name, with its `module:Name`."""
    return {e.name: f"{e.module}:{e.attr}" for e in entry_points(group=ENTRY_POINT_GROUP)}


def make_python(spec: Spec, target: str, shared: bool) -> Agent:
    if not re.fullmatch(r".+:[\w.]+", target):
        raise InputError(f"write a Python agent as python:module:Name, not '{spec.name}'")
    return _hosted("python", spec, target, Limits.of(spec, shared))


def make_competition(spec: Spec, target: str, shared: bool) -> Agent:
    if not target:
        raise InputError("name the bot's file, as in competition:players/guesser_glove.py")
    if "concurrency" in spec.options:
        raise InputError("a competition bot plays one game at a time: use more workers instead")
    return _hosted("competition", spec, target, Limits.of(spec, shared, timeout=120, startup=600))


def _hosted(kind: str, spec: Spec, target: str, limits: Limits) -> Agent:
    greeting = {
        "name": spec.name,
        "kind": kind,
        "target": target,
        "options": {k: _value(v) for k, v in spec.options.items() if k not in LIMIT_OPTIONS},
        "path": [str(Path(entry).absolute()) for entry in ("", *sys.path)],
    }
    return cast(Agent, Proxy(_HOST, limits, greeting=greeting))


def _value(text: str) -> Any:
    try:
        return json.loads(text.lower() if text in ("True", "False") else text)
    except ValueError:
        return text
