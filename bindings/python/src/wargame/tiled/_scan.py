"""Lining a scan up with the map. Tiled can move a picture, but cannot scale or turn it."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from ._art import Picture
from ._errors import MapError
from ._game import Game
from ._grid import Point
from ._tmx import LaidScan

MOST_PIXELS = 80_000_000
_REACH = (-500, 6500)  # pixels from the map's corner, beyond which a scan is cut off

Matrix = NDArray[np.float64]


def line_up(game: Game, path: str | os.PathLike[str], marks: Mapping[str, Point]) -> LaidScan:
    """Gives the scan at the map's scale, and where its corner lies."""
    where = f'scan "{os.fspath(path)}"'
    image = _open(path, where)
    centres = []
    for label, (x, y) in marks.items():
        cell = game.labelled(label)
        if cell is None:
            example = game.label((2, 2))
            raise MapError(f'{where}: "{label}" is no {game.noun}; write one such as {example}')
        if not (0 <= x <= image.width and 0 <= y <= image.height):
            raise MapError(f"{where}: {x:g},{y:g} is outside its {image.width} by {image.height}")
        centres.append(game.grid.centre(game.turned(cell)))
    if len(centres) < 2:
        raise MapError(f"{where}: give the pixel at the centre of two or more cells, far apart")

    pixels, wanted = np.array(list(marks.values()), float), np.array(centres)
    to_map = _fit(pixels, wanted)
    corners = np.array([(0, 0), (image.width, 0), image.size, (0, image.height)], float)
    if to_map is None or np.linalg.det(to_map) <= 0 or min(_depths(to_map, corners)) <= 0:
        raise MapError(
            f"{where}: those centres cannot all be right, or three of them lie in a line; check"
            " their labels, and choose cells near the corners"
        )
    miss = np.linalg.norm(_apply(to_map, pixels) - wanted, axis=1).max() / game.grid.width
    if miss > 1 / 3:
        raise MapError(f"{where}: those centres disagree by {miss:.1f} cells; check their labels")

    reached = _apply(to_map, corners).clip(*_REACH)
    (left, top), (right, bottom) = np.floor(reached.min(axis=0)), np.ceil(reached.max(axis=0))
    size = (max(int(right - left), 1), max(int(bottom - top), 1))

    # Resampling alone would skip pixels of a much finer scan, and lose its thin lines.
    fineness = max(int(np.ptp(pixels, axis=0).sum() / np.ptp(wanted, axis=0).sum()), 1)
    shrink = np.diag([1 / fineness, 1 / fineness, 1])
    back = shrink @ np.linalg.inv(to_map) @ np.array([[1, 0, left], [0, 1, top], [0, 0, 1]])
    terms = (back / back[2, 2]).flatten()[:8].tolist()
    image = image.reduce(fineness)
    image = image.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)
    return Picture.of(image), (int(left), int(top))


def _open(path: str | os.PathLike[str], where: str) -> Image.Image:
    too_large = MapError(f"{where}: a scan may have {MOST_PIXELS:,} pixels; 150 dpi is enough")
    with open(path, "rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        try:
            image = Image.open(file)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            return (ImageOps.exif_transpose(image) or image).convert("RGBA")
        except Image.DecompressionBombError:
            raise too_large from None
        except OSError:
            raise MapError(f"{where}: it is not a whole PNG, JPEG or TIFF picture") from None


def _depths(matrix: Matrix, points: Matrix) -> Matrix:
    return points @ matrix[2, :2] + matrix[2, 2]  # type: ignore[no-any-return]


def _apply(matrix: Matrix, points: Matrix) -> Matrix:
    return (points @ matrix[:2, :2].T + matrix[:2, 2]) / _depths(matrix, points)[:, None]


def _fit(sources: Matrix, targets: Matrix) -> Matrix | None:
    """The projection that takes some points nearest to others, or None if they leave it open."""
    if len(sources) == 2:  # a third at a right angle keeps the shape
        sources, targets = (
            np.vstack([pair, pair[0] + (pair[1] - pair[0])[::-1] * (-1, 1)])
            for pair in (sources, targets)
        )
    for points in (sources, targets):
        spreads = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)
        if spreads[1] <= spreads[0] / 20:
            return None
    rows = []
    for (x, y), (u, v) in zip(sources, targets):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    unknowns = 8 if len(sources) > 3 else 6
    terms, _, rank, _ = np.linalg.lstsq(np.array(rows)[:, :unknowns], targets.flatten(), rcond=None)
    return np.append(terms, [0, 0, 1][unknowns - 6 :]).reshape(3, 3) if rank == unknowns else None
