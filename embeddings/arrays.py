"""Small numeric kernels."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Reals = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


def unit(vectors: Floats) -> Floats:
    """Rows of length one. A zero row stays zero."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def expit(logits: Floats) -> Floats:
    """Chances from log odds. SciPy's own is slow to import, and a first clue would wait."""
    return np.asarray(1 / (1 + np.exp(np.minimum(-logits, 80))))


def softmax(logits: Floats, axis: int = -1) -> Floats:
    weights = np.exp(logits - logits.max(axis=axis, keepdims=True))
    return np.asarray(weights / weights.sum(axis=axis, keepdims=True))


def top(scores: Floats | Reals, count: int) -> Ints:
    """The indices of the highest scores, highest first."""
    if count < len(scores):
        best = np.sort(np.argpartition(-scores, count)[:count])
        return best[np.argsort(-scores[best], kind="stable")]
    return np.argsort(-scores, kind="stable")
