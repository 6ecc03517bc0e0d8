"""Writes the raw declarations of the Rust and JavaScript bindings from the public headers.

With --check it writes nothing, and fails if they differ from what it would write.
"""

from __future__ import annotations

import argparse
import difflib
import sys
from dataclasses import dataclass
from pathlib import Path

from c_headers import Api, DeclarationError, Node, as_c, members_of, read_api, unusable
from pycparser import c_ast  # type: ignore[import-untyped]

HEADERS = ("wargame.h", "wargame/ai.h", "wargame/draw.h", "wargame/observer.h", "wargame/search.h")
NOTICE = "Written by `make declarations` from the headers in include/. Do not edit."


@dataclass(frozen=True)
class Scalar:
    rust: str
    wasm_bytes: int


SCALARS = {
    "void": Scalar("c_void", 0),
    "char": Scalar("c_char", 1),
    "uint8_t": Scalar("u8", 1),
    "int32_t": Scalar("i32", 4),
    "uint32_t": Scalar("u32", 4),
    "int64_t": Scalar("i64", 8),
    "uint64_t": Scalar("u64", 8),
    "size_t": Scalar("usize", 4),
    "float": Scalar("f32", 4),
}
RUST_KEYWORDS = {"fn", "in", "match", "move", "ref", "type", "use", "where"}


def value_of(api: Api, expression: Node) -> int:
    if isinstance(expression, c_ast.Enumerator) and expression.value is not None:
        return value_of(api, expression.value)
    if isinstance(expression, c_ast.ID) and expression.name in api.constants:
        return value_of(api, api.constants[expression.name])
    try:
        return int(as_c(expression), 0)
    except ValueError:
        raise unusable(expression, "is not a plain number") from None


def constants(api: Api) -> dict[str, int]:
    return {name: value_of(api, constant) for name, constant in api.constants.items()}


def structs(api: Api) -> dict[str, list[Node]]:
    found = {name: members for name, node in api.types.items() if (members := members_of(node))}
    for members in found.values():
        for member in members:
            if member.bitsize is not None:
                raise unusable(member, "is a bit-field")
    return found


def is_struct(typedef: Node) -> bool:
    return isinstance(typedef.type.type, c_ast.Struct)


def name_of(api: Api, kind: Node) -> str:
    """For a type that is not a pointer, an array or a function."""
    name = as_c(kind.type)
    if name not in SCALARS and name not in api.types:
        raise unusable(kind.type, "is a type that the bindings do not have")
    return name


def parameters_of(function: Node) -> list[Node]:
    return [parameter for parameter in function.args.params if as_c(parameter) != "void"]


def rust_type(api: Api, kind: Node) -> str:
    if isinstance(kind, c_ast.ArrayDecl):
        return f"[{rust_type(api, kind.type)}; {value_of(api, kind.dim)}]"
    if isinstance(kind, c_ast.PtrDecl):
        if isinstance(kind.type, c_ast.FuncDecl):
            return f'Option<unsafe extern "C" fn{rust_signature(api, kind.type)}>'
        return f"*{'const' if 'const' in kind.type.quals else 'mut'} {rust_type(api, kind.type)}"
    name = name_of(api, kind)
    return SCALARS[name].rust if name in SCALARS else name


def rust_variable(api: Api, variable: Node) -> str:
    escape = "r#" if variable.name in RUST_KEYWORDS else ""
    return f"{escape}{variable.name}: {rust_type(api, variable.type)}"


def rust_signature(api: Api, function: Node) -> str:
    parameters = ", ".join(rust_variable(api, parameter) for parameter in parameters_of(function))
    result = rust_type(api, function.type)
    return f"({parameters})" if result == "c_void" else f"({parameters}) -> {result}"


