"""The spymaster and the guesser of Codenames."""

from .roles import clue, cover, guess

__all__ = ["clue", "cover", "guess"]
