"""Agent specs: `NAME[,option=value]...`, as in `default,style=bold`."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from ..engine.errors import InputError

BUILT_IN = ("default", "cosine", "random")
LEVELS = ("easy", "normal", "expert")  # of `default`, which is an expert unless told otherwise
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


def builtin_of(player: object) -> str | None:
    """The name of the built-in agent that a spec stands for."""
    name = player.partition(",")[0].strip() if isinstance(player, str) else None
    return name if name in BUILT_IN else None


def model_of(spec: object) -> str | None:
    """The model that an `llm:` spec names."""
    if not isinstance(spec, str) or spec.partition(":")[0].strip() != "llm":
        return None
    return Spec.parse(spec).name.partition(":")[2].strip() or None
