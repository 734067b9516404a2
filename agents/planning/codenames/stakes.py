"""What each way of ending a turn is worth."""

from dataclasses import dataclass

from ....embeddings.arrays import Reals


@dataclass(frozen=True)
class Stakes:
    """Each array is indexed by the agents found this turn."""

    stop: Reals
    bystander: Reals
    opponent: Reals
    assassin: float
    another_turn: float = 1.0  # the chance that this team gives a further clue
