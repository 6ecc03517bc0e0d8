"""The command's interval arithmetic, against sums worked out from the formulas."""

import ctypes
import os
import shlex
import subprocess
import tempfile
import unittest

from harness import ROOT


class Estimate(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_double) for name in ("value", "low", "high"))


class StatisticsTest(unittest.TestCase):
    library: ctypes.CDLL

    @classmethod
    def setUpClass(cls) -> None:
        compiler = shlex.split(os.environ.get("CC", "cc"))
        top = ROOT / "examples/wargame"
        build = [*compiler, "-shared", "-fPIC", f"-I{top}", str(top / "common/statistics.c"), "-lm"]
        with tempfile.TemporaryDirectory() as directory:
            path = f"{directory}/statistics.so"
            subprocess.run([*build, "-o", path], check=True)
            cls.library = ctypes.CDLL(path)
        cls.library.estimate_rate.argtypes = (ctypes.c_double, ctypes.c_double)
        cls.library.estimate_rate.restype = cls.library.estimate_mean.restype = Estimate

    def mean(self, *values: float) -> Estimate:
        return self.library.estimate_mean((ctypes.c_double * len(values))(*values), len(values))

    def check(self, estimate: Estimate, value: float, low: float, high: float) -> None:
        self.assertAlmostEqual(estimate.value, value, delta=1e-4)
        self.assertAlmostEqual(estimate.low, low, delta=1e-4)
        self.assertAlmostEqual(estimate.high, high, delta=1e-4)

    def test_wilson(self) -> None:
        # With z^2 = 3.8415: (30 + 1.9207 +- 1.96 * sqrt(21 + 0.9604)) / 103.8415.
        self.check(self.library.estimate_rate(30, 100), 0.3, 0.21895, 0.39585)
        # With no successes the top is z^2 / (n + z^2).
        self.check(self.library.estimate_rate(0, 20), 0, 0, 0.16113)
        self.check(self.library.estimate_rate(20, 20), 1, 0.83887, 1)

    def test_student_with_few_values(self) -> None:
        # The standard errors are 1 and sqrt(2.5 / 5), and t is 12.7062 and 2.7764.
        self.check(self.mean(0, 2), 1, -11.7062, 13.7062)
        self.check(self.mean(1, 2, 3, 4, 5), 3, 1.0368, 4.9632)
        self.check(self.mean(7, 7, 7), 7, 7, 7)

    def test_student_with_many_values(self) -> None:
        # The standard error is 1/3, and t is 2.2622.
        self.check(self.mean(*[1, -1] * 5), 0, -0.75405, 0.75405)
        # 20 games gained and 10 lost in 100: the squares come to 29, and t is 1.9842.
        self.check(self.mean(*[1] * 20, *[-1] * 10, *[0] * 70), 0.1, -0.00739, 0.20739)
