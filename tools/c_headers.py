"""Parses the public headers with pycparser, for the tools, the tests and the Python package."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pycparser import c_ast, c_generator, c_parser  # type: ignore[import-untyped]

Node = Any  # of pycparser's syntax tree

# It declares what a plug-in exports, not the library.
PLUGIN_HEADER = "wargame/plugin.h"

# pycparser needs to know which names are types, but not what they stand for.
STANDARD_TYPES = ["size_t", *(f"{u}int{bits}_t" for u in ("", "u") for bits in (8, 16, 32, 64))]

OWN_INCLUDE = re.compile(r"^#include <(wargame.*)>", re.MULTILINE)
NOT_FOR_THE_PARSER = re.compile(
    r"/\*.*?\*/|^#ifdef __cplusplus$.*?^#endif$|^#(?:\\\n|[^\n])*", re.DOTALL | re.MULTILINE
)


class DeclarationError(Exception):
    """C that does not parse, or that a tool cannot use."""


@dataclass
class Api:
    """Nodes by name. Each table is in the order of the headers."""

    headers: list[str]  # as a program includes them, each after those that it includes
    constants: dict[str, Node] = field(default_factory=dict)
    types: dict[str, Node] = field(default_factory=dict)
    functions: dict[str, Node] = field(default_factory=dict)


def with_includes(include: Path, headers: list[str]) -> Iterator[str]:
    for header in headers:
        text = (include / header).read_text(encoding="utf-8")
        yield from with_includes(include, OWN_INCLUDE.findall(text))
        yield header


def preprocess(path: Path) -> str:
    """Blanks out comments and directives, so that the code keeps its lines and columns."""
    text = path.read_text(encoding="utf-8")
    code = NOT_FOR_THE_PARSER.sub(lambda found: re.sub(".", " ", found[0]), text)
    return f'#line 1 "{path.as_posix()}"\n{code.replace("WG_API", "extern")}\n'


def read_api(include: Path, *headers: str) -> Api:
    """Reads some headers and those that they include. With none named, it reads the library's."""
    every = sorted(path.relative_to(include).as_posix() for path in include.rglob("*.h"))
    wanted = list(headers) or [header for header in every if header != PLUGIN_HEADER]
    api = Api(list(dict.fromkeys(with_includes(include, wanted))))

    source = "".join(f"typedef int {name};\n" for name in STANDARD_TYPES)
    source += "".join(preprocess(include / header) for header in api.headers)
    try:
        nodes = c_parser.CParser().parse(source).ext[len(STANDARD_TYPES) :]
    except c_parser.ParseError as error:
        raise DeclarationError(str(error)) from None

    for node in nodes:
        declared = node.type if isinstance(node, c_ast.Decl) else None
        if isinstance(node, c_ast.Typedef):
            api.types[node.name] = node
        elif isinstance(declared, c_ast.Enum) and declared.name is None:
            api.constants.update((each.name, each) for each in declared.values.enumerators)
        elif isinstance(declared, c_ast.FuncDecl) and node.storage == ["extern"]:
            node.storage = []
            api.functions[node.name] = node
        else:
            raise unusable(node, "is not a typedef, an unnamed enum or a WG_API function")
    return api


def as_c(node: Node) -> str:
    return str(c_generator.CGenerator().visit(node))


def unusable(node: Node, why: str) -> DeclarationError:
    code = as_c(node).strip(" ,\n")
    return DeclarationError(f"{node.coord.file}:{node.coord.line}: '{code}' {why}")


def members_of(typedef: Node) -> list[Node]:
    """Empty unless the typedef defines a struct."""
    return list(getattr(typedef.type.type, "decls", None) or [])
