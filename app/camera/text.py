"""Lines of text in a picture, by RapidOCR."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from .lattice import Points
from .picture import Pixels, cut_out

_LINE_HEIGHT = 48  # as the recogniser takes it
_MOST_LINES = 90  # A board has 50, since each card bears its word twice.
_LONGEST_LINE = 11  # in heights; a longer one is prose


@dataclass(frozen=True)
class Reading:
    text: str
    confidence: float
    turned: bool  # read from the end of its line


@dataclass(frozen=True)
class Line:
    corners: Points  # clockwise, with a long side first
    readings: tuple[Reading, ...]  # one each way up
    contrast: float

    @property
    def centre(self) -> Points:
        return np.asarray(self.corners.mean(axis=0))

    @property
    def along(self) -> Points:
        return np.asarray(self.corners[1] - self.corners[0])

    @property
    def height(self) -> float:
        return float(np.hypot(*(self.corners[3] - self.corners[0])))


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It only counts before the import.
    import rapidocr

    # With a model's path, RapidOCR never asks the network for it.
    models = Path(rapidocr.__file__).parent / "models"
    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": 2000,
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_img_shape": [3, _LINE_HEIGHT, 2 * _LINE_HEIGHT],
        }
    )


def find_lines(picture: Pixels) -> list[Points]:
    """The corners of each, from the middle of the picture outwards."""
    if min(picture.shape[:2]) < _LINE_HEIGHT:
        return []
    bgr = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    boxes = _engine()(bgr, use_det=True, use_cls=False, use_rec=False)
    lines = []
    for corners in () if getattr(boxes, "boxes", None) is None else boxes.boxes.astype(float):
        width, height = (np.hypot(*(corners[end] - corners[0])) for end in (1, 3))
        if max(width, height) < _LONGEST_LINE * min(width, height):
            lines.append(np.roll(corners, -1, axis=0) if height > 1.1 * width else corners)
    middle = np.array(picture.shape[1::-1]) / 2
    return sorted(lines, key=lambda corners: np.hypot(*(corners.mean(axis=0) - middle)))[
        :_MOST_LINES
    ]


def read_lines(picture: Pixels, boxes: list[Points]) -> list[Line]:
    """Both ways up: RapidOCR's own guess at which is right takes SNOW for MONS."""
    if not boxes:
        return []
    strips, contrasts = [], []
    for corners in boxes:
        width, height = (np.hypot(*(corners[end] - corners[0])) for end in (1, 3))
        strip = cut_out(
            picture, corners, max(8, round(_LINE_HEIGHT * width / height)), _LINE_HEIGHT
        )
        grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
        dark, light = np.percentile(grey, (2, 98))
        stretched = ((grey - dark) * 215 / max(light - dark, 8) + 20).clip(0, 255).astype(np.uint8)
        strip = cv2.cvtColor(stretched, cv2.COLOR_GRAY2BGR)
        strips.append(strip)
        contrasts.append(float((light - dark) / max(light, 1)))
    # Two plain threads, since the runtime's own spin while they wait.
    with ThreadPoolExecutor(2) as threads:
        ahead, back = threads.map(
            _engine().recognize_txt, (strips, [cv2.flip(strip, -1) for strip in strips])
        )
    return [
        Line(
            corners,
            tuple(
                Reading(way.txts[at], float(way.scores[at]), way is back) for way in (ahead, back)
            ),
            contrasts[at],
        )
        for at, corners in enumerate(boxes)
    ]
