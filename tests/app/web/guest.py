"""An agent for rooms. It notes each request in the file `log`, and misbehaves as told."""

import json
import os
import time
from pathlib import Path


class Guesser:
    def __init__(self, log=None, fault=None):
        self.log, self.fault = log, fault

    def guess(self, request, rng):
        self._note(request)
        return {"guesses": request.board[:1], "why": "A telltale reason."}

    def end_of_game(self, request, rng):
        self._note(request)

    def _note(self, request):
        if self.log:
            with Path(self.log).open("a") as log:
                print(json.dumps({"pid": os.getpid(), **request.to_json()}), file=log)
        if self.fault == "hang":
            time.sleep(600)
        if self.fault == "crash":
            raise RuntimeError("a telltale crash")


class Player(Guesser):
    def clue(self, request, rng):
        self._note(request)
        return {"clue": "zq" + "".join(rng.choices("bcdfg", k=6)), "number": 1}
