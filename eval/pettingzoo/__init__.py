"""Both games as PettingZoo AEC environments. Only the names exported here are public."""

from importlib.util import find_spec

from ...engine.errors import MissingExtra

if find_spec("pettingzoo") is None:
    raise MissingExtra("pettingzoo", "A PettingZoo environment")

from .codenames import CodenamesEnv
from .decrypto import DecryptoEnv

__all__ = ["CodenamesEnv", "DecryptoEnv"]
