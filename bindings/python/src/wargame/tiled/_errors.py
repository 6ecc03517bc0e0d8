"""What goes wrong with a map."""

from __future__ import annotations

from ..errors import TextError

MOST_PROBLEMS = 20


class MapError(TextError):
    """A map does not fit its game. Each line of the message is one problem, and says where."""


class MapWarning(UserWarning):
    """A map was imported, but something in it may not do what its painter meant."""


class Problems:
    """Gathers problems, so that a painter can mend several at a time."""

    def __init__(self) -> None:
        self._found: list[str] = []

    def add(self, where: str, what: str) -> None:
        self._found.append(f"{where}: {what}")
        if len(self._found) == MOST_PROBLEMS:
            self._found.append("there may be more")
            self.check()

    def check(self) -> None:
        if self._found:
            raise MapError("\n".join(self._found))
