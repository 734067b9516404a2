"""3,000 games of `default` in one process, on Linux: memory, and illegal or repeated clues."""

import resource
from collections import Counter

from cluesmith.agents import make_agent, play_game
from cluesmith.engine import GiveClue, Options, Transmit, deal
from cluesmith.engine.text import text_key

MIX = [("decrypto", "standard"), ("codenames", "classic"), ("codenames", "co-op")]
MIX += [("codenames", "pictures"), ("codenames", "family"), ("duet", "duet")]
MIX += [("codenames", "single-team")] * 4

agent, counts = make_agent("default"), Counter()
for number in range(3_000):
    setup = deal(*MIX[number % len(MIX)], options=Options("penalise"), seed=number)
    game, said = play_game(setup, agent, seed=number), []
    for move, state in game.steps():
        counts["failed tries"] += len(move.faults)
        counts["illegal"] += len(move.call.refusals) if move.call else 0
        if isinstance(move.action, GiveClue):
            said.append((len(said), text_key(move.action.clue)))
        elif isinstance(move.action, Transmit):
            said += [(state.round, text_key(clue)) for clue in move.action.clues]
    counts["clues"] += len(said)
    # Two teams that write one clue in the same round could not have known.
    counts["repeated"] += len(set(said)) - len({clue for _, clue in said})
    if number % 1000 == 999:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{number + 1:,} games, {peak:.0f} MB at the peak: {dict(counts)}", flush=True)
