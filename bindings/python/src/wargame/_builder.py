"""A wg_builder that holds the caller's variants."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ._compile import CompiledVariant
from ._convert import from_string, to_document, to_string
from ._ffi import ffi, lib
from ._handle import SharedHandle, library
from .errors import ArgumentError
from .variant import Plugin, Variant, VariantLike


def as_variants(variants: Iterable[VariantLike]) -> tuple[Variant[Any] | Plugin, ...]:
    """Makes an instance of each class."""
    if isinstance(variants, (str, Variant, Plugin, type)):
        raise TypeError("variants must be a list of the caller's own; a spec names shipped ones")
    made = tuple(each() if isinstance(each, type) else each for each in variants)
    for each in made:
        if not isinstance(each, (Variant, Plugin)):
            raise TypeError(f"{each!r} is no Variant or Plugin; a spec names shipped variants")
    return made


def names_for(game: str, variants: Iterable[Variant[Any] | Plugin]) -> list[str]:
    """The names that switch the variants on. Each must have something for the game."""
    names = []
    for each in variants:
        if isinstance(each, Plugin):
            offered = [(from_string(at.game), from_string(at.name)) for at in each._pointers]
        else:
            offered = [(getattr(each, "game", game), getattr(each, "name", ""))]
        if game not in dict(offered):
            label = each.path if isinstance(each, Plugin) else f"the variant {each.name}"
            raise ArgumentError(f'{label} is not for the game "{game}"')
        names += [name for its_game, name in offered if its_game == game]
    return names


class Builder:
    def __init__(self, variants: Iterable[Variant[Any] | Plugin]) -> None:
        self._compiled: list[CompiledVariant] = []
        pointer = library.produce("wg_builder **", lib.wg_builder_new, ffi.NULL)
        self._handle = SharedHandle(pointer, lib.wg_builder_free, self._compiled)
        for variant in variants:
            if isinstance(variant, Plugin):
                descriptions = variant._pointers
            else:
                self._compiled.append(CompiledVariant(variant))
                descriptions = [self._compiled[-1].pointer]
            for description in descriptions:
                self._handle.check(lib.wg_builder_add_variant, pointer, description)

    def catalog(self) -> str:
        return self._handle.text(lib.wg_builder_catalog, self._handle.pointer, room=1 << 16)

    def rule_text(self, rule: bytes) -> str:
        return self._handle.text(lib.wg_builder_rule_text, self._handle.pointer, rule)

    def build(self, spec: str | None, scenario: str | bytes | None) -> SharedHandle:
        if scenario is not None:
            document = to_document(scenario)
            self._handle.check(lib.wg_builder_set_scenario, self._handle.pointer, *document)
        name = ffi.NULL if spec is None else to_string(spec, "spec")
        return self._rules(lib.wg_builder_build, name)

    def load(self, text: str | bytes) -> SharedHandle:
        return self._rules(lib.wg_builder_load, *to_document(text))

    def _rules(self, function: Any, *args: Any) -> SharedHandle:
        pointer = self._handle.produce("wg_rules **", function, self._handle.pointer, *args)
        return SharedHandle(pointer, lib.wg_rules_free, self._compiled)
