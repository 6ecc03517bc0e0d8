"""Writes measured tables into the docs, between markers."""

from __future__ import annotations

import math
import platform
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path


def processor() -> str:
    info = Path("/proc/cpuinfo")
    found = re.search(r"^model name\s*: (.*)", info.read_text() if info.exists() else "", re.M)
    return found[1] if found else platform.machine()


def number(value: float) -> str:
    """Three significant figures, without an exponent."""
    places = 2 - math.floor(math.log10(value))
    return f"{round(value, places):,.{max(places, 0)}f}"


def table(header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    def line(cells: Iterable[str | float]) -> str:
        texts = (
            cell
            if isinstance(cell, str)
            else f"{cell:,}"
            if isinstance(cell, int)
            else number(cell)
            for cell in cells
        )
        return "| " + " | ".join(texts) + " |"

    rule = "|---|" + "--:|" * (len(header) - 1)
    return "\n".join([line(header), rule, *map(line, rows)])


def fill_in(page: Path, parts: dict[str, str]) -> None:
    """Replaces what lies between <!-- NAME --> and the next <!-- end -->."""
    text = page.read_text(encoding="utf-8")
    for name, part in parts.items():
        before, opening, rest = text.partition(f"<!-- {name} -->")
        _, closing, after = rest.partition("<!-- end -->")
        if not closing:
            sys.exit(f'{page} has no place for the part "{name}"')
        text = f"{before}{opening}\n\n{part}\n\n{closing}{after}"
    page.write_text(text, encoding="utf-8")
