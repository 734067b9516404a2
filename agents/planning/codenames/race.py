"""What a position in Codenames is worth, from the counts of agents left."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ....embeddings.arrays import Reals
from ....engine.games.codenames.variants import VARIANTS

# A fallible team's turn: the chance that it finds 0, 1, 2, 3 or 4 agents.
_PACE = (0.14, 0.33, 0.37, 0.13, 0.03)
_CLUES_A_WORD = 1.3  # in single-team play, with the risk of losing on the way counted in
_LARGEST = 12  # Larger boards are far enough from the end to count as this.
_HASTE = 0.01  # A game that is surely won, or lost, is still better for each agent found.


@dataclass(frozen=True)
class Stakes:
    """Indexed by the agents found this turn: the worth of each way for the turn to end."""

    stop: Reals  # also a bystander
    opponent: Reals
    assassin: float
    respite: float = 1.0  # 0 where this turn is surely the last, and 1 where another is likely


def stakes(name: str, own: int, opponent: int, turns: int) -> Stakes:
    """For a team that has taken `turns` turns. Worth is the chance of winning, or in single-team
    play the clues saved."""
    variant = VARIANTS.get(name) or next(iter(VARIANTS.values()))
    left = np.arange(own, -1, -1)
    if variant.score and variant.scored_by == "turns":
        if turns + 1 >= variant.rounds:
            worth_now = (left == 0) + _HASTE * (own - left)
            return Stakes(worth_now, worth_now, 0.0, respite=0)
        # Each opposing agent covered is a step toward the loss that the eighth brings.
        loss = min(turns + 1 - variant.score.worst, -_CLUES_A_WORD * own - 1)
        stop = -_CLUES_A_WORD * left.astype(np.float64)
        return Stakes(stop, stop + (loss - stop) / max(opponent, 1) ** 3, loss)
    scale = max(1, max(own, opponent) / _LARGEST)
    chances, rows = _chances(variant.covers_each_turn), np.arange(_LARGEST + 1)

    def worth(theirs: int) -> Reals:
        column = chances[:, int(np.ceil(theirs / scale))]
        return np.asarray(np.interp(left / scale, rows, column) + _HASTE * (own - left))

    # With no opposing agent on the board there is no race, so any opponent is far off.
    opponent = opponent or min(own + 2, _LARGEST)
    respite = 1 if opponent > 1 else 0 if variant.covers_each_turn else 0.5
    return Stakes(worth(opponent), worth(opponent - 1), 0.0, respite)


@cache
def _chances(clockwork: bool) -> Reals:
    """[own, opponent]: the chance of winning once our turn has ended."""
    their_pace = (0.0, 1.0) if clockwork else _PACE
    waiting, moving = np.zeros((2, _LARGEST + 1, _LARGEST + 1))
    waiting[0] = 1
    for own in range(1, _LARGEST + 1):
        for theirs in range(1, _LARGEST + 1):
            ours = sum(p * waiting[max(own - n, 0), theirs] for n, p in enumerate(_PACE) if n)
            after = sum(p * moving[own, max(theirs - n, 0)] for n, p in enumerate(their_pace) if n)
            # Both teams may find nothing, and come back to this same position.
            waiting[own, theirs] = (after + their_pace[0] * ours) / (1 - their_pace[0] * _PACE[0])
            moving[own, theirs] = ours + _PACE[0] * waiting[own, theirs]
    return waiting
