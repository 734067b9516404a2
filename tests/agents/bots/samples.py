"""Python agents for the tests: one that is sound, and one for each way to fail."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

CLUES = ["harmony", "voyage", "legend", "mystery", "wisdom", "justice", "courage", "silence"]


def fresh(spent, count):
    more = [first + second for first in "bdfgklmnprstvz" for second in ("axq", "oxq", "uxq", "ixq")]
    return [clue for clue in CLUES + more if clue not in spent][:count]


class Plain:
    def clue(self, request, rng):
        return {"clue": fresh(request.spent, 1)[0], "number": 1, "targets": request.own[:1]}

    def cover(self, request, rng):
        return {"word": request.choices[-1]}

    def guess(self, request, rng):
        return {"guesses": [rng.choice(request.board)]}

    def encrypt(self, request, rng):
        return {"clues": fresh(request.spent, 3)}

    def decode(self, request, rng):
        return {"code": rng.sample([1, 2, 3, 4], 3)}

    intercept = decode

    def keywords(self, request, rng):
        return {"keywords": CLUES[:4]}


class Echo:
    """A guesser that shows its options and its process."""

    def __init__(self, **options):
        self.options = options

    def guess(self, request, rng):
        print("\x1b[2Jthinking")
        os.write(1, b"aloud\n")
        return {
            "guesses": request.board[:1],
            "why": repr(self.options),
            "usage": {"pid": os.getpid()},
        }

    def close(self):
        if "farewell" in self.options:
            Path(self.options["farewell"]).write_text("closed")


ready_made = Echo(built="already")


def factory(size=1):
    return Echo(size=size)


class Unbuildable:
    def __init__(self):
        raise RuntimeError("no vectors")

    def guess(self, request, rng): ...


class Moody(Echo):
    """The clue says how to fail."""

    def guess(self, request, rng):
        match request.clue:
            case "raise":
                raise ValueError("bad luck")
            case "exit":
                sys.exit(3)
            case "vanish":
                os._exit(0)
            case "segfault":
                ctypes.string_at(0)
            case "input":
                input()
            case "spin" | "stray":
                command = [sys.executable, "-c", "import time; time.sleep(300)"]
                helper = subprocess.Popen(command, start_new_session=request.clue == "stray")
                Path("pids.tmp").write_text(f"{os.getpid()} {helper.pid}")
                Path("pids.tmp").rename("pids")
                sum(range(10**15))  # holds the interpreter's lock
            case "print":
                while True:
                    print("x" * 10_000)
            case "huge":
                return {"guesses": request.board[:1], "why": "x" * 2_000_000}
            case "nonsense":
                return "whale"
        return super().guess(request, rng)


class Numerical:
    def clue(self, request, rng):
        import numpy as np

        own = np.array(request.own)
        return {"clue": "sea", "number": (own != "").sum(), "targets": own, "risk": np.float32(0.5)}

    def decode(self, request, rng):
        import numpy as np

        return {"code": list(np.argsort([0.2, 0.9, 0.1]) + 1), "ranking": np.eye(3)}


class Quitter(Plain):
    def clue(self, request, rng):
        print("goodbye")
        os._exit(1)
