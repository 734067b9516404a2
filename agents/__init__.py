"""Agents, and the driver that seats them. Only the names exported here are public."""

from .answers import ClueAnswer, CodeAnswer, CoverAnswer, EncryptAnswer, GuessAnswer, KeywordsAnswer
from .asides import BeliefRequest, EndRequest, PredictionRequest
from .driver import advance, play_game
from .making import make_agent
from .protocol import respond
from .requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
)
from .roles import (
    Agent,
    Coverer,
    Decoder,
    Encryptor,
    Guesser,
    Interceptor,
    KeywordGuesser,
    Spymaster,
    ask,
)

__all__ = [
    "Agent",
    "BeliefRequest",
    "ClueAnswer",
    "ClueRequest",
    "CodeAnswer",
    "CoverAnswer",
    "CoverRequest",
    "Coverer",
    "DecodeRequest",
    "Decoder",
    "EncryptAnswer",
    "EncryptRequest",
    "Encryptor",
    "EndRequest",
    "GuessAnswer",
    "GuessRequest",
    "Guesser",
    "InterceptRequest",
    "Interceptor",
    "KeywordGuesser",
    "KeywordsAnswer",
    "KeywordsRequest",
    "PredictionRequest",
    "Spymaster",
    "advance",
    "ask",
    "make_agent",
    "play_game",
    "respond",
]
