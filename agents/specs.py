"""Agent specs: `NAME[,option=value]...`, as in `default,style=bold`."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ..engine.errors import InputError
from .roles import Agent

BUILT_IN = ("default", "cosine", "random")
_OPTION_START = re.compile(r",\s*(?=[A-Za-z_][\w-]*\s*=)")


@dataclass(frozen=True)
class Spec:
    name: str
    options: dict[str, str]

    @classmethod
    def parse(cls, text: str) -> "Spec":
        name, *pairs = _OPTION_START.split(text.strip())
        options: dict[str, str] = {}
        for pair in pairs:
            option, _, value = (part.strip() for part in pair.partition("="))
            if option in options:
                raise InputError(f"the option '{option}' comes twice for '{name}'")
            options[option] = value
        return cls(name.strip(), options)

    def allow(self, *names: str) -> None:
        for option in self.options:
            if option not in names:
                takes = f"it takes {', '.join(names)}" if names else "it takes none"
                raise InputError(f"agent '{self.name}' has no option '{option}': {takes}")

    def number(self, option: str, default: float, low: float, high: float) -> float:
        text = self.options.get(option, default)
        try:
            if low <= float(text) <= high:
                return float(text)
        except ValueError:
            pass
        raise InputError(f"{option} is a number from {low:g} to {high:g}, not '{text}'")

    def integer(self, option: str, default: int, low: int, high: int) -> int:
        value = self.number(option, default, low, high)
        if value != int(value):
            raise InputError(f"{option} is a whole number, not '{self.options[option]}'")
        return int(value)

    def choice(self, option: str, default: str, choices: Collection[str]) -> str:
        value = self.options.get(option, default)
        if value not in choices:
            raise InputError(f"{option} is one of {', '.join(choices)}, not '{value}'")
        return value


def make_agent(spec: str, *, lexicon: Path | None = None, block: Collection[str] = ()) -> Agent:
    """The agent that a spec names. Built-in agents use `lexicon`, and give no clue in `block`."""
    kind, colon, rest = spec.strip().partition(":")
    if colon and kind == "exec":
        from .outside.program import make_program

        return make_program(rest)
    parsed = Spec.parse(spec)
    if parsed.name in BUILT_IN:
        from .builtin import make_builtin

        return make_builtin(parsed, lexicon, block)
    return _make_outside(parsed)


def _make_outside(spec: Spec) -> Agent:
    from .outside.hosted import installed_agents, make_competition, make_python

    kind, _, target = (part.strip() for part in spec.name.partition(":"))
    if kind == "python":
        return make_python(spec, target)
    if kind == "competition":
        return make_competition(spec, target)
    if kind == "llm":
        from .outside.llm.agent import make_llm

        return make_llm(spec, target)
    installed = installed_agents()
    if spec.name in installed:
        return make_python(spec, installed[spec.name])
    if (name := spec.name.partition(",")[0].strip()) in (*BUILT_IN, *installed):
        raise InputError(f"write each option of '{name}' as option=value, after a comma")
    raise InputError(
        f"unknown agent '{spec.name}': choose {', '.join([*BUILT_IN, *sorted(installed)])}, "
        "python:module:Name, exec:COMMAND, llm:MODEL or competition:PATH"
    )
