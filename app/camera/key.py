"""A key card: find its squares and their grid, then share out the colours by the known counts."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from ...engine.games.codenames.variants import KeyCounts
from ...engine.variants import Grid
from .lattice import Lattice, Points, lattices
from .picture import Pixels, cut_out, resized
from .result import Scan

Values = NDArray[Any]
KINDS = ("red", "blue", "bystander", "assassin")
_SEARCH_SIDE = 900
_MOST_SQUARES = 250
_GRIDS_TRIED = 8
_TILE = 32
# Of each kind under white light: the logarithms of red, green and blue, less a bystander's.
_INKS = np.log([[0.9, 0.22, 0.3], [0.25, 0.6, 1.05], [1.0, 1.0, 1.0], [0.22, 0.22, 0.25]])
# Red against green, blue against red, and lightness, which counts less because shadows fall.
_AXES = np.array([[1, -1, 0], [-0.7, 0, 0.7], [0.2, 0.2, 0.2]]).T


def read_key(picture: Pixels, grid: Grid, counts: KeyCounts) -> Scan | None:
    small, _ = resized(picture, _SEARCH_SIDE)
    centres, sizes = _squares(small)
    readings = []
    for lattice in lattices(centres, grid, sizes)[:_GRIDS_TRIED]:
        if reading := _read(small, lattice, counts):
            readings.append(reading)
    return max(readings, key=lambda reading: reading[0])[1] if readings else None


def _squares(picture: Pixels) -> tuple[Points, Values]:
    """Patches that stand out from the lines between them, at any level of light."""
    smooth = cv2.GaussianBlur(picture, (0, 0), 1).astype(np.float32)
    brightest = smooth.max(axis=2)
    evened = brightest / (cv2.GaussianBlur(brightest, (0, 0), 15) + 4)
    masks = [brightest > level for level in np.geomspace(12, 245, 20)]
    masks += [evened > level for level in (0.7, 0.85, 1)]
    masks += [smooth.min(axis=2) < level for level in (200, 240)]  # on a white screen
    seen = []
    for mask in masks:
        opened = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        outlines, links = cv2.findContours(opened, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        for at, outline in enumerate(outlines):
            area = cv2.contourArea(outline)
            if links[0, at, 3] < 0 and 70 < area < mask.size / 16:
                centre, sides, _ = cv2.minAreaRect(outline)
                solid = area > 0.88 * cv2.contourArea(cv2.convexHull(outline))
                if solid and area > 0.62 * sides[0] * sides[1] and max(sides) < 3 * min(sides):
                    seen.append((*centre, area**0.5))
    # A square turns up at many levels, and so does the symbol within it. The largest stands.
    patches = np.array(sorted(seen, key=lambda patch: -patch[2])).reshape(-1, 3)
    kept = []
    while len(patches):
        same = np.hypot(*(patches[:, :2] - patches[0, :2]).T) < 0.25 * patches[0, 2]
        same &= patches[:, 2] > 0.4 * patches[0, 2]
        kept.append((*patches[0], same.sum()))
        patches = patches[~same]
    squares = np.array(sorted(kept, key=lambda patch: -patch[3])[:_MOST_SQUARES]).reshape(-1, 4)
    return squares[:, :2], squares[:, 2]


def _read(picture: Pixels, lattice: Lattice, counts: KeyCounts) -> tuple[float, Scan] | None:
    """With how well it fits. None unless the places really have a key's colours."""
    places = range(len(lattice.places))
    tiles = np.array([cut_out(picture, lattice.corners(at), _TILE, _TILE) for at in places], float)
    colours = _colours(tiles)
    agents = (counts.starting, counts.second)
    cost, kinds, costs, inks = min(
        (
            _share_out(colours, np.repeat(range(4), (*teams, counts.bystanders, counts.assassins)))
            for teams in (agents, agents[::-1])
        ),
        key=lambda shared: shared[0],
    )
    red, blue, plain = inks[:3]
    own = costs[places, kinds]
    others = np.where(np.arange(4) == kinds[:, None], np.inf, costs).min(axis=1)
    misfits = int((own > others).sum())
    if red[0] - plain[0] < 0.3 or blue[1] - plain[1] < 0.2 or misfits > len(kinds) / 6:
        return None
    # The counts are fixed, so a wrong place has a partner: two that could nearly swap are in doubt.
    swapped = costs[:, kinds] + costs[:, kinds].T
    could_swap = (swapped < 1.5 * (own + own[:, None])) & (kinds != kinds[:, None])
    doubtful = np.flatnonzero((own > 0.6 * others) | could_swap.any(axis=1))
    scan = Scan("key", tuple(KINDS[kind] for kind in kinds), tuple(doubtful.tolist()))
    return lattice.score - misfits - cost / np.linalg.norm(red - blue) * 2, scan


def _colours(tiles: Values) -> Values:
    """Of each place, round its symbol. Glare adds to the dark lines too, which tell how much."""
    steps = (np.arange(_TILE) + 0.5) / _TILE - 0.5
    x, y = np.meshgrid(steps, steps)
    edge = np.maximum(np.abs(x), np.abs(y))
    face = np.median(tiles[:, (edge < 0.33) & (np.hypot(x, y) > 0.24)], axis=1)
    middle = slice(_TILE // 4, -_TILE // 4)
    rims = (np.rot90(tiles, turns, (1, 2))[:, : _TILE // 8, middle] for turns in range(4))
    lines = np.mean([np.median(rim, axis=2).min(axis=1) for rim in rims], axis=0)
    clear = np.percentile(lines, 40, axis=0)
    glare = ((lines - clear) / (256 - clear)).clip(0, 0.85)
    unveiled = (face - 255 * glare) / (1 - glare)
    return np.asarray(np.log(unveiled.clip(0) + 0.08 * np.percentile(face, 90) + 1) @ _AXES)


def _share_out(colours: Values, slots: Values) -> tuple[float, Values, Values, Values]:
    """Gives each place one of `slots`, and learns each kind's colour in this light as it goes.

    It returns the total cost, each place's kind, its cost as each kind, and the kinds' colours.
    """
    inks = _INKS @ _AXES
    inks = inks - inks[slots].mean(axis=0)
    inks = inks * colours.std(axis=0).sum() / inks[slots].std(axis=0).sum() + colours.mean(axis=0)
    for _ in range(3):
        costs = np.linalg.norm(colours[:, None] - inks, axis=2)
        kinds = slots[linear_sum_assignment(costs[:, slots] ** 2)[1]]
        inks[:3] = [np.median(colours[kinds == kind], axis=0) for kind in range(3)]
        inks[3] = inks[2] + (_INKS @ _AXES)[3] * 0.8  # One place cannot teach its own colour.
    costs[:, 3] += 0 if 3 in slots else np.inf
    return float(costs[range(len(kinds)), kinds].sum()), kinds, costs, inks
