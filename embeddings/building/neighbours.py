"""What lies near each word: its halo, how crowded its place is, and a rare word's stand-ins."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats, Ints
from ..meanings import HALO_SHARPNESS, halo_weights
from ..models import Progress

HALO_SIZE = 32
_CHUNK = 128


def surroundings(
    vectors: Floats, degrees: Floats, progress: Progress
) -> tuple[Ints, Floats, Floats]:
    """For each vector: its halo's words, their cosines, and its centrality and crowding.

    The first rows are the linked words, which have `degrees`.
    """
    linked, parts = vectors[: len(degrees)], []
    size = min(HALO_SIZE, len(linked))
    for cosines in _cosines(vectors, linked, "Finding neighbours", progress):
        nearest = np.argpartition(cosines, -size, axis=1)[:, -size:].copy()
        near = np.take_along_axis(cosines, nearest, axis=1).clip(0, 1)
        centrality = cosines @ (degrees / degrees.sum())
        # A word's own row would swamp the sum, and only linked words have one.
        others = halo_weights(np.minimum(cosines, 0.7, out=cosines))
        crowding = np.log(others @ (np.sqrt(degrees) / np.sqrt(degrees).sum())) + HALO_SHARPNESS
        parts.append((nearest, near, np.stack([centrality, crowding], axis=1)))
    nearest, near, traits = (np.concatenate(part) for part in zip(*parts, strict=True))
    return nearest, near, traits


def stand_ins(rare: Floats, known: Floats, count: int, progress: Progress) -> Ints:
    """For each rare word's vector, the nearest rows of `known`, nearest first."""
    parts = []
    for cosines in _cosines(rare, known, "Placing rare words", progress):
        places = []
        for _ in range(count):
            places.append(cosines.argmax(axis=1))
            cosines[np.arange(len(cosines)), places[-1]] = -1
        parts.append(np.stack(places, axis=1))
    return np.concatenate(parts)


def _cosines(these: Floats, those: Floats, task: str, progress: Progress) -> Iterator[Floats]:
    for start in range(0, len(these), _CHUNK):
        yield these[start : start + _CHUNK] @ those.T
        progress(task, min(start + _CHUNK, len(these)), len(these))
