"""Reads a board's words, or a key card, from a photo. It needs the `camera` extra."""

from collections.abc import Sequence
from importlib.util import find_spec

from ...engine import InputError
from ...engine.errors import MissingExtra
from ...engine.games.codenames.variants import CodenamesVariant
from ...engine.games.duet.variants import DuetVariant
from ...engine.messages import say
from .limits import MAX_BYTES, TOO_MANY_BYTES
from .result import Scan

__all__ = ["MAX_BYTES", "TOO_MANY_BYTES", "Scan", "is_installed", "scan"]


def is_installed() -> bool:
    return all(map(find_spec, ("cv2", "onnxruntime", "PIL", "rapidocr")))


def scan(
    photo: bytes,
    variant: CodenamesVariant | DuetVariant,
    vocabulary: Sequence[str] = (),
    of: str | None = None,
) -> Scan:
    """`of` is "board", "key", or None for either. `vocabulary` has the likeliest words first."""
    if not is_installed():
        raise MissingExtra("camera", "Reading a photo")
    from .board import read_board
    from .picture import open_picture

    picture = open_picture(photo)
    if of != "key" and (found := read_board(picture, variant.grid, vocabulary)):
        return found
    from .key import read_key  # Its solver is slow to import, and a board does without.

    counts = getattr(variant, "key", None)  # Duet's two-sided key is tapped in.
    if of != "board" and counts and (found := read_key(picture, variant.grid, counts)):
        return found
    if of == "key":
        raise InputError(say("No key found. Fill the photo with the key card, and avoid glare."))
    raise InputError(say("There was no board found in the photo. Show every card, from above."))
