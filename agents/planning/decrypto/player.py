"""Who is playing: what it knows of words, its temper and its skill."""

from collections.abc import Collection
from dataclasses import dataclass

from ....embeddings.listener import DecryptoListener
from ..styles import Style
from .settings import DecryptoSettings


@dataclass(frozen=True)
class Skill:
    """A beginner's mistakes. None makes a link up, or touches a secret."""

    wariness: float = 1.0  # the share of the risk of interception that an encryptor heeds
    obviousness: float = 0.0  # its liking for the first clue that comes to mind
    remembered: int | None = None  # how many of each slot's latest clues a reader recalls
    # A reader with hunches draws its guess by its chances, raised to this power.
    focus: float | None = None


SKILLS = {
    "easy": Skill(wariness=0, obviousness=0.03, remembered=1, focus=0.35),
    "normal": Skill(wariness=0.25, obviousness=0.015, focus=0.7),
    "expert": Skill(),
}


@dataclass(frozen=True)
class Player:
    listener: DecryptoListener
    settings: DecryptoSettings
    style: Style
    skill: Skill
    block: Collection[str]
