"""How the arguments of hooks cross between C and Python.

Python is given copies, so nothing that it keeps points into C's stack.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import Any, Callable, TypeVar

from ._convert import from_string, integer
from ._ffi import ffi, lib
from .constants import ActionKind
from .context import NONE, current
from .effects import Effect, EffectType
from .errors import VariantError
from .rng import Rng
from .steps import Pending

Method = TypeVar("Method", bound=Callable[..., Any])


@dataclasses.dataclass(frozen=True)
class Value:
    """Something that C passes by value. `encode` is given its name too, for errors."""

    decode: Callable[[Any], Any]
    encode: Callable[[Any, str], Any] = integer


@dataclasses.dataclass(frozen=True)
class Answer:
    """Something that C passes by pointer, for a hook to change."""

    decode: Callable[[Any], Any]
    store: Callable[[Any, Any, str], None]  # the pointer, the answer, and its name


def hook(*codecs: Value | Answer, since: str = "1.0") -> Callable[[Method], Method]:
    """Marks a method of a Variant as a hook, with a codec for each argument after the context."""

    def mark(method: Method) -> Method:
        method.__dict__.update(codecs=codecs, since=since)
        return method

    return mark


def members_of(bits: int) -> set[int]:
    members = set()
    while bits > 0:
        members.add(bits.bit_length() - 1)
        bits &= ~(1 << (bits.bit_length() - 1))
    return members


def bit_set(size: int) -> Value:
    def encode(members: Iterable[int], name: str) -> int:
        return sum({1 << integer(each, f"each of {name}", 0, size - 1) for each in members})

    return Value(members_of, encode)


def answer(value: Value) -> Answer:
    def store(pointer: Any, given: Any, name: str) -> None:
        pointer[0] = value.encode(given, name)

    return Answer(lambda pointer: value.decode(pointer[0]), store)


def numbers(count: int) -> Answer:
    def store(pointer: Any, given: Iterable[int], name: str) -> None:
        items = [integer(each, f"each of {name}") for each in given]
        if len(items) != count:
            raise VariantError(f"{name} must be {count} numbers, not {len(items)}")
        pointer[0:count] = items

    return Answer(lambda pointer: ffi.unpack(pointer, count), store)


def _decode_cells(cells: Any) -> set[int]:
    words = enumerate(ffi.unpack(cells.words, cells.count))
    return {64 * at + bit for at, word in words for bit in members_of(word)}


def _store_cells(cells: Any, given: Iterable[int], name: str) -> None:
    words = [0] * cells.count
    for each in given:
        at, bit = divmod(integer(each, f"each of {name}", 0, 64 * len(words) - 1), 64)
        words[at] |= 1 << bit
    cells.words[0 : len(words)] = words


def _store_rng(pointer: Any, rng: Rng, name: str) -> None:
    pointer[0] = rng._pointer[0]


INT = Value(int)
BOOL = Value(bool, lambda flag, name: int(bool(flag)))
OPTIONAL = Value(
    lambda number: None if number == NONE else number,
    lambda number, name: NONE if number is None else integer(number, name),
)
CONSTANT_TEXT = Value(
    lambda chars: None if chars == ffi.NULL else from_string(chars),
    lambda text, name: current()._constant(text),
)
DIRECTIONS = bit_set(lib.WG_AR_DIRECTIONS)
CELLS = Answer(_decode_cells, _store_cells)
RNG = Answer(Rng._copy_of, _store_rng)


class Struct:
    """Copies a C struct to and from a dataclass. A member is an INT unless `codecs` names it."""

    def __init__(self, kind: type, /, **codecs: Value | Answer) -> None:
        self._kind = kind
        self._codecs = {each.name: codecs.get(each.name, INT) for each in dataclasses.fields(kind)}

    def decode(self, pointer: Any) -> Any:
        return self._kind(**{name: self._read(pointer, name) for name in self._codecs})

    def store(self, pointer: Any, record: Any, names: Iterable[str]) -> None:
        for name in names:
            codec = self._codecs[name]
            if isinstance(codec, Answer):
                codec.store(getattr(pointer, name), getattr(record, name), name)
            else:
                setattr(pointer, _c_name(name), codec.encode(getattr(record, name), name))

    def _read(self, pointer: Any, name: str) -> Any:
        return self._codecs[name].decode(getattr(pointer, _c_name(name)))

    def shown(self) -> Value:
        return Value(self.decode)

    def changing(self, *names: str) -> Answer:
        def store(pointer: Any, record: Any, _: str) -> None:
            if not isinstance(record, self._kind):
                raise TypeError(f"expected a {self._kind.__name__}, not {type(record).__name__}")
            for name, value in vars(record).items():
                is_member = name in self._codecs
                if name not in names and not (is_member and value == self._read(pointer, name)):
                    raise VariantError(
                        f"a hook may not set {self._kind.__name__}.{name}, only {', '.join(names)}"
                    )
            self.store(pointer, record, names)

        return Answer(self.decode, store)


def _c_name(name: str) -> str:
    return "from" if name == "origin" else name  # Python keeps "from" for itself


def _decode_pending(pending: Any) -> Pending:
    a, b, c = pending.args
    choice = from_string(pending.choice) or None
    kind, tally = ActionKind(pending.kind), tuple(pending.tally)
    return Pending(pending.player, (a, b, c), kind, pending.value, choice, tally)


PENDING = Value(_decode_pending)
EFFECT = Struct(
    Effect,
    type=Value(EffectType),
    by_variant=BOOL,
    rule=CONSTANT_TEXT,
    **dict.fromkeys(["player", "piece", "cell", "to", "kind", "result"], OPTIONAL),
)
