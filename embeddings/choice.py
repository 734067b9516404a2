"""From strengths to probabilities: a clue with the number N means exactly N of the board's words.

A set's chance is proportional to the product of its words' odds.
"""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Reals


def set_totals(odds: Reals, largest: int) -> Reals:
    """Entry [i, ..., k] sums, over all sets of k among the first i words, their odds' product."""
    totals = np.zeros((odds.shape[-1] + 1, *odds.shape[:-1], largest + 1))
    totals[..., 0] = 1
    by_word = np.moveaxis(odds, -1, 0)
    for size in range(1, largest + 1):
        totals[1:, ..., size] = np.cumsum(by_word * totals[:-1, ..., size - 1], axis=0)
    return totals


def meant(strengths: ArrayLike, number: int) -> tuple[Reals, Reals]:
    """Along the last axis: each word's chance of being meant, and the log of all sets' odds."""
    logits = np.asarray(strengths, np.float64)
    number = min(number, logits.shape[-1])
    peak = logits.max(axis=-1, keepdims=True)
    odds = np.exp(np.maximum(logits - peak, -60))
    before = set_totals(odds, number)
    after = set_totals(odds[..., ::-1], number)[::-1]
    without = (before[:-1, ..., :number] * after[1:, ..., number - 1 :: -1]).sum(axis=-1)
    total = before[-1, ..., number]
    chances = odds * np.moveaxis(without, 0, -1) / total[..., None]
    return chances.clip(0, 1), np.log(total) + number * peak[..., 0]
