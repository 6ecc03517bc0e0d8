"""Tables of features. Each has a row for each feature, which is the quick way round for NumPy."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
import wargame

Array = Any  # NumPy's, or JAX's inside a compiled function


def named(layout: wargame.Layout, rows: Array) -> dict[str, Array]:
    """The parts of some rows of bytes, as features. A part of one byte has one axis."""
    table = np.ascontiguousarray(rows.T)
    parts = {name: table[part] for name, part in layout.slices.items()}
    return {name: part[0] if len(part) == 1 else part for name, part in parts.items()}


def stacked(*features: Array) -> Array:
    return np.vstack(features, dtype=np.uint8, casting="unsafe")


def column(first: int, end: int) -> Array:
    """To compare a feature with this gives a feature for each number."""
    return np.arange(first, end, dtype=np.uint8)[:, None]


def as_sets(flags: Array) -> Array:
    """Packs the last axis into 64-bit words, which become the first axis."""
    words = np.packbits(flags, axis=-1).view(np.uint64)
    return np.ascontiguousarray(np.moveaxis(words, -1, 0))


def padded(table: Array, filler: int = 0) -> Array:
    """JAX compiles again for each new shape, so the last axis grows in steps."""
    count = table.shape[-1]
    length = math.ceil(1.25 ** math.ceil(math.log(max(count, 1024), 1.25)))
    longer = np.full((*table.shape[:-1], length), filler, table.dtype)
    longer[..., :count] = table
    return longer
