"""Pickles schedules for the run's own workers. No file is ever unpickled."""

import pickle
from collections.abc import Sequence

from ...engine.errors import InputError
from ..schedule import Schedule


def pack(schedules: Sequence[Schedule]) -> bytes:
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(list(schedules)))
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            f"an agent object cannot be sent to workers ({error}): name it by a spec instead"
        ) from None


def unpack(parcel: bytes) -> list[Schedule]:
    schedules: list[Schedule] = pickle.loads(parcel)
    return schedules
