"""`default` beside the published baselines, with a partner whose model is not in the lexicon.

python experiments/strength.py single|classic|encryptor [PARTNER_MODEL]
"""

import sys

from transmissions import read_by

from cluesmith.agents import make_agent
from cluesmith.eval import Estimate, Lineup, Tournament

BASELINE = "cosine,model=all-mpnet-base-v2"
PARTNER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
THRESHOLDS = (0.35, 0.45, 0.55)


def shown(estimate: Estimate) -> str:
    return f"{estimate.value:.3f} ({estimate.low:.3f} to {estimate.high:.3f})"


def single(partner: str) -> None:
    for spymaster in ("default", *(f"{BASELINE},threshold={t}" for t in THRESHOLDS)):
        lineup = Lineup(spymaster, guesser=partner)
        results = Tournament("codenames", lineup, variant="single-team", games=500).run()
        print(
            spymaster,
            "score",
            shown(results.means["score"]),
            "won",
            shown(results.rates["win"]),
            flush=True,
        )


def classic(partner: str) -> None:
    for threshold in THRESHOLDS:
        spymasters = ("default", f"{BASELINE},threshold={threshold}")
        lineups = [Lineup(spymaster, guesser=partner) for spymaster in spymasters]
        results = Tournament("codenames", lineups, games=300).run()
        print(f"against threshold {threshold}: won", shown(results.rates["win"]), flush=True)


def encryptor(partner: str) -> None:
    ours, baseline = make_agent("default"), make_agent(BASELINE)
    decoders = {"the partner": make_agent(partner), "default": ours}
    interceptors = {"the baseline": baseline, "default": ours}
    for name, agent in interceptors.items():
        for measure, estimate in read_by(agent, decoders, interceptors, games=300, seed=0).items():
            print(f"{name}'s clues, {measure}:", shown(estimate), flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (single, classic, encryptor)}
    if len(sys.argv) < 2 or sys.argv[1] not in parts:
        raise SystemExit(__doc__)
    parts[sys.argv[1]](f"cosine,model={[*sys.argv[2:], PARTNER][0]}")
