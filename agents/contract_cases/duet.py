"""Duet's cases. They ask nothing that an agent for Codenames would not know to do."""

from collections import Counter
from collections.abc import Iterator

from ...engine.actions import EndTurn, GiveClue, Guess, Pass
from ...engine.game import Game
from ...engine.games.duet.setup import DuetSetup
from ...engine.games.duet.variants import MAKE_UP
from .case import Case, after, from_game
from .codenames import WORDS


def cases() -> Iterator[Case]:
    # In this order of the key, whale and ship are North's agents, and tiger is South's alone.
    north, south = zip(*Counter(MAKE_UP).elements(), strict=True)
    start = Game.start(DuetSetup(WORDS, (north, south), "north"))
    game = after(start, GiveClue("ocean", 2), Guess("whale"), Guess("chair"))
    game = after(game, GiveClue("stripes", 1), Guess("tiger"), EndTurn())
    positions = {
        "Duet in progress": game,
        "Duet, with a card closed to the guesser": after(game, GiveClue("fruit", 1)),
        "Duet, where the partner has passed": after(game, Pass()),
        "Duet's sudden death": after(game, Pass(), Pass()),
        "Duet's sudden death, with no clue ever given": after(start, Pass(), Pass()),
    }
    yield from (from_game(name, each, required=False) for name, each in positions.items())
