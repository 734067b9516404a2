"""Bots in the competition's form. With `trace`, they write down every call that they get."""

import json
import random
from pathlib import Path

from players.codemaster import Codemaster
from players.guesser import Guesser


class Tracing:
    def __init__(self, team, trace=None):
        super().__init__()
        self.team, self.trace = team, trace
        self.note("built")

    def note(self, call, *arguments):
        print(call)
        if self.trace:
            with Path(self.trace).open("a") as file:
                print(json.dumps([type(self).__name__, self.team, call, *arguments]), file=file)

    def set_move_history(self, move_history):
        self.note("set_move_history", move_history)
        super().set_move_history(move_history)


class AICodemaster(Tracing, Codemaster):
    def set_game_state(self, words, key):
        self.note("set_game_state", words, key)

    def get_clue(self):
        self.note("get_clue")
        given = [row[1] for row in self.get_move_history()]
        clues = Path("players/cm_wordlist.txt").read_text().split()
        clues += [first + rest for first in "bdfgklmnprstvz" for rest in ("axq", "oxq", "uxq")]
        return [next(clue for clue in clues if clue not in given), 2]


class AIGuesser(Tracing, Guesser):
    def set_board(self, words):
        self.note("set_board", words)
        self.words = words

    def set_clue(self, clue, number):
        self.note("set_clue", clue, number)
        self.left = number

    def get_answer(self):
        self.note("get_answer")
        self.left -= 1
        return random.choice([self.words[at] for at in range(25) if self.words[at][0] != "*"])

    def keep_guessing(self):
        self.note("keep_guessing")
        return self.left > 0
