"""A player of Duet, who gives clues as a spymaster does and guesses with half the key."""

from .roles import clue, cover, guess

__all__ = ["clue", "cover", "guess"]
