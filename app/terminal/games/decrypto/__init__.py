"""Decrypto at the terminal."""

from .play import DecryptoPlay
from .real_cards import DecryptoRealCards

PLAY = DecryptoPlay()
REAL_CARDS = DecryptoRealCards()
