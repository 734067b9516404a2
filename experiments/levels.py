"""Each level of `default` against the next, on the same deals with sides swapped, and in Duet.

python experiments/levels.py [DEALS]
"""

import sys
from itertools import combinations

from cluesmith.agents.specs import LEVELS
from cluesmith.eval import Estimate, Tournament


def shown(won: Estimate) -> str:
    return f"{won.value:.3f} ({won.low:.3f} to {won.high:.3f})"


deals = int([*sys.argv[1:], 100][0])
for game in sys.argv[2:] or ("codenames", "decrypto"):
    for weaker, stronger in combinations(LEVELS, 2):
        specs = [f"default,level={level}" for level in (stronger, weaker)]
        won = Tournament(game, specs, deals=deals).run().rates["win"]
        print(f"{game}: {stronger} beats {weaker} {shown(won)}", flush=True)
for level in LEVELS:
    won = Tournament("duet", f"default,level={level}", deals=deals).run().rates["win"]
    print(f"duet: two at {level} win {shown(won)}", flush=True)
