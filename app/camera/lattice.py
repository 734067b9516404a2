"""Finds a grid among points, under perspective, with some places empty and some points astray."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ...engine.variants import Grid

Points = NDArray[Any]  # rows of x and y
_TOLERANCE = 0.4  # how far a point may lie from its place, in steps of the grid
_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2


@dataclass(frozen=True)
class Lattice:
    grid: Grid
    to_grid: NDArray[Any]  # the homography from pixels to column and row
    score: float  # the places that have a point, each counting less the further off it lies

    def locate(self, pixels: Points) -> Points:
        return _apply(self.to_grid, pixels)

    def pixels(self, places: Points) -> Points:
        return _apply(np.linalg.inv(self.to_grid), places)

    @property
    def places(self) -> Points:
        """The column and row of each, row by row."""
        return np.argwhere(np.ones((self.grid.rows, self.grid.columns)))[:, ::-1].astype(float)

    def corners(self, place: int, size: float = 1) -> Points:
        return self.pixels(self.places[place] + size * _SQUARE)


def lattices(points: Points, grid: Grid, sizes: NDArray[Any] | None = None) -> list[Lattice]:
    """Best first. With `sizes`, a grid's points are squares of about one size that nearly touch."""
    found: dict[bytes, Lattice] = {}
    for seed in range(len(points)):
        near = points
        if sizes is not None:
            alike = np.abs(np.log(sizes / sizes[seed])) < 0.45
            near = points[alike & (np.hypot(*(points - points[seed]).T) < 12 * sizes[seed])]
        if len(near) < grid.columns * grid.rows / 3:
            continue
        for steps in _first_steps(near - points[seed]):
            if sizes is not None and not 0.9 < abs(np.linalg.det(steps)) / sizes[seed] ** 2 < 3.5:
                continue
            start = np.linalg.inv(np.vstack([np.column_stack([*steps, points[seed]]), [0, 0, 1]]))
            for lattice in _windows(near, _grow(near, start), grid):
                middle = lattice.pixels(lattice.places[[0, -1]])
                name = np.round(middle / np.hypot(*steps[0]) * 3).tobytes()
                if name not in found or found[name].score < lattice.score:
                    found[name] = lattice
    return sorted(found.values(), key=lambda lattice: -lattice.score)


def _first_steps(offsets: Points) -> Iterator[Points]:
    """Pairs of a point's neighbours that may be one step along a row and one along a column."""
    lengths = np.hypot(*offsets.T)
    nearest = [at for at in np.argsort(lengths)[:12] if lengths[at] > 0]
    for first in nearest[:2]:
        for second in nearest:
            steps = offsets[[first, second]]
            if abs(np.linalg.det(steps)) > 0.75 * lengths[first] * lengths[second]:
                yield steps
                break


def _grow(points: Points, to_grid: NDArray[Any]) -> NDArray[Any]:
    """Fits ring after ring round the first point, so that each fit need only reach one step on."""
    for reach in (1, 2, 3, 4):
        chosen, places, _ = _nearest(points, to_grid)
        within = np.abs(places).max(axis=1, initial=0) <= reach
        to_grid = _fit(points[chosen[within]], places[within], to_grid)
    return to_grid


def _windows(points: Points, to_grid: NDArray[Any], grid: Grid) -> Iterator[Lattice]:
    """The fullest parts of an endless grid that have the wanted shape."""
    chosen, places, _ = _nearest(points, to_grid)
    for shape in {(grid.columns, grid.rows), (grid.rows, grid.columns)}:
        origins = -np.argwhere(np.ones(shape))
        shifted = places[None] - origins[:, None]
        inside = np.asarray(((shifted >= 0) & (shifted < shape)).all(axis=2))
        counts = inside.sum(axis=1)
        for at in np.argsort(-counts)[:2]:
            if counts[at] < max(counts.max() - 1, grid.columns * grid.rows / 3):
                continue
            moved = np.array([[1, 0, -origins[at, 0]], [0, 1, -origins[at, 1]], [0, 0, 1]])
            fitted = _fit(points[chosen[inside[at]]], shifted[at, inside[at]], moved @ to_grid)
            _, final, misses = _nearest(points, fitted)
            kept = ((final >= 0) & (final < shape)).all(axis=1)
            score = float((1 - (misses[kept] / _TOLERANCE) ** 2 / 2).sum())
            if upright := _as_shown(fitted, shape, grid, score):
                yield upright


def _as_shown(
    to_grid: NDArray[Any], shape: tuple[int, int], grid: Grid, score: float
) -> Lattice | None:
    """Numbered so that rows run to the right, as nearly as the grid's shape lets them."""
    if abs(np.linalg.det(to_grid)) < 1e-12:
        return None
    middle = (np.array(shape) - 1) / 2
    centre, *ends = _apply(np.linalg.inv(to_grid), middle + np.array([[0, 0], [1, 0], [0, 1]]))
    steps = np.array([(end - centre) / np.hypot(*(end - centre)) for end in ends])
    rightward = []
    for turn in (np.array([[a, 0], [0, b]]) for a in (1, -1) for b in (1, -1)):
        for axes in (turn, turn[::-1]):
            across, down = axes @ steps
            fits = tuple(np.abs(axes) @ shape) == (grid.columns, grid.rows)
            if fits and np.linalg.det([across, down]) > 0:
                rightward.append((across[0] + down[1], axes))
    if not rightward:
        return None
    axes = max(rightward, key=lambda option: option[0])[1]
    shift = np.abs(axes) @ middle - axes @ middle
    return Lattice(grid, np.vstack([np.column_stack([axes, shift]), [0, 0, 1]]) @ to_grid, score)


def _nearest(points: Points, to_grid: NDArray[Any]) -> tuple[NDArray[Any], Points, NDArray[Any]]:
    """For each place that has a point: the nearest one, the place, and how far apart they are."""
    located = _apply(to_grid, points).clip(-99, 99)
    places = np.round(located)
    misses = np.hypot(*(located - places).T)
    order = np.argsort(misses)[: (misses < _TOLERANCE).sum()]
    chosen = order[np.unique(places[order] @ [1, 1000], return_index=True)[1]]
    return chosen, places[chosen], misses[chosen]


def _fit(pixels: Points, places: Points, otherwise: NDArray[Any]) -> NDArray[Any]:
    """Few points fix no perspective, so they get an affine map."""
    if len(pixels) >= 11 and (fitted := cv2.findHomography(pixels, places)[0]) is not None:
        return fitted
    if len(pixels) < 3 or np.linalg.matrix_rank(places - places[0]) < 2:
        return otherwise
    affine = np.linalg.lstsq(np.column_stack([pixels, np.ones(len(pixels))]), places)[0]
    return np.vstack([affine.T, [0, 0, 1]])


def _apply(homography: NDArray[Any], points: Points) -> Points:
    return np.asarray(cv2.perspectiveTransform(np.asarray(points, float)[None], homography)[0])
