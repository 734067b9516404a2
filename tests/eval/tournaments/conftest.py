import subprocess
import sys
import time
from hashlib import sha256
from itertools import permutations

import pytest


@pytest.fixture(scope="session")
def cipher():
    """An agent whose results are known in advance. Defined here so that it pickles by value."""

    class Cipher:
        """Perfect with a partner who has its secret, and lost with any other."""

        def __init__(self, secret="a", pace=1, spies=False):
            self.secret, self.pace, self.spies = secret, pace, spies

        def sign(self, text):
            digest = sha256(f"{self.secret} {text}".encode()).digest()
            return "".join("bcdfghjklmnpqrtvwxz"[byte % 19] for byte in digest[:6])

        def clue(self, request, rng):
            meant = request.own[: self.pace]
            return {"clue": "".join(map(self.sign, meant)), "number": len(meant), "targets": meant}

        def guess(self, request, rng):
            meant = [word for word in request.board if self.sign(word) in request.clue]
            return {"guesses": meant or [rng.choice(request.board)]}

        def encrypt(self, request, rng):
            words = [request.keywords[digit - 1] for digit in request.code]
            return {"clues": [self.sign(word) + self.sign(request.round) for word in words]}

        def decode(self, request, rng):
            return self.match(request.clues, [self.sign(w) for w in request.keywords], rng)

        def intercept(self, request, rng):
            signs = [past[0][:6] if past and self.spies else None for past in request.notes]
            return self.match(request.clues, signs, rng)

        def match(self, clues, signs, rng):
            def fit(code):
                return sum(c[:6] == signs[d - 1] for c, d in zip(clues, code, strict=True))

            return {"code": max(rng.sample(list(permutations((1, 2, 3, 4), 3)), 24), key=fit)}

    return Cipher


@pytest.fixture
def start():
    """Starts Python in the background. Whatever is still running at the end is killed."""
    started = []

    def start(*arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen([sys.executable, *map(str, arguments)], **pipes | options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture(scope="session")
def wait_for_games():
    def wait(folder, count):
        file, deadline = folder / "games.jsonl", time.monotonic() + 120
        while not (file.exists() and file.read_bytes().count(b"\n") >= count):
            assert time.monotonic() < deadline, "the run made no progress"
            time.sleep(0.01)

    return wait
