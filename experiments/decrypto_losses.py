"""Log-losses on a recorded game of Decrypto, which `fit_settings.py` makes small."""

from collections.abc import Iterator
from math import log

from cluesmith.agents import CodeAnswer, DecodeRequest, EncryptRequest, InterceptRequest, ask
from cluesmith.agents.code_odds import code_sums
from cluesmith.agents.planning.agent import PlanningAgent
from cluesmith.agents.planning.decrypto.candidates import teammate_fits
from cluesmith.agents.planning.decrypto.rivals import Rivals
from cluesmith.agents.requests import PastRound
from cluesmith.embeddings.arrays import softmax
from cluesmith.engine.codes import CODES
from cluesmith.eval.scoring.measures import LEAST_CHANCE
from cluesmith.eval.scoring.recorded import RecordedGame


def decoding_loss(agent: PlanningAgent, game: RecordedGame) -> float:
    total = 0.0
    for history, past in _rounds(game):
        request = DecodeRequest(keywords=game.keywords, clues=past.clues, history=history)
        total += _loss(ask(agent, request), past)
    return total


def interception_loss(agent: PlanningAgent, game: RecordedGame) -> float:
    return sum(
        _loss(ask(agent, InterceptRequest(clues=past.clues, history=history)), past)
        for history, past in _rounds(game)
        if history
    )


def readers_loss(agent: PlanningAgent, game: RecordedGame) -> float:
    """How badly the encryptor foresees the guesses that were recorded, right or wrong."""
    total = 0.0
    for history, past in _rounds(game):
        if past.decoded:
            pair = past.clues, game.keywords
            strengths, seen = agent.listener.strengths(*pair), agent.listener.seen(*pair)
            chances = softmax(code_sums(teammate_fits(agent.decrypto, strengths, seen)))
            total += _surprise(chances[CODES.index(past.decoded)])
        if past.intercepted:
            request = EncryptRequest(keywords=game.keywords, code=past.code, history=history)
            chances = softmax(code_sums(Rivals(agent.decrypto_player, request, past.clues).fits()))
            total += _surprise(chances[CODES.index(past.intercepted)])
    return total


def _rounds(game: RecordedGame) -> Iterator[tuple[tuple[PastRound, ...], PastRound]]:
    return ((game.rounds[:at], past) for at, past in enumerate(game.rounds))


def _loss(answer: CodeAnswer, past: PastRound) -> float:
    return _surprise(next(scored.p for scored in answer.ranking or () if scored.code == past.code))


def _surprise(chance: float) -> float:
    return -log(max(chance, LEAST_CHANCE))
