"""A tournament's games as a table of integers, with one row for each side of each game."""

from dataclasses import dataclass, replace
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from ...engine.seats import Ending

Column = NDArray[np.int64]
Mask = NDArray[np.bool_]

ENDINGS: tuple[Ending, ...] = get_args(Ending)  # A row holds an ending as its place here.


@dataclass(frozen=True)
class Rows:
    """The columns say who played (see `Ledger`), and what they did (see `Summary`)."""

    columns: dict[str, int]
    cells: NDArray[np.int32]

    def __getitem__(self, column: str) -> Column:
        return self.cells[:, self.columns[column]].astype(np.int64)

    def __len__(self) -> int:
        return len(self.cells)

    def where(self, keep: Mask) -> "Rows":
        return self if keep.all() else replace(self, cells=self.cells[keep])

    def having(self, **values: int) -> "Rows":
        keep = np.ones(len(self), bool)
        for column, value in values.items():
            keep &= self.cells[:, self.columns[column]] == value
        return self.where(keep)

    def ended(self, *ways: Ending) -> Mask:
        return np.isin(self["ending"], [ENDINGS.index(way) for way in ways])

    @property
    def played(self) -> "Rows":
        """Without the games that ended in a forfeit."""
        return self.where(~self.ended("forfeit"))

    @property
    def games(self) -> "Rows":
        """One row for each game: that of its first side."""
        return self.having(position=0)
