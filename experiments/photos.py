"""How well photos of boards and keys are read, as they are and in spoiled copies.

    python experiments/photos.py FOLDER [--only words|key] [--copies NAME ...]

FOLDER holds the photos and labels.jsonl, whose lines have `file`, and `words` or `key` row by row.
"""

import argparse
import json
import time
from io import BytesIO
from pathlib import Path
from zlib import crc32

import cv2
import numpy as np
from PIL import Image, ImageOps

from cluesmith.agents.requests import board_variant
from cluesmith.app import camera
from cluesmith.app.companion.vocabulary import card_words
from cluesmith.engine import InputError


def warped(pixels, corners):
    height, width = pixels.shape[:2]
    frame = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    moved = np.float32(corners(frame - frame.mean(axis=0)))
    moved -= moved.min(axis=0)
    size = tuple(int(side) for side in moved.max(axis=0))
    table = np.median(pixels, axis=(0, 1)).tolist()
    warp = cv2.getPerspectiveTransform(frame, moved)
    return cv2.warpPerspective(pixels, warp, size, borderValue=table)


def tilted(pixels, rng):
    angle = np.radians(rng.choice([-1, 1]) * rng.uniform(12, 30))
    cos, sin = np.cos(angle), np.sin(angle)
    return warped(pixels, lambda frame: frame @ [[cos, sin], [-sin, cos]])


def slanted(pixels, rng):
    far, side = rng.uniform(0.6, 0.75), rng.uniform(0.85, 1)
    return warped(
        pixels, lambda frame: frame * [[far, 0.7], [far, 0.7 * side], [1, 0.7 * side], [1, 0.7]]
    )


def dim(pixels, rng):
    return pixels * np.array([0.3, 0.25, 0.18]) + rng.normal(0, 3, pixels.shape)


def glaring(pixels, rng):
    height, width = pixels.shape[:2]
    y, x = np.ogrid[:height, :width]
    spot = np.hypot(x - width * rng.uniform(0.3, 0.7), y - height * rng.uniform(0.35, 0.65))
    veil = 0.8 * np.exp(-((spot / (0.17 * min(height, width))) ** 2))[..., None]
    return pixels + (255 - pixels) * veil


def shrunk(pixels, rng):
    return cv2.resize(pixels, None, fx=0.36, fy=0.36, interpolation=cv2.INTER_AREA)


# How each copy is made, and by how many quarter turns its labels go with it.
COPIES = {
    "original": (None, 0),
    "sideways": (lambda pixels, rng: np.rot90(pixels), 1),
    "upside-down": (lambda pixels, rng: np.rot90(pixels, 2), 2),
    "tilted": (tilted, 0),
    "slanted": (slanted, 0),
    "dim": (dim, 0),
    "glaring": (glaring, 0),
    "shrunk": (shrunk, 0),
    "blurred": (lambda pixels, rng: cv2.GaussianBlur(pixels, (0, 0), max(pixels.shape) / 600), 0),
}


def copy_of(file, spoil, seed):
    if spoil is None:
        return file.read_bytes()
    pixels = np.asarray(ImageOps.exif_transpose(Image.open(file)).convert("RGB"))
    spoiled = spoil(pixels, np.random.default_rng([seed, crc32(file.name.encode())]))
    Image.fromarray(spoiled.clip(0, 255).astype(np.uint8)).save(
        data := BytesIO(), "JPEG", quality=85
    )
    return data.getvalue()


def measure(folder, labels, of, copy, seed):
    spoil, turns = COPIES[copy]
    right, whole, unmarked, marked, slowest = 0, 0, 0, 0, 0.0
    for label in labels:
        truth = np.rot90(np.reshape(label[of], (5, 5)), turns).ravel().tolist()
        photo = copy_of(folder / label["file"], spoil, seed)
        began = time.process_time()
        try:
            found = camera.scan(photo, board_variant("classic"), card_words())
        except InputError:
            found = camera.Scan(of, (None,) * 25, tuple(range(25)))
        slowest = max(slowest, time.process_time() - began)
        wrong = [at for at in range(25) if found.places[at] != truth[at]]
        right, whole = right + 25 - len(wrong), whole + (not wrong)
        unmarked, marked = (
            unmarked + len(set(wrong) - set(found.doubtful)),
            marked + len(found.doubtful),
        )
        if wrong:
            print(f"  {label['file']}:", *(f"{truth[at]}>{found.places[at]}" for at in wrong[:8]))
    print(
        f"{of}, {copy}: {right}/{25 * len(labels)} places and {whole}/{len(labels)} photos right; "
        f"{marked} marked doubtful, {unmarked} wrong and unmarked; slowest {slowest:.1f} s of CPU",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=("words", "key"))
    parser.add_argument("--copies", nargs="+", choices=COPIES, default=list(COPIES))
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    lines = (asked.folder / "labels.jsonl").read_text("utf-8").splitlines()
    for of in [asked.only] if asked.only else ["words", "key"]:
        labels = [label for label in map(json.loads, lines) if of in label]
        for copy in asked.copies:
            measure(asked.folder, labels, of, copy, asked.seed)


if __name__ == "__main__":
    main()
