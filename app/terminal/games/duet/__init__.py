"""Duet at the terminal."""

from .play import DuetPlay
from .real_cards import DuetRealCards

PLAY = DuetPlay()
REAL_CARDS = DuetRealCards()
