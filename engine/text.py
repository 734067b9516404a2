"""How typed text is tidied and compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_TOKEN = re.compile(r"[^\W_]+")
_UNDECOMPOSABLE = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "ı": "i"})


def tidy(text: str) -> str:
    """The text as it should be shown: single spaces, and no control or invisible characters."""
    spaced = " ".join(text.split())
    if spaced.isascii() and spaced.isprintable():
        return spaced
    visible = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def shown(card: str) -> str:
    """A card as sentences name it."""
    return tidy(card).upper()


def shown_list(cards: Iterable[str]) -> str:
    return ", ".join(map(shown, cards))


def fold(text: str) -> str:
    """Lower case, without accents or width, with single spaces. Punctuation stays."""
    text = tidy(text)
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(c for c in decomposed if not unicodedata.combining(c))
    return " ".join(bare.translate(_UNDECOMPOSABLE).replace("’", "'").split())


def tokens(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return _TOKEN.findall(fold(text))


@lru_cache(maxsize=1 << 16)
def text_key(text: str) -> str:
    """Equal for two texts that are the same word or clue, however each was typed."""
    return "".join(tokens(text)) or fold(text).replace(" ", "")
