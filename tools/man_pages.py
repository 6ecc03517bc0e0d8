"""Makes man/man3 from the comments in include/, or checks that it is up to date."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from c_headers import DeclarationError
from header_docs import read_error_meanings, read_headers
from mdoc import Page


def differences(pages: dict[Path, str], folder: Path) -> dict[Path, str]:
    """Says how each page on disk differs from what it should be."""
    found = {path: "is left over" for path in sorted(folder.glob("*.3")) if path not in pages}
    for path, text in pages.items():
        if not path.exists():
            found[path] = "is missing"
        elif path.read_text(encoding="utf-8") != text:
            found[path] = "is stale"
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="report differences; write nothing")
    check = parser.parse_args().check

    include, folder = Path("include"), Path("man/man3")
    try:
        entries, faults = read_headers(include)
    except DeclarationError as error:
        print(error, file=sys.stderr)
        return 1
    names, meanings = {entry.name for entry in entries}, read_error_meanings(include)
    pages = {folder / f"{entry.name}.3": Page(entry, names, meanings).render() for entry in entries}

    for path, how in differences(pages, folder).items():
        if check:
            faults.append(f'{path} {how}; run "make man"')
        elif path in pages:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text(pages[path], encoding="utf-8")
        else:
            path.unlink()

    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
