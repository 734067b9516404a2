"""Who is playing: what it knows of words, its temper and its skill."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from ....embeddings.arrays import Reals
from ....embeddings.listener import Listener
from ..styles import Style
from .settings import CodenamesSettings


@dataclass(frozen=True)
class Skill:
    """A beginner's mistakes. None makes a link up, or touches a secret."""

    largest_number: int = 9
    vocabulary: float = 1.0  # the share of clues that come to mind on a turn
    overlooks: float = 0.0  # the chance of not checking a clue against a card, the assassin aside
    wavering: float = 0.0  # log odds of noise, between the cards that a clue does bring to mind
    remembers: bool = True  # earlier clues


SKILLS = {
    "easy": Skill(largest_number=2, vocabulary=0.06, overlooks=0.5, wavering=1.8, remembers=False),
    "normal": Skill(largest_number=3, vocabulary=0.25, overlooks=0.25, wavering=1.0),
    "expert": Skill(),
}


@dataclass(frozen=True)
class Profile:
    listener: Listener
    settings: CodenamesSettings
    style: Style
    skill: Skill
    block: Collection[str]

    def hears(self, clue: str, cards: Sequence[str], rng: Random) -> Reals:
        """A clue's strength for each card, as a guesser of this level feels it."""
        strengths = self.listener.strengths([clue], cards)[0].astype(float)
        faint = self.settings.faint_link
        noise = np.array([rng.gauss(0, self.skill.wavering) for _ in cards])
        wavered = np.maximum(strengths + noise, faint)
        return np.asarray(np.where(strengths > faint, wavered, strengths))
