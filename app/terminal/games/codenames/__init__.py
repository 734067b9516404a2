"""Codenames at the terminal."""

from .play import CodenamesPlay
from .real_cards import CodenamesRealCards

PLAY = CodenamesPlay()
REAL_CARDS = CodenamesRealCards()
