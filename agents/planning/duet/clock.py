"""What a position in Duet is worth, from the tokens and the agents left."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ....embeddings.arrays import Reals
from ....engine.games.duet.variants import MOST_TOKENS
from ..codenames.pace import MOST_AGENTS, best_turn, run_chances
from ..codenames.settings import CodenamesSettings
from ..codenames.stakes import Stakes


@dataclass(frozen=True)
class Position:
    """From the side of the player whose clue is due, or in play."""

    tokens: int  # with this turn's among them
    agents: int  # on the giver's side
    other_agents: int  # on the other side alone
    unclued_chance: float  # that one of the giver's agents is found with no further clue
    other_unclued_chance: float
    other_gives_clues: bool
    miss_costs_double: bool

    def stakes(self, settings: CodenamesSettings) -> Stakes:
        found = np.arange(self.agents + 1)

        def worth(cost: int) -> Reals:
            return self.win_chances(settings, cost) + settings.haste * found

        # The other player takes the next token, unless it has nothing to say.
        shares_tokens = self.other_gives_clues and self.other_agents > 0
        another_turn = float(self.tokens > 1 + shares_tokens)
        missed = worth(1 + self.miss_costs_double)
        return Stakes(worth(1), missed, missed, 0.0, another_turn)

    def win_chances(self, settings: CodenamesSettings, cost: int = 1) -> Reals:
        """By the agents found in a turn that costs so many tokens."""
        left = np.minimum(np.arange(self.agents, -1, -1), MOST_AGENTS)
        others, tokens = min(self.other_agents, MOST_AGENTS), self._tokens(cost)
        if self.other_gives_clues:
            return np.asarray(
                _in_turns(settings, self.unclued_chance, self.other_unclued_chance)[
                    tokens, left, others
                ]
            )
        return np.asarray(
            _alone(settings, self.unclued_chance)[tokens, left] * self.other_unclued_chance**others
        )

    def win_chance_after_pass(self, settings: CodenamesSettings) -> float:
        tokens = self._tokens(0) if self.other_gives_clues else 0
        others = _alone(settings, self.other_unclued_chance)[
            tokens, min(self.other_agents, MOST_AGENTS)
        ]
        return float(others * self.unclued_chance**self.agents)

    def _tokens(self, cost: int) -> int:
        return min(max(self.tokens - cost, 0), MOST_TOKENS)


@lru_cache(maxsize=32)
def _alone(settings: CodenamesSettings, unclued_chance: float) -> Reals:
    """[tokens, agents]: the chance of clearing one side, whose player gives every clue."""
    runs, table = (
        run_chances(settings, settings.duet_pace_base),
        [unclued_chance ** np.arange(MOST_AGENTS + 1.0)],
    )
    for _ in range(MOST_TOKENS):
        table.append(np.maximum(_turn(settings, runs, table[-1]), table[0]))
    return np.array(table)


@lru_cache(maxsize=128)
def _in_turns(
    settings: CodenamesSettings, unclued_chance: float, other_unclued_chance: float
) -> Reals:
    """[tokens, own agents, other agents]: the chance of winning when the other's clue is due."""
    runs, own, other = (
        run_chances(settings, settings.duet_pace_base),
        _alone(settings, unclued_chance),
        _alone(settings, other_unclued_chance),
    )
    own_due = other_due = np.outer(own[0], other[0])
    table = [other_due]
    for tokens in range(1, MOST_TOKENS + 1):
        # Either player may pass, which one with no agent left does in effect.
        own_due, other_due = (
            np.maximum(_turn(settings, runs, other_due), np.outer(own[0], other[tokens])),
            np.maximum(_turn(settings, runs, own_due.T).T, np.outer(own[tokens], other[0])),
        )
        table.append(other_due)
    return np.array(table)


def _turn(settings: CodenamesSettings, runs: Reals, after: Reals) -> Reals:
    return best_turn(runs, after, (1 - settings.miss_is_assassin) * after)
