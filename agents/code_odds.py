"""From each clue's fit with each slot to the 24 codes."""

import numpy as np

from ..embeddings.arrays import Floats
from ..engine.codes import CODES

SLOTS = np.array(CODES) - 1
_DOUBT = 0.01


def code_sums(fits: Floats) -> Floats:
    """For fits of shape (..., 3 clues, 4 slots), each code's total."""
    return np.asarray(fits[..., np.arange(3), SLOTS].sum(axis=-1))


def log_odds(chances: Floats) -> Floats:
    """No chance is taken as certain either way."""
    return np.asarray(np.log((chances + _DOUBT) / (1 - chances + _DOUBT)))
