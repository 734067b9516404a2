"""The best few clues for a board."""

from ...agents import Agent, ClueAnswer, ClueRequest, ask
from ...agents.requests import PastTurn
from ...agents.roles import AgentFailure
from ...engine.text import text_key


def best_clues(agent: Agent, request: ClueRequest, count: int = 5) -> tuple[ClueAnswer, ...]:
    """The agent's answer, and then its alternatives. One that lists none is asked again."""
    best = ask(agent, request)
    clues = [best, *(best.alternatives or ())]
    while not best.alternatives and len(clues) < count:
        spent = tuple(PastTurn(team="opponent", clue=c.clue, number=c.number) for c in clues)
        try:
            other = ask(agent, request.model_copy(update={"history": (*request.history, *spent)}))
        except AgentFailure:  # It has no other clue.
            break
        if text_key(other.clue) in (text_key(c.clue) for c in clues):
            break
        clues.append(other)
    return tuple(clues[:count])
