"""Each way of installing gives a working package in a fresh environment outside the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT, build_fog, run_apart

# What is tested is the packaging, and an optimised build would take thrice as long.
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
    "CFLAGS": os.environ.get("PACKAGE_CFLAGS", "-O0"),
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
}

USE = """
import importlib.metadata, pathlib, pickle, sys
import wargame

class Truce(wargame.battle_cry.Variant):
    def targets(self, game, unit, cells):
        return set()

home = pathlib.Path(wargame.__file__).parent
assert home.is_relative_to(sys.prefix) and (home / "py.typed").exists()
assert importlib.metadata.version("libwargame") == wargame.__version__
assert any(file.name == "LICENSE" for file in importlib.metadata.files("libwargame"))
for game in wargame.games():
    state = pickle.loads(pickle.dumps(wargame.Rules(game).new_state(1)))
    assert state.observe().any() and state.svg().startswith("<svg")
assert wargame.match("battle-cry", ("greedy", "random"), 4, threads=2).wins == (4, 0)
truce = wargame.Rules("battle-cry:picket-duel", variants=[Truce])
assert wargame.match(truce, games=4).cut_short == 4
foggy = wargame.Rules("battle-cry", variants=[wargame.Plugin("fog.so")])
assert foggy.new_state(1).view()["fields"] == {"visibility": 1}
"""


def run(*command, **options):
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    """A copy of what the package is built from, so that building leaves the real one clean."""
    copy = tmp_path / "checkout"
    litter = shutil.ignore_patterns("build", "csrc", "dist", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT / "bindings/python", copy / "bindings/python", ignore=litter)
    for folder in ("docs/rules", "include", "lib", "tools"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "LICENSE", copy)
    return copy


def build(checkout, *flags):
    """Gives the folder of distributions, with nothing left to fall back on."""
    out = checkout.parent / "dist"
    run(sys.executable, "-m", "build", "--outdir", out, *flags, checkout / "bindings/python")
    shutil.rmtree(checkout)
    return out


def install_and_use(requirement, checkout):
    home = checkout.parent
    python = home / "venv/bin/python"
    run(sys.executable, "-m", "venv", "--without-pip", home / "venv")
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", requirement)
    shutil.rmtree(checkout, ignore_errors=True)
    installed = {package["name"] for package in json.loads(run(*pip, "list", "--format=json"))}
    assert installed == {"libwargame", "numpy", "cffi", "pycparser"}
    build_fog(home)
    run_apart(USE, python, cwd=home, env=ENVIRONMENT)
    command = [home / "venv/bin/wargame-tiled", "export", "1815", home / "map.tmx"]
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.endswith('with its extra "tiled"\n')


def test_a_wheel_built_from_the_sdist(checkout):
    (wheel,) = build(checkout).glob("*-abi3-*.whl")
    report = " ".join(run(sys.executable, "-m", "auditwheel", "show", wheel).split())
    assert 'is consistent with the following platform tag: "manylinux_' in report
    install_and_use(wheel, checkout)


def test_the_sdist(checkout):
    (sdist,) = build(checkout, "--sdist").iterdir()
    install_and_use(sdist, checkout)


def test_the_directory(checkout):
    install_and_use(checkout / "bindings/python", checkout)


def test_a_git_url(checkout):
    shutil.copy(ROOT / ".gitignore", checkout)
    git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "A copy"]):
        run(*git, *command)
    install_and_use(f"git+{checkout.as_uri()}#subdirectory=bindings/python", checkout)
