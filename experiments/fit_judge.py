"""Fits the judge of links to the labelled pairs and to people's guesses, and cross-validates it.

python experiments/fit_judge.py [--write] FILE...

Each FILE holds recorded Codenames turns. It needs the `models` extra.
"""

import sys
from dataclasses import asdict
from pathlib import Path
from zlib import crc32

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.neural_network import MLPClassifier

from cluesmith.embeddings import Lexicon, load_lexicon
from cluesmith.embeddings.judge import (
    NETWORK_FILE,
    Network,
    labelled_cards,
    labels_of,
    link_features,
)
from cluesmith.eval.scoring.recorded import RecordedTurn, read_turns

FOLDS = 4
FAINT = (3.0, 4.5)  # the strengths at which a clue-giver must choose
PAIR = np.dtype(
    [("features", "f4", 13), *((name, "f4") for name in ("strength", "seen", "weight", "fold"))]
)


def pairs_of(
    lexicon: Lexicon, clues: list[str], cards: list[str], seen: list[float], group: object
) -> np.ndarray:
    features = link_features(lexicon.meanings_of_clues(clues), lexicon.meanings(cards))
    pairs = np.ones(len(seen), PAIR)
    pairs["features"] = features.reshape(len(features), -1).T
    pairs["strength"] = lexicon.strengths(clues, cards).ravel()
    pairs["seen"], pairs["fold"] = seen, crc32(str(group).encode()) % FOLDS
    return pairs


def labelled(lexicon: Lexicon, card: str) -> np.ndarray:
    labels = labels_of(card)
    return pairs_of(lexicon, [*labels], [card], [*labels.values()], card)


def guessed(lexicon: Lexicon, turn: RecordedTurn) -> np.ndarray:
    """A card was seen by the share of people who chose it, the clue's giver among them."""
    choices = [turn.places(words) for words in (turn.targets, *turn.answers) if words]
    shares = np.bincount(np.concatenate(choices), minlength=len(turn.board)) / len(choices)
    pairs = pairs_of(lexicon, [turn.clue], list(turn.board), list(shares), turn.group)
    # People touch only as many cards as the number says, so one left alone may yet have been seen.
    pairs["weight"] = np.where(shares > 0, 1, 0.4)
    return pairs


def fit(pairs: np.ndarray) -> Network:
    mean, spread = pairs["features"].mean(axis=0), pairs["features"].std(axis=0)
    features = (pairs["features"] - mean) / spread
    model = MLPClassifier(
        hidden_layer_sizes=(24,),
        batch_size=1024,
        learning_rate_init=0.004,
        alpha=0.01,
        tol=3e-4,
        n_iter_no_change=4,
        random_state=0,
    )
    # A chance is fitted as two examples, one seen and one not.
    weights = np.concatenate([pairs["seen"], 1 - pairs["seen"]]) * np.tile(pairs["weight"], 2)
    model.fit(np.tile(features, (2, 1)), np.repeat([1, 0], len(pairs)), sample_weight=weights)
    hidden = model.coefs_[0] / spread[:, None]
    arrays = hidden, model.intercepts_[0] - mean @ hidden, model.coefs_[1], model.intercepts_[1]
    return Network(*(np.asarray(array, np.float32) for array in arrays))


def main(*arguments: str) -> None:
    lexicon = load_lexicon()
    turns = [turn for file in arguments if file != "--write" for turn in read_turns(Path(file))]
    sets = {
        "Model-labelled pairs": [labelled(lexicon, card) for card in labelled_cards()],
        "People's guesses": [guessed(lexicon, turn) for turn in turns if lexicon.knows(turn.clue)],
    }
    pairs = np.concatenate([part for parts in sets.values() for part in parts])
    source = np.repeat([*sets], [sum(map(len, parts)) for parts in sets.values()])
    judged = np.zeros(len(pairs))
    for fold in range(FOLDS):
        left_out = pairs["fold"] == fold
        judged[left_out] = fit(pairs[~left_out]).chances(pairs["features"][left_out].T)
    faint = (FAINT[0] <= pairs["strength"]) & (pairs["strength"] < FAINT[1])
    print("| Pairs | Count | AUC of strength | AUC of the judge |\n|---|---|---|---|")
    for name in sets:
        for label, rows in ((name, source == name), ("… faint ones", (source == name) & faint)):
            seen = pairs["seen"][rows] >= 0.5
            areas = (roc_auc_score(seen, scores[rows]) for scores in (pairs["strength"], judged))
            print(f"| {label} | {rows.sum():,} | {' | '.join(f'{area:.3f}' for area in areas)} |")
    if "--write" in arguments:
        np.savez(NETWORK_FILE, **asdict(fit(pairs)))


if __name__ == "__main__":
    if not set(sys.argv[1:]) - {"--write"}:
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
