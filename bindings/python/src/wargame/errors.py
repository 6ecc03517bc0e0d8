"""The exceptions that the package raises."""

from __future__ import annotations

from typing import Any

from ._ffi import ffi, lib


class Error(Exception):
    """A call failed, and changed nothing.

    `rule` is the id of the rule that forbids it. `line` and `column` count from 1 in the text that
    was being read. Each is None where it does not apply.
    """

    status: int = lib.WG_ERROR_ARGUMENT

    def __init__(
        self,
        message: str,
        rule: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message, rule, line, column)
        self.message = message
        self.rule = rule
        self.line = line
        self.column = column

    @property
    def status_name(self) -> str:
        """The C library's name for this kind of failure, such as "illegal"."""
        return _decode(lib.wg_status_name(self.status))

    def __str__(self) -> str:
        parts = (("line", self.line), ("column", self.column))
        place = ", ".join(f"{name} {number}" for name, number in parts if number)
        text = f"{place}: {self.message}" if place else self.message
        return f"{text} [{self.rule}]" if self.rule else text


class ArgumentError(Error, ValueError):
    """A number is out of range, an array has the wrong shape, or objects do not match."""


class UsageError(Error, RuntimeError):
    """An object was used when it may not be, such as a hook's context after the hook."""


class OutOfMemoryError(Error, MemoryError):
    """The library could not allocate."""

    status = lib.WG_ERROR_MEMORY


class SpecError(Error, ValueError):
    """A name or value is unknown, or variants conflict."""

    status = lib.WG_ERROR_SPEC


class TextError(Error, ValueError):
    """Text is malformed, or describes an impossible game."""

    status = lib.WG_ERROR_TEXT


class VersionError(Error, ValueError):
    """Text or a variant is from a later release."""

    status = lib.WG_ERROR_VERSION


class LimitError(Error, ValueError):
    """Input is past one of the limits in wargame(5)."""

    status = lib.WG_ERROR_LIMIT


class IllegalError(Error, ValueError):
    """The rules forbid it."""

    status = lib.WG_ERROR_ILLEGAL


class VariantError(Error):
    """A variant is faulty, or gave a faulty answer."""

    status = lib.WG_ERROR_VARIANT


class StaleError(Error):
    """A move was made for an earlier moment of the game, or sent twice."""

    status = lib.WG_ERROR_STALE


class ScenarioWarning(UserWarning):
    """A line of a scenario is valid, but is unlikely to do what its author meant.

    The message says what to write instead. `line` and `column` count from 1.
    """

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


_BY_STATUS = {kind.status: kind for kind in Error.__subclasses__() if kind is not UsageError}


def _decode(chars: Any) -> str:
    return str(ffi.string(chars), "utf-8", "replace")


def from_c(err: Any) -> Error:
    """Makes the exception for a wg_error."""
    kind = _BY_STATUS.get(err.status, Error)
    return kind(
        _decode(err.message), _decode(err.rule) or None, err.line or None, err.column or None
    )
