"""The cases of Decrypto."""

from collections.abc import Iterator

from ...engine.actions import GuessCode, Transmit
from ...engine.game import Game
from ...engine.games.decrypto.setup import DecryptoSetup
from .case import IN_PROGRESS, Case, after, from_game, written

_KEYWORDS = ("whale", "piano", "castle", "bread")
_CLUES = ("tower", "ocean", "toast")
_ROUNDS = [
    {"code": [1, 2, 3], "clues": ["blubber", "melody", "moat"]},
    {"code": [4, 3, 1], "clues": ["flour", "knight", "dolphin"]},
]


def cases() -> Iterator[Case]:
    yield from _in_progress()
    yield from _awkward()


def _in_progress() -> Iterator[Case]:
    codes = ((1, 2, 3), *[(3, 1, 4)] * 4)
    game = Game.start(DecryptoSetup((_KEYWORDS,), (codes,), "three-player"))
    game = after(game, Transmit(("blubber", "melody", "moat")), GuessCode(codes[0]))
    yield from_game(IN_PROGRESS, game)
    yield from_game(IN_PROGRESS, after(game, Transmit(_CLUES)))
    yield from_game(IN_PROGRESS, after(game, Transmit(_CLUES), GuessCode(codes[1])))


def _awkward() -> Iterator[Case]:
    cased = {"keywords": ["Ice Cream", "MOUSE", "Teacher", "ball"], "history": _ROUNDS}
    for name, more in (("no history", {}), ("keywords in mixed case", cased)):
        yield written(name, {"ask": "encrypt", "keywords": _KEYWORDS, "code": [3, 1, 2], **more})
        yield written(name, {"ask": "decode", "keywords": _KEYWORDS, "clues": _CLUES, **more})
    odd = {"clues": ["", "zzqx", "it keeps the dragons out"], "history": _ROUNDS}
    yield written("a blank clue and a phrase", {"ask": "decode", "keywords": _KEYWORDS, **odd})
    yield written("a blank clue and a phrase", {"ask": "intercept", **odd})
    deck = {"deck": [*_KEYWORDS, "Ice Cream", "TIGER", "moon"], "history": _ROUNDS}
    for name, more in (("no history", {}), ("a deck", deck)):
        yield written(name, {"ask": "intercept", "clues": _CLUES, **more})
        yield written(name, {"ask": "keywords", **more})
