"""The requests that the contract puts to an agent, each with a name that a person can act on."""

from collections.abc import Iterator
from typing import Any

from ..engine import actions as act
from ..engine.game import Game
from ..engine.games.codenames.setup import CodenamesSetup, Identity
from ..engine.games.decrypto.setup import DecryptoSetup
from ..engine.words import default_deck
from .briefing import request_for
from .protocol import CheckRequest, parse_request
from .requests import MAX_BOARD, Request

Case = tuple[str, Request]

_SIDES = {
    "own": "whale ship apple horse piano moon doctor castle snow",
    "opponent": "tiger bread train king river glass spider cloud",
    "bystander": "chair button paper garden clock ring boot",
    "assassin": "fire",
}
_BOARDS: dict[str, dict[str, list[str]]] = {
    "an ordinary board": {side: words.split() for side, words in _SIDES.items()},
    "a board of two words": {"own": ["whale"], "assassin": ["fire"]},
    "a board with empty lists": {"own": ["whale", "ship", "apple"]},
    "words in mixed case": {
        "own": ["Ice Cream", "WHALE", "Café"],
        "opponent": ["New York", "TIGER"],
        "bystander": ["Chair"],
        "assassin": ["FIRE"],
    },
    # A nearest-word spymaster reaches for mice, teach and football here.
    "words with close relatives": {"own": ["mouse", "teacher", "ball"], "opponent": ["cloud"]},
}
_KEYWORDS = ("whale", "piano", "castle", "bread")
_CLUES = ("tower", "ocean", "toast")
_ROUNDS = [
    {"code": [1, 2, 3], "clues": ["blubber", "melody", "moat"]},
    {"code": [4, 3, 1], "clues": ["flour", "knight", "dolphin"]},
]


def cases() -> Iterator[Case]:
    yield from _from_games()
    for name, fields in (*_codenames(), *_decrypto()):
        request = parse_request({**fields, "seed": 1})
        assert not isinstance(request, CheckRequest)
        yield name, request


def _codenames() -> Iterator[tuple[str, dict[str, Any]]]:
    words = list(default_deck()[::3][:MAX_BOARD])
    large = {"own": words[0::3], "opponent": words[1::3], "bystander": words[2::3]}
    for name, lists in {**_BOARDS, f"a board of {len(words)} words": large}.items():
        board = sorted(word for side in lists.values() for word in side)
        yield name, {"ask": "clue", **lists}
        yield name, {"ask": "guess", "board": board, "clue": "ocean", "number": 2}
        yield name, {"ask": "cover", "side": "opponent" if "opponent" in lists else "own", **lists}
    guess = {"ask": "guess", "board": _SIDES["own"].split(), "clue": "ocean"}
    yield "the number 0", guess | {"number": 0}
    yield "the number unlimited", guess | {"number": "unlimited"}
    yield "a number larger than the board", guess | {"board": ["whale", "fire"], "number": 9}
    yield "a clue that is no word", guess | {"clue": "zzqx", "number": 1}


def _decrypto() -> Iterator[tuple[str, dict[str, Any]]]:
    cased = {"keywords": ["Ice Cream", "MOUSE", "Teacher", "ball"], "history": _ROUNDS}
    for name, more in (("no history", {}), ("keywords in mixed case", cased)):
        yield name, {"ask": "encrypt", "keywords": _KEYWORDS, "code": [3, 1, 2], **more}
        yield name, {"ask": "decode", "keywords": _KEYWORDS, "clues": _CLUES, **more}
    odd = {"clues": ["", "zzqx", "it keeps the dragons out"], "history": _ROUNDS}
    yield "a blank clue and a phrase", {"ask": "decode", "keywords": _KEYWORDS, **odd}
    yield "a blank clue and a phrase", {"ask": "intercept", **odd}
    deck = {"deck": [*_KEYWORDS, "Ice Cream", "TIGER", "moon"], "history": _ROUNDS}
    for name, more in (("no history", {}), ("a deck", deck)):
        yield name, {"ask": "intercept", "clues": _CLUES, **more}
        yield name, {"ask": "keywords", **more}


def _from_games() -> Iterator[Case]:
    """With every field that the harness sends."""
    sides: dict[str, Identity] = {"own": "red", "opponent": "blue"}
    cards = sorted((w, sides.get(s, s)) for s, words in _SIDES.items() for w in words.split())
    board, key = zip(*cards, strict=True)
    turns = [act.GiveClue("ocean", 2), act.Guess("whale"), act.Guess("chair")]
    turns += [act.GiveClue("stripes", 1), act.Guess("tiger"), act.EndTurn()]
    game = Game.start(CodenamesSetup(board, key))
    for action in turns:
        game = game.play(game.waiting[0], action)  # type: ignore[arg-type]
    yield _next_request(game)
    yield _next_request(game.play(game.waiting[0], act.GiveClue("fruit", 1)))
    codes = ((1, 2, 3), *[(3, 1, 4)] * 4)
    game = Game.start(DecryptoSetup((_KEYWORDS,), (codes,), "three-player"))
    game = game.play(game.waiting[0], act.Transmit(("blubber", "melody", "moat")))
    game = game.play(game.waiting[0], act.GuessCode(codes[0]))
    yield _next_request(game)
    game = game.play(game.waiting[0], act.Transmit(_CLUES))
    yield _next_request(game)
    yield _next_request(game.play(game.waiting[0], act.GuessCode(codes[1])))


def _next_request(game: Game) -> Case:
    return "a game in progress", request_for(game.view(game.waiting[0]), seed=1)
