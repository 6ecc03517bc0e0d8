"""Estimates with 95% intervals, worked out as the wargame command does."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# The 97.5th percentile of the normal distribution, and of Student's t by degrees of freedom.
_Z = 1.959963984540054
_STUDENT = (math.inf, 12.7062, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691, 2.36462, 2.30600)


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        """Whether the whole interval is on one side of 0."""
        return self.low > 0 or self.high < 0

    def within(self, low: float, high: float) -> Estimate:
        """Cuts the interval down to what is possible."""
        return Estimate(self.value, max(self.low, low), min(self.high, high))


def estimate_rate(successes: float, trials: float) -> Estimate:
    """Wilson's score interval. A draw may count as half a success."""
    centre = (successes + _Z * _Z / 2) / (trials + _Z * _Z)
    spread = successes * (trials - successes) / trials
    reach = _Z * math.sqrt(spread + _Z * _Z / 4) / (trials + _Z * _Z)
    return Estimate(
        successes / trials,
        centre - reach if successes > 0 else 0.0,
        centre + reach if successes < trials else 1.0,
    )


def estimate_mean(values: NDArray[np.float64]) -> Estimate:
    """Student's interval for the mean of two or more values."""
    count = len(values)
    mean = math.fsum(values) / count
    squares = math.fsum((values - mean) ** 2)
    reach = _student(count - 1) * math.sqrt(squares / (count - 1) / count)
    return Estimate(mean, mean - reach, mean + reach)


def _student(freedom: int) -> float:
    """Past the table, Fisher's series is right to four figures."""
    if freedom < len(_STUDENT):
        return _STUDENT[freedom]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + (first + (second + third / freedom) / freedom) / freedom
