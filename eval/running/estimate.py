"""A run's cost, from a rehearsal of a few games in which bots play for the models."""

from collections.abc import Sequence
from typing import Any

from ...agents.making import make_agent
from ...agents.roles import Agent
from ...agents.specs import Spec, builtin_of, model_of
from ..prices import Prices
from ..schedule import Schedule
from .arena import Arena

_REHEARSED = 6  # games of each tournament, or whole series to make up as many


def cost_of_a_game(schedule: Schedule, prices: Prices) -> float:
    """The mean over all the tournament's games, whether or not a model plays in them."""
    from ...agents.outside.llm.understudy import Understudy

    def stand_in(player: Any, schedule: Schedule) -> Agent:
        bot = make_agent(player if builtin_of(player) else "default", lexicon=schedule.lexicon)
        if model := model_of(player):
            return Understudy(Spec.parse(player), model, bot, prices.models[model].reply_tokens)
        return bot

    pairings = len(schedule.pairings)
    paying = [
        n for n in range(pairings) if any(map(model_of, schedule.fixture(n).players.values()))
    ]
    if not paying:
        return 0.0
    length = schedule.series or 1
    count = -(-_REHEARSED // length)
    firsts = [at * length * pairings + paying[at * len(paying) // count] for at in range(count)]
    with Arena([schedule], stand_in=stand_in) as arena:
        games = [game for first in firsts for game in arena.play((0, first))]
    cost = sum(prices.cost(call) for game in games for call in game.calls)
    return cost / len(games) * len(paying) / pairings


def models_in(schedules: Sequence[Schedule]) -> dict[str, str]:
    """Each spec of a language model, with the model's name."""
    players = (player for schedule in schedules for player, _ in schedule.needs())
    return {str(player): model for player in players if (model := model_of(player))}
