"""A figure of a match or a study, as the library estimates it."""

from __future__ import annotations

from typing import NamedTuple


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
