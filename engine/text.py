"""How typed text is tidied and compared. All folding of case, accents and signs is here."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

# Vowel signs and the like, which are part of a word in the scripts of Asia. \w leaves them out.
MARKS = "".join(
    mark
    for mark in map(chr, (*range(0x900, 0x1AB0), *range(0x1B00, 0x1D00), *range(0xA800, 0xAC00)))
    if unicodedata.category(mark).startswith("M")
)
_TOKEN = re.compile(rf"(?:[^\W_][{MARKS}]*)+")
_LETTERS_OF_THEIR_OWN = re.compile("([йїў])")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe"})
_UNDECOMPOSABLE = _LIGATURES | str.maketrans({"ø": "o", "đ": "d", "ł": "l", "ı": "i"})
# Punctuation that tells words apart: C#, .NET, 3.14, 1/2, -1, 50%, R&B.
_TELLING = re.compile(r"((?<=\w)#|^\.(?=\w)|(?<=\d)[./:](?=\d)|^-(?=\d)|[+%&@$])")
# The invisible characters that build one emoji from several: a joiner, or a flag's tags.
_EMOJI_GLUE = re.compile(
    "((?<=[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff])\u200d(?=[\u2190-\u2bff\U0001f300-\U0001faff])"
    "|(?<=\U0001f3f4)[\U000e0061-\U000e007a]{4,6}\U000e007f)"
)


def is_plain(text: str) -> bool:
    """One word of ASCII letters, as nearly every card and clue is. It needs only lower case."""
    return text.isascii() and text.isalpha()


def tidy(text: str) -> str:
    """The text as it should be shown: single spaces, and no control or invisible characters."""
    spaced = " ".join(text.split())
    if spaced.isascii() and spaced.isprintable():
        return spaced
    pieces = _EMOJI_GLUE.split(spaced)
    pieces[::2] = map(_visible, pieces[::2])
    return " ".join(unicodedata.normalize("NFC", "".join(pieces)).split())


def shown(card: str) -> str:
    """A card as sentences name it."""
    return tidy(card).upper()


def shown_list(cards: Iterable[str]) -> str:
    return ", ".join(map(shown, cards))


def fold(text: str) -> str:
    """Lower case, without accents or width, with single spaces. Punctuation stays."""
    if is_plain(text) or (text := tidy(text)).isascii():
        return text.lower()
    pieces = _LETTERS_OF_THEIR_OWN.split(_caseless(_visible(text)))
    pieces[::2] = map(_unaccented, pieces[::2])
    return " ".join("".join(pieces).replace("’", "'").split())


def lowered(text: str) -> str:
    """As `fold`, but accents and ß stay, for the languages in which they make another word."""
    if text.isalpha() and unicodedata.is_normalized("NFKC", text):
        return text.lower().translate(_LIGATURES)
    lower = unicodedata.normalize("NFKC", _visible(tidy(text))).lower()
    return lower.translate(_LIGATURES).replace("’", "'")


def tokens(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return [text.lower()] if is_plain(text) else _TOKEN.findall(fold(text))


@lru_cache(maxsize=1 << 16)
def text_key(text: str) -> str:
    """Equal for two texts that are the same word, whatever their case, spacing and punctuation.

    Accents, emoji and telling signs count: Bär is not bar, nor C++ C. Café is cafe, since English
    writes it both ways.
    """
    if is_plain(text):
        return text.lower()
    text = _caseless(tidy(text)).translate(_LIGATURES)
    if not text.isascii():
        text = _TOKEN.sub(lambda word: _without_optional_accents(word[0]), text)
    pieces = _TELLING.split(text)
    pieces[::2] = ("".join(filter(_tells_apart, piece)) for piece in pieces[::2])
    return "".join(pieces) or text.replace(" ", "")


@lru_cache(maxsize=1 << 16)
def loose_key(text: str) -> str:
    """Only the bare letters and digits, for finding a card that was typed in haste.

    Stored guesses and the digests of tournament folders rely on this key: it must not change.
    """
    if is_plain(text):
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", _caseless(_visible(tidy(text))))
    bare = "".join(c for c in decomposed if not unicodedata.combining(c))
    bare = bare.translate(_UNDECOMPOSABLE).replace("’", "'")
    return "".join(filter(str.isalnum, bare)) or "".join(bare.split())


def _visible(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def _caseless(text: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", text).casefold())


def _unaccented(text: str) -> str:
    """The marks of Asian scripts stay, as does the voicing of kana: they are no accents."""
    decomposed = unicodedata.normalize("NFKD", text)
    kept = (c for c in decomposed if not unicodedata.combining(c) or c in MARKS + "\u3099\u309a")
    return unicodedata.normalize("NFC", "".join(kept)).translate(_UNDECOMPOSABLE)


def _without_optional_accents(word: str) -> str:
    forms = {word, word.removesuffix("s"), word.removesuffix("d"), word.removesuffix("ed")}
    return word if forms.isdisjoint(_optional_accents()) else _unaccented(word)


@cache
def _optional_accents() -> frozenset[str]:
    """The words that English writes with or without their accents."""
    file = Path(__file__).parent / "data" / "optional_accents.txt"
    return frozenset(file.read_text("utf-8").split())


def _tells_apart(character: str) -> bool:
    # The dot is what is left of a capital İ. The last two choose how an emoji is drawn.
    if character.isascii() or character in "©®´\u200d\u0307\ufe0e\ufe0f":
        return character.isalnum()
    return unicodedata.category(character)[0] not in "PZ"
