"""Deals people's Codenames clues for one word into games of Decrypto, for want of recorded ones.

python experiments/games_from_turns.py TURNS.jsonl > GAMES.jsonl

Each keyword is dealt several times, so the games are not independent of each other.
"""

import sys
from collections import defaultdict
from pathlib import Path
from random import Random

from cluesmith.agents.requests import PastRound
from cluesmith.engine.codes import CODES
from cluesmith.eval.scoring.recorded import RecordedGame, read_turns

DEALS_A_KEYWORD, FEWEST_CLUES = 10, 3

clues_for: dict[str, set[str]] = defaultdict(set)
for turn in read_turns(Path(sys.argv[1])):
    if len(turn.targets) == 1:
        clues_for[turn.targets[0].lower()].add(turn.clue.lower())
deck, rng = [word for word, clues in clues_for.items() if len(clues) >= FEWEST_CLUES], Random(0)
for _ in range(DEALS_A_KEYWORD):
    rng.shuffle(deck)
    for start in range(0, len(deck) - 3, 4):
        keywords, rounds = deck[start : start + 4], []
        left = [rng.sample(sorted(clues_for[word]), len(clues_for[word])) for word in keywords]
        while codes := [code for code in CODES if all(left[digit - 1] for digit in code)]:
            code = rng.choice(codes)
            rounds.append(PastRound(code=code, clues=[left[digit - 1].pop() for digit in code]))
        print(RecordedGame(keywords=keywords, rounds=rounds).model_dump_json(exclude_none=True))
