"""What phrases cost the bot in time and memory, on Linux: python experiments/phrase_load.py"""

import json
import os
import subprocess
import sys
import tempfile
from random import Random

from cluesmith.agents.requests import MAX_DECK
from cluesmith.engine import default_deck


def report(name: str, requests: list[dict[str, object]]) -> None:
    with tempfile.TemporaryFile("w+") as asked, tempfile.TemporaryFile("w+") as answers:
        asked.writelines(json.dumps(request) + "\n" for request in requests)
        asked.seek(0)
        bot = subprocess.Popen(
            [sys.executable, "-m", "cluesmith.app", "bot"], stdin=asked, stdout=answers
        )
        _, status, usage = os.wait4(bot.pid, 0)
        answers.seek(0)
        if status or any("error" in json.loads(line) for line in answers):
            raise SystemExit(f"{name}: the bot failed")
    seconds = usage.ru_utime + usage.ru_stime
    print(f"| {name} | {seconds:.1f} s | {usage.ru_maxrss / 1024:.0f} MB |", flush=True)


def main() -> None:
    rng, words = Random(0), default_deck()
    phrases = [" ".join(rng.sample(words, 3)) for _ in range(MAX_DECK)]
    history = [{"code": [1, 2, 3], "clues": ["eye of the storm", "sour", "Mozart"]}]
    print("| Requests | CPU time, with start-up | Peak memory |\n|---|---|---|")
    board = {"own": words[:9], "opponent": words[9:17], "assassin": words[17:18]}
    report("One clue", [{"ask": "clue", **board, "bystander": words[18:25]}])
    report(
        "5,000 guesses, each on a different phrase",
        [{"ask": "guess", "board": words[:25], "clue": p, "number": 2} for p in phrases[:5000]],
    )
    report(
        f"An interception with a `deck` of {MAX_DECK:,} phrases",
        [{"ask": "intercept", "clues": words[:3], "history": history, "deck": phrases}],
    )


if __name__ == "__main__":
    main()
