"""Writes the raw declarations of the Rust and JavaScript bindings from the public headers.

With --check it writes nothing, and fails if they differ from what it would write.
"""

from __future__ import annotations

import argparse
import difflib
import sys
from dataclasses import dataclass
from pathlib import Path

from header_types import Api, Array, DeclarationError, Plain, Signature, read_api

HEADERS = ("include/wargame.h", "include/wargame/ai.h")
NOTICE = "Written by `make declarations` from wargame.h and wargame/ai.h. Do not edit."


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


def rust_type(kind: Plain | Array | Signature) -> str:
    if isinstance(kind, Signature):
        return f'Option<unsafe extern "C" fn{rust_signature(kind)}>'
    if isinstance(kind, Array):
        return f"[{rust_type(kind.element)}; {kind.length}]"
    text = SCALARS[kind.name].rust if kind.name in SCALARS else kind.name
    for depth in range(kind.stars):
        text = f"*const {text}" if kind.const and depth == 0 else f"*mut {text}"
    return text


def rust_variable(name: str, kind: Plain | Array | Signature) -> str:
    return f"{'r#' if name in RUST_KEYWORDS else ''}{name}: {rust_type(kind)}"


def rust_signature(signature: Signature) -> str:
    parameters = ", ".join(rust_variable(*item) for item in signature.parameters.items())
    result = "" if signature.result == Plain("void") else f" -> {rust_type(signature.result)}"
    return f"({parameters}){result}"


def rust_module(api: Api) -> list[str]:
    lines = [f"// {NOTICE}", "", "use std::os::raw::{c_char, c_void};", ""]
    lines += [f"pub const {name}: i32 = {value};" for name, value in api.constants.items()]
    lines += ["", *(f"pub type {name} = {rust_type(kind)};" for name, kind in api.aliases.items())]
    for name in api.handles:
        lines += ["", "#[repr(C)]", f"pub struct {name} {{", "    _opaque: [u8; 0],", "}"]
    for name, members in api.structs.items():
        lines += ["", "#[repr(C)]", "#[derive(Clone, Copy, Debug)]", f"pub struct {name} {{"]
        lines += [*(f"    pub {rust_variable(*member)}," for member in members.items()), "}"]
    lines += ["", 'extern "C" {']
    lines += [f"    pub fn {name}{rust_signature(kind)};" for name, kind in api.functions.items()]
    return [*lines, "}"]


def wasm_shape(api: Api, kind: Plain | Array | Signature) -> tuple[int, int]:
    """Returns the size and the alignment of a type in 32-bit WebAssembly."""
    if isinstance(kind, Array):
        size, alignment = wasm_shape(api, kind.element)
        return size * kind.length, alignment
    if isinstance(kind, Signature) or kind.stars > 0:
        return 4, 4
    if kind.name in api.aliases:
        return wasm_shape(api, api.aliases[kind.name])
    if kind.name not in SCALARS:
        raise DeclarationError(f"the size of {kind.name} is not known")
    return SCALARS[kind.name].wasm_bytes, SCALARS[kind.name].wasm_bytes


def wasm_layout(api: Api, struct: str) -> dict[str, int]:
    """Returns each member's offset, and the whole size as "sizeof"."""
    layout, end, widest = {}, 0, 1
    for name, kind in api.structs[struct].items():
        size, alignment = wasm_shape(api, kind)
        layout[name] = end + -end % alignment
        end, widest = layout[name] + size, max(widest, alignment)
    return {**layout, "sizeof": end + -end % widest}


def js_type(api: Api, kind: Plain | Array | Signature) -> str:
    return {0: "void", 8: "bigint"}.get(wasm_shape(api, kind)[0], "number")


def js_module(api: Api) -> list[str]:
    lines = [f"// {NOTICE}", ""]
    lines += [f"export const {name} = {value};" for name, value in api.constants.items()]
    for struct in api.structs:
        lines += ["", f"export const {struct} = {{"]
        lines += [*(f"  {name}: {at}," for name, at in wasm_layout(api, struct).items()), "};"]
    lines += ["", "/**", " * @typedef {object} Functions"]
    for name, signature in api.functions.items():
        listed = ", ".join(f"{p}: {js_type(api, k)}" for p, k in signature.parameters.items())
        lines.append(f" * @property {{({listed}) => {js_type(api, signature.result)}}} {name}")
    return [*lines, " */"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent)
    arguments = parser.parse_args()
    try:
        api = read_api([arguments.root / header for header in HEADERS])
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
        print(
            *drift, "Run `make declarations`, and mend what uses them.", sep="\n", file=sys.stderr
        )
    return 1 if drift else 0


if __name__ == "__main__":
    sys.exit(main())
