"""The package at its dependencies' floors, without the GIL, and in a frozen program.

Each test builds it in a fresh environment, so these are long checks.
"""

import os
import shutil
import sys

import pytest
import tomllib
from support import ROOT, build_fog, run_apart
from test_installs import ENVIRONMENT, USE, checkout, run  # noqa: F401

TESTS = ROOT / "bindings/python/tests"
METADATA = tomllib.loads((ROOT / "bindings/python/pyproject.toml").read_text())
EXTRAS = METADATA["project"]["optional-dependencies"]

# No earlier ones have wheels for the Python that the frameworks need.
FIRST_FOR_EXTRAS = ["cffi==1.15.1", "numpy==1.23.2"]

THREADS = """
import sys
from concurrent.futures import ThreadPoolExecutor

import wargame

class Tally(wargame.battle_cry.Variant):
    turns = wargame.Field(0, 999)

    def turn_started(self, game, player):
        self.turns += 1

rules = wargame.Rules("battle-cry+turn-cap=10", variants=[Tally])
observer = wargame.Observer(rules, "tokens")

def play(seed):
    record, bot = rules.new_record(seed), wargame.Bot(rules, "greedy", seed)
    while not record.state.is_over:
        record.apply(bot.choose(record.state))
    return record.save(), observer.observe(record.state, 0).tobytes()

shared, source = rules.new_state(1), rules.new_state(2)

def meddle(seed):
    for _ in range(200):
        shared.reset(seed)
        shared.copy_from(source)
        shared.copy().check()

with ThreadPoolExecutor(4) as pool:
    assert list(pool.map(play, range(32))) == list(map(play, range(32)))
    list(pool.map(meddle, range(8)))
assert not sys._is_gil_enabled()
"""

FROZEN = """
import sys
import wargame

assert sys.frozen
print(wargame.match("battle-cry", (lambda state, rng: state.legal_actions()[0], "greedy"), 4).wins)
"""


def at_floors(requirements):
    """pip skips one whose marker does not apply."""
    return sorted({requirement.replace(">=", "==", 1) for requirement in requirements})


def environment(folder, interpreter, *requirements):
    """Gives the Python of a new virtual environment."""
    if shutil.which(interpreter) is None:
        pytest.fail(f"{interpreter} is not installed; docs/testing.md says how to name another")
    run(interpreter, "-m", "venv", folder)
    install(folder / "bin/python", *requirements)
    return folder / "bin/python"


def install(python, *arguments):
    run(python, "-m", "pip", "install", "--no-compile", *arguments)


def run_tests(python, *arguments):
    run(python, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments, cwd=TESTS)


def test_floors(checkout, tmp_path):  # noqa: F811
    tools = at_floors(METADATA["build-system"]["requires"])
    core = at_floors([*METADATA["project"]["dependencies"], *EXTRAS["tiled"]])
    oldest = environment(tmp_path / "oldest", os.environ["PYTHON_OLDEST"], "pytest", *tools, *core)
    version = run(oldest, "-c", "import sys; print(*sys.version_info[:2], sep='.')").strip()
    assert METADATA["project"]["requires-python"] == f">={version}"
    flags = ["--no-build-isolation", "--no-deps", "--wheel-dir", tmp_path]
    run(oldest, "-m", "pip", "wheel", *flags, checkout / "bindings/python")
    (wheel,) = tmp_path.glob("*.whl")
    install(oldest, wheel, *core)
    run_tests(oldest, *(f"test_{name}.py" for name in ("manual", "batch", "search", "tiled_files")))

    # Before changing Ray's floor, read the fixture in test_ray.py.
    frameworks = ["gymnasium", "pettingzoo", "openspiel", "ray"]
    floors = at_floors(each for name in frameworks for each in EXTRAS[name])
    requirements = [f"{wheel}[{','.join(frameworks)}]", "pytest", *floors, *FIRST_FOR_EXTRAS]
    python = environment(tmp_path / "extras", os.environ["PYTHON_FOR_EXTRAS"], *requirements)
    run_tests(python, *(f"adapters/test_{name}.py" for name in [*frameworks, "vector"]))


def test_free_threads(checkout, tmp_path):  # noqa: F811
    interpreter, package = os.environ["PYTHON_FREE"], checkout / "bindings/python"
    python = environment(tmp_path / "free", interpreter, package, "pytest")
    build_fog(tmp_path)
    for program in (USE, THREADS):
        run_apart(program, python, cwd=tmp_path, env=ENVIRONMENT)
    run_tests(python, *(f"test_{name}.py" for name in ("safety", "halves", "search", "variants")))


def test_frozen(checkout, tmp_path):  # noqa: F811
    package = checkout / "bindings/python"
    python = environment(tmp_path / "builder", sys.executable, package, "pyinstaller==6.22.3")
    (tmp_path / "game.py").write_text(FROZEN)
    run(python, "-m", "PyInstaller", "game.py", cwd=tmp_path)
    shutil.rmtree(tmp_path / "builder")
    assert run(tmp_path / "dist/game/game") == "(0, 4)\n"
