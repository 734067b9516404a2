"""Words of the neighbouring languages, which must not be read as the English that they resemble.

`python -m cluesmith.embeddings.building.foreign` writes the table.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .storage import checksum_of

TABLE = Path(__file__).parent / "foreign.npy"  # sorted checksums of lower-case words


def is_foreign(word: str) -> bool:
    checksums, checksum = _checksums(), np.uint32(checksum_of(word))
    at = checksums.searchsorted(checksum)
    return bool(at < len(checksums) and checksums[at] == checksum)


@cache
def _checksums() -> NDArray[np.uint32]:
    return np.asarray(np.load(TABLE))
