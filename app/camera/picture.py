"""From a file's bytes to pixels."""

import warnings
from io import BytesIO
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from ...engine import InputError
from ...engine.messages import say
from .limits import MAX_BYTES, MAX_PIXELS, TOO_MANY_BYTES, TOO_MANY_PIXELS

Pixels = NDArray[Any]  # rows of red, green and blue bytes
_LONGEST_SIDE = 2000


def open_picture(photo: bytes) -> Pixels:
    """Upright by its EXIF tag. Its size is checked before any pixel is unpacked."""
    if len(photo) > MAX_BYTES:
        raise InputError(TOO_MANY_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's, about sizes and odd tags
            image = Image.open(BytesIO(photo), formats=("JPEG", "PNG", "WEBP", "GIF", "BMP"))
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(say("That is not a whole JPEG, PNG, WebP, GIF or BMP picture.")) from None
    paper = Image.new("RGBA", upright.size, "white")
    return np.asarray(Image.alpha_composite(paper, upright).convert("RGB"))


def resized(picture: Pixels, longest: int) -> tuple[Pixels, float]:
    """With its longer side so long, and the scale that made it so."""
    scale = longest / max(picture.shape[:2])
    height, width = (max(1, round(side * scale)) for side in picture.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(picture, (width, height), interpolation=method), scale


def cut_out(picture: Pixels, corners: NDArray[Any], width: int, height: int) -> Pixels:
    """What lies between four corners, clockwise from the top left, as a rectangle."""
    target = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    warp = cv2.getPerspectiveTransform(corners.astype(np.float32), target)
    return cv2.warpPerspective(
        picture, warp, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
