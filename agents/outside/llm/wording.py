"""What the prompts of all games share."""

from collections.abc import Iterable
from dataclasses import dataclass

from ....engine.text import tidy


@dataclass(frozen=True)
class Prompt:
    """Two prompt files, named without `.txt`, and what fills their placeholders."""

    system: str
    question: str
    fields: dict[str, object]


def listed(words: Iterable[str], between: str = ", ") -> str:
    return between.join(map(tidy, words)) or "(none)"
