"""What a position in Codenames is worth, from the counts of agents left."""

from functools import lru_cache

import numpy as np

from ....embeddings.arrays import Reals
from ....engine.games.codenames.variants import VARIANTS
from ...requests import ClueRequest, CoverRequest, GuessRequest
from .pace import MOST_AGENTS, best_turn, run_chances
from .settings import CodenamesSettings
from .stakes import Stakes

_SWEEPS = 40  # enough for the table of chances to settle


def race_stakes(
    settings: CodenamesSettings,
    request: ClueRequest | CoverRequest | GuessRequest,
    own: int,
    opponent: int,
) -> Stakes:
    """Worth is the chance of winning, or where turns are scored, the turns saved."""
    variant, found = VARIANTS[request.variant], np.arange(own + 1)
    if variant.score and variant.scored_by == "turns":
        turn = 1 + sum(past.team == "own" and past.clue is not None for past in request.history)
        if turn >= variant.rounds:
            won = (found == own) + settings.haste * found
            return Stakes(won, won, won, 0.0, another_turn=0)
        loss = min(turn - variant.score.worst, -settings.turns_a_word * own - 1)
        stop = settings.turns_a_word * (found - own).astype(float)
        # Each opposing agent covered is a step toward the loss that the last one brings.
        return Stakes(stop, stop, stop + (loss - stop) / max(opponent, 1) ** 3, loss)

    # With no opposing agent on the board there is no race, so any opponent is far off.
    opponent = opponent or min(own + 2, MOST_AGENTS)
    scale = max(1, max(own, opponent) / MOST_AGENTS)
    chances = _win_chances(settings, variant.covers_each_turn)

    def worth(theirs: int) -> Reals:
        column = chances[:, int(np.ceil(theirs / scale))]
        wins = np.interp((own - found) / scale, np.arange(len(column)), column)
        return np.asarray(wins + settings.haste * found)

    # With one agent left we win at the next turn, nearly always, if there is one.
    another_turn = chances[1, int(np.ceil(opponent / scale))]
    return Stakes(worth(opponent), worth(opponent), worth(opponent - 1), 0.0, another_turn)


@lru_cache(maxsize=4)
def _win_chances(settings: CodenamesSettings, one_goes_each_turn: bool) -> Reals:
    """[own agents, opposing agents]: the chance of winning, once our turn has ended."""
    runs, counts = run_chances(settings, settings.pace_base), np.arange(MOST_AGENTS + 1)
    one_fewer = np.maximum(counts - 1, 0)
    waiting = np.full((len(counts), len(counts)), 0.5)
    for _ in range(_SWEEPS):
        waiting[:, 0], waiting[0] = 0, 1
        # A miss is as often a bystander as one of the other team's agents.
        missed = (1 - settings.miss_is_assassin) * (waiting + waiting[:, one_fewer]) / 2
        moving = best_turn(runs, waiting, missed)
        moving[:, 0] = 0
        waiting = moving[:, one_fewer] if one_goes_each_turn else 1 - moving.T
    waiting[:, 0], waiting[0] = 0, 1
    return waiting
