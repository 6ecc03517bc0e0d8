"""Runs jobs in turn, round after round, so that a busy machine slows them all alike."""

from __future__ import annotations

import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass, field

SECONDS_A_RUN = 0.04


@dataclass(frozen=True)
class Sample:
    seconds: float
    count: float
    games: float = 0
    bytes: int = 0


@dataclass
class Job:
    run: Callable[[int], Sample]
    repeats: int = 0  # 0 to have it fitted to SECONDS_A_RUN
    samples: list[Sample] = field(default_factory=list)

    def fit(self) -> None:
        repeats = 1
        while (seconds := self.run(repeats).seconds) < SECONDS_A_RUN / 4:
            repeats *= 4
        self.repeats = max(1, round(repeats * SECONDS_A_RUN / seconds))

    @property
    def rate(self) -> float:
        """The median of the rounds' counts a second."""
        return statistics.median(sample.count / sample.seconds for sample in self.samples)

    @property
    def seconds(self) -> float:
        return 1 / self.rate

    @property
    def count_a_game(self) -> float:
        return sum(s.count for s in self.samples) / sum(s.games for s in self.samples)

    @property
    def games_a_second(self) -> float:
        return self.rate / self.count_a_game

    @property
    def bytes(self) -> int:
        return self.samples[-1].bytes


Jobs = dict[tuple[str, str], Job]  # by the workload, and what it runs on


def run_rounds(jobs: Jobs, rounds: int) -> None:
    for job in jobs.values():
        if job.repeats == 0:
            job.fit()
    for done in range(rounds):
        if sys.stderr.isatty():
            print(f"round {done + 1} of {rounds}", end="\r", file=sys.stderr)
        for job in jobs.values():
            job.samples.append(job.run(job.repeats))
