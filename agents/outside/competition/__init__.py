"""The Codenames AI Competition's interface, both ways. Only the names exported here are public."""

from .entrants import CluesmithCodemaster, CluesmithGuesser

__all__ = ["CluesmithCodemaster", "CluesmithGuesser"]
