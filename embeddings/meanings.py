"""What the lexicon holds about a batch of texts, and the features of a link between two."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack

from .arrays import Flags, Floats, Ints, unit

HALO_SHARPNESS = 8  # how fast a neighbour's weight falls with its cosine
_FAINT_REACH = 0.01
_BLOCK = 64  # BLAS multiplies matrices this narrow in place, where it would copy a wide one first.


@dataclass(frozen=True, eq=False)
class Meanings:
    """A row for each text. Its halo is its nearest linked words; its links come from the lists."""

    vectors: Floats
    plain: Floats
    traits: Floats
    halos: Any  # sparse, with a column for each linked word
    links: Any

    def take(self, rows: Ints) -> "Meanings":
        return Meanings(*(getattr(self, field.name)[rows] for field in fields(self)))

    def blend(self, shares: Any) -> "Meanings":
        """One meaning for each row of `shares`, a sparse matrix with a column for each of these.

        Vectors are averaged, while halos and links are pooled: one telling word can carry a phrase.
        A row that sums to under 1 gives a fainter meaning, and an empty row a blank one.
        """
        trust = shares.sum(axis=1)[:, None]
        return Meanings(
            trust * unit(shares @ self.vectors),
            trust * unit(shares @ self.plain),
            shares @ self.traits,
            shares @ self.halos,
            shares @ self.links,
        )

    @property
    def known(self) -> Flags:
        return np.asarray(self.vectors.any(axis=1))

    def cosines(self, others: "Meanings", scale: float = 1) -> Floats:
        count, blocks = len(self.vectors), others._vector_blocks
        cosines = np.empty((count, len(blocks), _BLOCK), np.float32)
        np.matmul(scale * self.vectors, blocks, out=cosines.swapaxes(0, 1))
        return cosines.reshape(count, len(blocks) * _BLOCK)[:, : len(others.vectors)]

    def plain_cosines(self, others: "Meanings", scale: float = 1) -> Floats:
        return np.asarray(scale * self.plain) @ others.plain.T

    def reach(self, others: "Meanings") -> Floats:
        """How much the near neighbours of each text are on the other's lists.

        Matching any one associate is enough, which is how a word's rarer senses count.
        """
        # This is the product of the two sparse matrices. Gathering its terms, and leaving
        # `toarray` to add them up, takes half the time of a product that is kept sparse.
        ours = self._halos_then_links
        terms = others._links_then_halos_by_column[ours.indices]
        terms.data *= np.repeat(ours.data / _FAINT_REACH, np.diff(terms.indptr))
        shape = len(self.vectors), len(others.vectors)
        reach: Floats = csr_array(
            (terms.data, terms.indices, terms.indptr[ours.indptr]), shape
        ).toarray()
        reach += 1
        return np.log(reach, out=reach)

    @cached_property
    def _vector_blocks(self) -> Floats:
        """By block, dimension and text. The last block is padded."""
        padded = np.pad(self.vectors, ((0, -len(self.vectors) % _BLOCK), (0, 0)))
        return np.ascontiguousarray(padded.reshape(-1, _BLOCK, padded.shape[1]).swapaxes(1, 2))

    @cached_property
    def _halos_then_links(self) -> Any:
        return hstack([self.halos, self.links], "csr")

    @cached_property
    def _links_then_halos_by_column(self) -> Any:
        return hstack([self.links, self.halos], "csr").T.tocsr()


def halo_weights(cosines: NDArray[Any]) -> Floats:
    return np.asarray(np.exp(HALO_SHARPNESS * (cosines - 1), dtype=np.float32))
