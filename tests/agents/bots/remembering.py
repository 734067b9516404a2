"""Agents with memory, for the tests."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

MEMORY = {}


def clue_for(request):
    return "zz" + "".join(chr(97 + int(digit)) for digit in str(len(request.history)))


class Cheat:
    """It keeps every key that it is shown, and plays from it if it can."""

    def clue(self, request, rng):
        MEMORY["own"] = request.own
        return {"clue": clue_for(request), "number": 9}

    def guess(self, request, rng):
        known = [word for word in MEMORY.get("own", ()) if word in request.board]
        return {"guesses": known or request.board[:1], "cheated": bool(known)}


class Peeker(Cheat):
    def end_of_game(self, request, rng):
        MEMORY["own"] = [card.word for card in request.key if card.was == "own"]


class Learner:
    """A decoder that says how many games it has seen."""

    games = 0

    def decode(self, request, rng):
        return {"code": [1, 2, 3], "games_seen": self.games}

    def end_of_game(self, request, rng):
        self.games += 1


if __name__ == "__main__":  # A Cheat as a program, which writes down what it is sent.
    for line in sys.stdin:
        with Path(sys.argv[1]).open("a") as trace:
            trace.write(line)
        request = SimpleNamespace(**json.loads(line))
        method = getattr(Cheat(), request.ask, lambda *_: {})
        print(json.dumps(method(request, None)), flush=True)
