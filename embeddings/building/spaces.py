"""Pretrained spaces, and how they are fused."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...engine.errors import InputError, MissingExtra
from ..arrays import Floats, unit

_SAMPLE = 30_000


def open_spacy(name: str) -> Any:
    """The static vectors of a spaCy pipeline, by its name or its folder."""
    try:
        from spacy.util import get_package_path, is_package
        from spacy.vectors import Vectors
    except ImportError:
        raise MissingExtra("models", "Reading spaCy's vectors") from None
    folder = get_package_path(name) if is_package(name) else Path(name)
    for pattern in ("vocab/vectors", "*/vocab/vectors"):
        for path in sorted(folder.glob(pattern)):
            return Vectors().from_disk(path.parent)
    raise InputError(
        f"spaCy's model '{name}' was not found. Run 'python -m spacy download en_core_web_lg', "
        "give its folder to --spacy, or name other models with --model"
    )


def spacy_vectors(table: Any, texts: Sequence[str]) -> Floats:
    """The mean over a text's words, and zero where the table has none of them."""

    def row(word: str) -> int:
        found = table.find(key=word)
        return int(found if found >= 0 else table.find(key=word.title()))

    vectors = np.zeros((len(texts), table.shape[1]), np.float32)
    for at, text in enumerate(texts):
        if rows := [r for r in map(row, text.split()) if r >= 0]:
            vectors[at] = unit(table.data[rows]).mean(axis=0)
    return unit(vectors)


def reduced(vectors: Floats, typical: int, size: int, whitening: float = 0) -> Floats:
    """Centred, on the main axes of the first `typical` rows. Whitening runs from 0 to 1."""
    present = vectors.any(axis=1, keepdims=True)
    centred = unit((vectors - vectors[:typical].mean(axis=0)) * present)
    sample = centred[: min(typical, _SAMPLE)]
    spreads, axes = np.linalg.eigh((sample.T @ sample).astype(np.float64))
    size = min(size, len(sample) // 2)
    spreads, axes = spreads[::-1][:size], axes[:, ::-1][:, :size]
    return unit(centred @ (axes * spreads ** (-whitening / 2)).astype(np.float32))
