"""The cases of Codenames."""

from collections.abc import Iterator

from ...engine.actions import EndTurn, GiveClue, Guess
from ...engine.game import Game
from ...engine.games.codenames.setup import CodenamesSetup, Identity
from ...engine.games.codenames.variants import VARIANTS, CodenamesVariant
from ...engine.rules import deal
from ...engine.words import default_deck
from ..requests import MAX_BOARD
from .case import IN_PROGRESS, Case, after, from_game, written

_SIDES = {
    "own": "whale ship apple horse piano moon doctor castle snow",
    "opponent": "tiger bread train king river glass spider cloud",
    "bystander": "chair button paper garden clock ring boot",
    "assassin": "fire",
}
WORDS = tuple(" ".join(_SIDES.values()).split())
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


def cases() -> Iterator[Case]:
    yield from _in_progress()
    yield from _awkward()
    for variant in VARIANTS.values():
        if (variant.key, variant.deck) != (CodenamesVariant.key, CodenamesVariant.deck):
            game = Game.start(deal(variant.game, variant.name, seed=1))
            for position in (game, after(game, GiveClue("zoology", 2))):
                yield from_game(f"the variant {variant.name}", position, required=False)


def _in_progress() -> Iterator[Case]:
    sides: dict[str, Identity] = {"own": "red", "opponent": "blue"}
    cards = sorted((w, sides.get(s, s)) for s, words in _SIDES.items() for w in words.split())
    board, key = zip(*cards, strict=True)
    game = Game.start(CodenamesSetup(board, key))
    game = after(game, GiveClue("ocean", 2), Guess("whale"), Guess("chair"))
    game = after(game, GiveClue("stripes", 1), Guess("tiger"), EndTurn())
    yield from_game(IN_PROGRESS, game)
    yield from_game(IN_PROGRESS, after(game, GiveClue("fruit", 1)))


def _awkward() -> Iterator[Case]:
    words = list(default_deck()[::3][:MAX_BOARD])
    large = {"own": words[0::3], "opponent": words[1::3], "bystander": words[2::3]}
    for name, lists in {**_BOARDS, f"a board of {len(words)} words": large}.items():
        board = sorted(word for side in lists.values() for word in side)
        yield written(name, {"ask": "clue", **lists})
        yield written(name, {"ask": "guess", "board": board, "clue": "ocean", "number": 2})
        yield written(
            name, {"ask": "cover", "side": "opponent" if "opponent" in lists else "own", **lists}
        )
    guess = {"ask": "guess", "board": _SIDES["own"].split(), "clue": "ocean"}
    yield written("the number 0", guess | {"number": 0})
    yield written("the number unlimited", guess | {"number": "unlimited"})
    yield written(
        "a number larger than the board", guess | {"board": ["whale", "fire"], "number": 9}
    )
    yield written("a clue that is no word", guess | {"clue": "zzqx", "number": 1})
