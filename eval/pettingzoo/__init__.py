"""Every game as a PettingZoo AEC environment. Only the names exported here are public."""

from importlib.util import find_spec

from ...engine.errors import MissingExtra

if find_spec("pettingzoo") is None:
    raise MissingExtra("pettingzoo", "A PettingZoo environment")

from .codenames import CodenamesEnv
from .decrypto import DecryptoEnv
from .duet import DuetEnv

__all__ = ["CodenamesEnv", "DecryptoEnv", "DuetEnv"]
