"""Fits a lexicon's weights to recorded Codenames turns, and cross-validates the fit by group."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

import numpy as np
from scipy.optimize import minimize

from ...agents.answers import GuessAnswer, Scored
from ...embeddings.arrays import Reals
from ...embeddings.choice import meant
from ...embeddings.lexicon import Lexicon
from ...embeddings.storage import Weights
from ...engine.errors import InputError
from .measures import Marks, mark_answer
from .recorded import RecordedTurn

FOLDS = 5
FEWEST_GROUPS = 20
FEATURES = ("cosine", "reach", "centrality", "crowding", "degree")
CEILING = 0.5  # To people, a near synonym is little plainer than any other clear link.


@dataclass(frozen=True)
class _Example:
    features: Reals  # a row for each word of the board
    chosen: Reals  # half the giver's targets, half the guessers' choices
    number: int
    fold: int


def fit_weights(lexicon: Lexicon, turns: Sequence[RecordedTurn]) -> Weights:
    return _fit(_examples(lexicon, turns), ())


def cross_validate(
    lexicon: Lexicon, sets: Mapping[str, Sequence[RecordedTurn]], without: Sequence[str] = ()
) -> dict[str, Marks]:
    """Marks each turn under weights that were fitted without its group."""
    examples = _examples(lexicon, [turn for turns in sets.values() for turn in turns])
    marked = {name: Marks() for name in sets}
    for fold in range(FOLDS):
        weights = _fit([example for example in examples if example.fold != fold], without)
        fitted = Lexicon(replace(lexicon.contents, weights=weights))
        for name, turns in sets.items():
            for at, turn in enumerate(turns):
                if _fold(turn) == fold:
                    chances, _ = meant(
                        fitted.strengths([turn.clue], turn.board)[0], len(turn.targets)
                    )
                    order = np.argsort(-chances, kind="stable")
                    ranking = tuple(Scored(word=turn.board[i], p=chances[i]) for i in order)
                    answer = GuessAnswer(guesses=(ranking[0].word,), ranking=ranking)
                    mark_answer(marked[name], at, turn, answer)
    return marked


def _fold(turn: RecordedTurn) -> int:
    return crc32(str(turn.group).encode()) % FOLDS


def _examples(lexicon: Lexicon, turns: Sequence[RecordedTurn]) -> list[_Example]:
    if (groups := len({turn.group for turn in turns})) < FEWEST_GROUPS:
        raise InputError(f"fitting needs turns from {FEWEST_GROUPS} groups, but there are {groups}")
    examples = []
    for turn in turns:
        if not lexicon.knows(turn.clue):
            continue
        clue, board = lexicon.meanings_of_clues([turn.clue]), lexicon.meanings(turn.board)
        cosines = CEILING * np.tanh(clue.cosines(board) / CEILING)
        features = np.vstack([cosines, clue.reach(board), board.traits.T]).T
        choices = [turn.targets], [word for word in turn.answers if word]
        chosen = [
            np.bincount(
                [at for words in lists for at in turn.places(words)], minlength=len(turn.board)
            )
            for lists in choices
            if lists
        ]
        shares = np.mean([counts / counts.sum() for counts in chosen], axis=0)
        number = len(turn.targets)
        examples.append(
            _Example(features.astype(float), np.minimum(shares * number, 1), number, _fold(turn))
        )
    return examples


def _fit(examples: Sequence[_Example], without: Sequence[str]) -> Weights:
    """Maximum likelihood of the chosen sets, with each turn weighing the same."""
    if not examples:
        raise InputError("the lexicon knows too few of the recorded clues to be fitted to them")
    spread = np.concatenate([example.features for example in examples]).std(axis=0) + 1e-9
    scale = np.array([name not in without for name in FEATURES]) / spread
    alike = defaultdict(list)
    for example in examples:
        alike[len(example.chosen), example.number].append(example)
    batches = [
        (np.array([e.features for e in batch]) * scale, np.array([e.chosen for e in batch]), number)
        for (_, number), batch in alike.items()
    ]

    def loss(weights: Reals) -> tuple[float, Reals]:
        total, slope = float(weights @ weights), 2 * weights
        for features, chosen, number in batches:
            strengths = features @ weights
            chances, log_totals = meant(strengths, number)
            counted = chosen.sum(axis=1) / number
            total += (counted * log_totals - (chosen * strengths).sum(axis=1)).sum() / number
            slope = (
                slope
                + np.einsum("rw,rwf->f", chances * counted[:, None] - chosen, features) / number
            )
        return total, slope

    best = minimize(loss, np.zeros(len(FEATURES)), jac=True, method="L-BFGS-B").x
    fitted = (round(float(weight), 4) for weight in best * scale)
    return Weights(**dict(zip(FEATURES, fitted, strict=True)), plain=0, ceiling=CEILING)
