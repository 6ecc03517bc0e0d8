"""The package keeps up with the headers."""

import dataclasses
import re

import pytest
from support import ROOT
from wargame import battle_cry, revolution, travelbattle, waterloo
from wargame._ffi import ffi, lib
from wargame.variant import Variant, hooks_of

SOURCE = "".join(path.read_text() for path in (ROOT / "bindings/python/src").rglob("*.py"))
USED = set(re.findall(r"\blib\.(\w+)", SOURCE))

# What Python does for itself.
NEEDLESS = {
    "wg_batch_new": "wg_batch_new_with does all that it does",
    "wg_rules_allocator": "it is always malloc",
    "wg_rules_hold": "a reference to a Rules holds them",
    "wg_rules_variant": "the description of a Rules lists those that are on",
    "wg_study_play": "a BalancePlan plays each row as a Match, to keep its games",
    "wg_tournament_play": "a TournamentPlan plays each pairing as a Match, which may be batched",
    **dict.fromkeys(
        ["wg_tb_next", *(f"wg_cells_{verb}" for verb in ("has", "add", "remove", "clear", "next"))],
        "cells and pieces come as Python's own sets",
    ),
}


def test_every_exported_function_is_covered():
    exported = set(re.findall(r"\bwg_\w+(?=;)", (ROOT / "lib/libwargame.map").read_text()))
    assert exported == {name for name in dir(lib) if name.startswith("wg_")}
    assert exported - USED == set(NEEDLESS)


def test_every_constant_is_covered_but_for_sizes():
    unused = {name for name in dir(lib) if name.startswith("WG_")} - USED
    sizes = {name for name in unused if re.search("_MAX_|_(CARDS|FACES|KINDS|CAUSES)$", name)}
    assert unused - sizes == {
        *("WG_OK", "WG_INVALID"),  # a failure is an exception
        *("WG_AR_NONE", "WG_TB_NONE"),  # None
        *("WG_AR_HEXSIDES", "WG_W15_NUMBERS"),  # sizes
        *("WG_SEEN_BY_REFEREE", "WG_SEEN_BY_SPECTATOR"),  # viewers are listed
        "WG_VARIANT_DEFAULT",  # Rules switches on all that it is given
    }


def functions_of(struct):
    return {name: at.type for name, at in ffi.typeof(struct).fields if at.type.kind == "function"}


@pytest.mark.parametrize("game", [battle_cry, travelbattle, waterloo, revolution])
def test_every_hook_is_covered(game):
    shared, own = functions_of("wg_variant"), functions_of(game.Variant._table)
    assert set(hooks_of(Variant)) == set(shared) - {"release"}
    assert set(hooks_of(game.Variant)) - set(hooks_of(Variant)) == set(own)
    for name, signature in own.items():
        method = getattr(game.Variant, name)
        assert len(method.codecs) == len(signature.args) - 2 == method.__code__.co_argcount - 2


@pytest.mark.parametrize(
    "game, prefix",
    [(battle_cry, "bc"), (travelbattle, "tb"), (waterloo, "w15"), (revolution, "ar")],
)
def test_every_struct_is_covered(game, prefix):
    structs = {name for name in ffi.list_types()[1] if name.startswith(f"wg_{prefix}_")}
    for struct in structs - {game.Variant._table}:
        kind = getattr(game, struct.split("_")[-1].title())
        members = [each.name.replace("origin", "from") for each in dataclasses.fields(kind)]
        assert ["size", *members] == [name for name, _ in ffi.typeof(struct).fields]