def rust_module(api: Api) -> list[str]:
    lines = [f"// {NOTICE}", "", "use std::os::raw::{c_char, c_void};", ""]
    lines += [*(f"pub const {name}: i32 = {value};" for name, value in constants(api).items()), ""]
    for name, typedef in api.types.items():
        if not is_struct(typedef):
            lines.append(f"pub type {name} = {rust_type(api, typedef.type)};")
    for name, typedef in api.types.items():
        if is_struct(typedef) and not members_of(typedef):
            lines += ["", "#[repr(C)]", f"pub struct {name} {{", "    _opaque: [u8; 0],", "}"]
    for name, members in structs(api).items():
        lines += ["", "#[repr(C)]", "#[derive(Clone, Copy, Debug)]", f"pub struct {name} {{"]
        lines += [*(f"    pub {rust_variable(api, member)}," for member in members), "}"]
    lines += ["", 'extern "C" {']
    for name, function in api.functions.items():
        lines.append(f"    pub fn {name}{rust_signature(api, function.type)};")
    return [*lines, "}"]


def wasm_shape(api: Api, kind: Node) -> tuple[int, int]:
    """Returns the size and the alignment of a type in 32-bit WebAssembly."""
    if isinstance(kind, c_ast.ArrayDecl):
        size, alignment = wasm_shape(api, kind.type)
        return size * value_of(api, kind.dim), alignment
    if isinstance(kind, c_ast.PtrDecl):
        return 4, 4
    name = name_of(api, kind)
    if name in SCALARS:
        return SCALARS[name].wasm_bytes, SCALARS[name].wasm_bytes
    if members := members_of(api.types[name]):
        alignment = max(wasm_shape(api, member.type)[1] for member in members)
        return wasm_layout(api, members)["sizeof"], alignment
    return wasm_shape(api, api.types[name].type)


def wasm_layout(api: Api, members: list[Node]) -> dict[str, int]:
    """Returns each member's offset, and the whole size as "sizeof"."""
    layout, end, widest = {}, 0, 1
    for member in members:
        size, alignment = wasm_shape(api, member.type)
        layout[member.name] = end + -end % alignment
        end, widest = layout[member.name] + size, max(widest, alignment)
    return {**layout, "sizeof": end + -end % widest}


def js_type(api: Api, kind: Node) -> str:
    if isinstance(kind, c_ast.TypeDecl) and as_c(kind.type) in structs(api):
        raise unusable(kind.type, "is a struct passed by value")
    return {0: "void", 8: "bigint"}.get(wasm_shape(api, kind)[0], "number")


def js_signature(api: Api, function: Node) -> str:
    listed = ", ".join(f"{p.name}: {js_type(api, p.type)}" for p in parameters_of(function))
    return f"({listed}) => {js_type(api, function.type)}"


def js_module(api: Api) -> list[str]:
    lines = [f"// {NOTICE}", ""]
    lines += [f"export const {name} = {value};" for name, value in constants(api).items()]
    for struct, members in structs(api).items():
        lines += ["", f"export const {struct} = {{"]
        lines += [*(f"  {name}: {at}," for name, at in wasm_layout(api, members).items()), "};"]
    lines += ["", "/**", " * @typedef {object} Functions"]
    for name, function in api.functions.items():
        lines.append(f" * @property {{{js_signature(api, function.type)}}} {name}")
    return [*lines, " */"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent)
    arguments = parser.parse_args()
    try:
        api = read_api(arguments.root / "include", *HEADERS)
        modules = {
            "bindings/js/wargame/abi.js": js_module(api),
            "bindings/rust/src/sys.rs": rust_module(api),
        }
    except DeclarationError as error:
        print(error, file=sys.stderr)
        return 1

    drift: list[str] = []
    for name, lines in modules.items():
        path = arguments.root / name
        if arguments.check:
            found = path.read_text(encoding="utf-8").splitlines()
            drift += difflib.unified_diff(found, lines, name, "the headers", n=0, lineterm="")
        else:
            path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    if drift:
        print(*drift, "Run `make declarations`, and fix what uses them.", sep="\n", file=sys.stderr)
    return 1 if drift else 0


if __name__ == "__main__":
    sys.exit(main())
