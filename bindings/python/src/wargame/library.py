"""What the library holds: its games, scenarios, variants and rules reference."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, SupportsIndex

from ._builder import Builder, as_variants
from ._convert import from_string, integer, to_document, to_string
from ._ffi import lib
from ._handle import library
from .constants import Part, TextKind
from .errors import SpecError
from .variant import VariantLike


def version() -> str:
    """The library's version, which is also the package's."""
    return from_string(lib.wg_version())


def part_version(part: Part) -> int:
    """The version of one part. Rules.part_version gives it for one game."""
    return library.number(lib.wg_part_version, Part(part))


def games() -> list[str]:
    """The games' names, as a spec gives them."""
    return [from_string(lib.wg_game_name(index)) for index in range(lib.wg_game_count())]


def scenarios(game: str) -> list[str]:
    """The names of a game's scenarios. The first is its default."""
    name = to_string(game, "game")
    count = lib.wg_scenario_count(name)
    if count < 0:
        raise SpecError(f'there is no game "{game}"; the games are {", ".join(games())}')
    return [from_string(lib.wg_scenario_name(name, index)) for index in range(count)]


def generate(game: str, seed: SupportsIndex) -> str:
    """The text of a fair scenario of "battle-cry" or "travelbattle", for Rules(scenario=...).

    A seed gives the same text on every platform, and in every later 1.x release.
    """
    name, number = to_string(game, "game"), integer(seed, "seed", 0, 2**64 - 1)
    return library.text(lib.wg_scenario_generate, name, number, room=4096, explains=True)


def catalog(variants: Iterable[VariantLike] = ()) -> dict[str, Any]:
    """Every game, scenario, variant, preset and parameter, in the shape of wargame-json(5)."""
    own = as_variants(variants)
    text = Builder(own).catalog() if own else library.text(lib.wg_catalog, room=1 << 16)
    return dict(json.loads(text))


def rule_text(rule: str, variants: Iterable[VariantLike] = ()) -> str:
    """The text of a rule such as "BC-54", with its provenance, in Markdown; or of a variant's."""
    own, name = as_variants(variants), to_string(rule, "rule")
    text = Builder(own).rule_text(name) if own else library.text(lib.wg_rule_text, name)
    if not text:
        raise SpecError(f'there is no rule "{rule}"')
    return text


def text_kind(text: str | bytes) -> TextKind:
    """Tells whether a text is a scenario, a position or a record."""
    return TextKind(library.produce("int32_t *", lib.wg_text_kind, *to_document(text)))
