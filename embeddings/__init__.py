"""How strongly a text brings a word to mind. Only the names exported here are public."""

from .lexicon import Lexicon, load_lexicon

__all__ = ["Lexicon", "load_lexicon"]
