"""The jobs of workloads.h, through ctypes."""

from __future__ import annotations

import ctypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import Job, Sample

OBSERVER_FLAGS = {"planes": 0, "tokens": 1}


class RawSample(ctypes.Structure):
    _fields_ = [
        ("seconds", ctypes.c_double),
        ("count", ctypes.c_int64),
        ("games", ctypes.c_int64),
        ("bytes", ctypes.c_int64),
    ]


class Library:
    def __init__(self, workloads: Path) -> None:
        self.calls = ctypes.CDLL(str(workloads.resolve()))
        self.calls.new_subject.restype = ctypes.c_void_p
        self.calls.wg_scenario_name.restype = ctypes.c_char_p

    def specs_of(self, game: str) -> list[str]:
        count = self.calls.wg_scenario_count(game.encode())
        names = (self.calls.wg_scenario_name(game.encode(), at) for at in range(count))
        return [f"{game}:{name.decode()}" for name in names]


class Subject:
    def __init__(self, library: Library, spec: str, scenario: str | None = None) -> None:
        self.calls = library.calls
        self.spec = spec.encode()  # C keeps a pointer to it
        text = scenario.encode() if scenario else None
        self.handle = ctypes.c_void_p(self.calls.new_subject(self.spec, text))

    def with_batch(self, size: int, threads: int = 1) -> Subject:
        self.calls.add_batch(self.handle, size, threads)
        return self

    def with_search(self, simulations: int, form: str) -> Subject:
        self.calls.add_search(self.handle, simulations, OBSERVER_FLAGS[form])
        return self

    def with_record(self, length: int) -> Subject:
        self.calls.add_record(self.handle, length)
        return self

    def job(self, name: str, repeats: int = 0) -> Job:
        def run(times: int) -> Sample:
            raw = RawSample()
            self.calls[name](self.handle, ctypes.c_int64(times), ctypes.byref(raw))
            return Sample(raw.seconds, raw.count, raw.games, raw.bytes)

        return Job(run, repeats)


def side_by_side(first: Job, second: Job) -> Job:
    """Runs two jobs that share nothing at once, to show what two threads can give at best."""

    def run(repeats: int) -> Sample:
        with ThreadPoolExecutor(2) as pool:
            samples = list(pool.map(lambda job: job.run(repeats), (first, second)))
        count = sum(s.count for s in samples)
        return Sample(count / sum(s.count / s.seconds for s in samples), count)

    return Job(run)
