"""What the lexicon holds about a batch of texts, and the features of a link between two."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from .arrays import Flags, Floats, Ints

HALO_SIZE = 32
_SHARPNESS = 8  # how fast a neighbour's weight falls with its cosine
_FAINT_REACH = 0.01


@dataclass(frozen=True, eq=False)
class Meaning:
    """One reading of a text. The halo is its nearest linked words; links come from the lists."""

    vector: Floats
    plain: Floats
    traits: Floats
    halo: tuple[Ints, Floats]
    links: tuple[Ints, Floats]
    cost: float = 0.0
    doubtful: bool = False


@dataclass(frozen=True, eq=False)
class Meanings:
    vectors: Floats
    plain: Floats
    traits: Floats
    halos: Any  # sparse, with a column for each linked word
    links: Any

    @classmethod
    def of(cls, meanings: list[Meaning], linked: int) -> "Meanings":
        def sparse(rows: list[tuple[Ints, Floats]]) -> Any:
            columns, values = (np.concatenate(part) for part in zip(*rows, strict=True))
            starts = np.cumsum([0, *(len(row[0]) for row in rows)], dtype=np.int32)
            return csr_array((values, columns.astype(np.int32), starts), shape=(len(rows), linked))

        return cls(
            np.array([m.vector for m in meanings]),
            np.array([m.plain for m in meanings]),
            np.array([m.traits for m in meanings]),
            sparse([m.halo for m in meanings]),
            sparse([m.links for m in meanings]),
        )

    def take(self, rows: Ints) -> "Meanings":
        return Meanings(*(getattr(self, field.name)[rows] for field in fields(self)))

    @property
    def known(self) -> Flags:
        return np.asarray(self.vectors.any(axis=1))

    def cosines(self, others: "Meanings", scale: float = 1) -> Floats:
        return np.asarray(scale * self.vectors) @ others._vectors_by_column

    def plain_cosines(self, others: "Meanings", scale: float = 1) -> Floats:
        return np.asarray(scale * self.plain) @ others.plain.T

    def reach(self, others: "Meanings") -> Floats:
        """How much the near neighbours of each text are on the other's lists.

        Matching any one associate is enough, which is how a word's rarer senses count.
        """
        halos, links = others._by_column
        reach: Floats = (self.halos @ links).toarray()
        reach += (self.links @ halos).toarray()
        reach *= 1 / _FAINT_REACH
        reach += 1
        return np.log(reach, out=reach)

    @cached_property
    def _vectors_by_column(self) -> Floats:
        return np.ascontiguousarray(self.vectors.T)

    @cached_property
    def _by_column(self) -> tuple[Any, Any]:
        return self.halos.T.tocsr(), self.links.T.tocsr()


def halo_weights(cosines: NDArray[Any]) -> Floats:
    return np.asarray(np.exp(_SHARPNESS * (cosines - 1), dtype=np.float32))


def surroundings(vectors: Floats, linked: Floats, degrees: Floats) -> tuple[Ints, Floats, Floats]:
    """For each vector: its halo's words, their cosines, and its centrality and crowding."""
    cosines = vectors @ linked.T
    size = min(HALO_SIZE, len(linked))
    nearest = np.argpartition(cosines, -size, axis=1)[:, -size:]
    near = np.take_along_axis(cosines, nearest, axis=1).clip(0, 1)
    centrality = cosines @ (degrees / degrees.sum())
    # A word's own row would swamp the sum, and only linked words have one.
    others = halo_weights(np.minimum(cosines, 0.7, out=cosines))
    crowding = np.log(others @ (np.sqrt(degrees) / np.sqrt(degrees).sum())) + _SHARPNESS
    return nearest, near, np.stack([centrality, crowding], axis=1)
