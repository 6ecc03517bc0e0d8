"""The command."""

from __future__ import annotations

import argparse
import re
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from ..errors import ArgumentError, Error, ScenarioWarning
from ..rules import Rules
from . import MapError, MapWarning, Scan, export_map, import_map
from ._files import write_all
from ._owned import codec_of

_MOST_TEXT = 64 << 20  # the library refuses more


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "wargame-tiled", description="Paint a scenario's map in Tiled."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    export = commands.add_parser("export", help="write a scenario as a Tiled map")
    export.add_argument("scenario", help="a spec, such as 1815:ligny, or a scenario's file")
    export.add_argument("map", type=Path, help="the .tmx file to write")
    export.add_argument(
        "--scan",
        nargs="+",
        action="append",
        default=[],
        metavar=("PICTURE", "HEX=X,Y"),
        help="a scan to lay under the map, and the pixel at the centre of two to four hexes near"
        " its corners; repeat it for a board that was scanned in parts",
    )
    export.add_argument("--force", action="store_true", help="replace a map that is there")

    back = commands.add_parser("import", help="write a Tiled map as a scenario")
    back.add_argument("map", type=Path, help="a .tmx, .tmj or .json file")
    back.add_argument(
        "scenario", type=Path, nargs="?", help="the file to write; else it is printed"
    )
    how = back.add_mutually_exclusive_group()
    how.add_argument(
        "--update", action="store_true", help="add to that file what has been changed in Tiled"
    )
    how.add_argument("--force", action="store_true", help="replace that file")
    return parser


def _scan(words: Sequence[str]) -> Scan:
    centres = {}
    for word in words[1:]:
        found = re.fullmatch(r"(.+)=(\d+(?:\.\d+)?),(\d+(?:\.\d+)?)", word)
        if not found or found[1] in centres:
            raise ArgumentError(f'give each hex of a scan once, as HEX=X,Y, and not as "{word}"')
        centres[found[1]] = (float(found[2]), float(found[3]))
    return Scan(words[0], centres)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_TEXT + 1)


def _load(path: Path) -> Rules:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ScenarioWarning)
            rules = Rules.load(_read(path))
    except Error as error:
        raise ArgumentError(f"{path}: {error}") from error
    for each in rules.warnings:
        print(f"{path}:{each.line}:{each.column}: warning: {each.message}", file=sys.stderr)
    return rules


def _export(args: argparse.Namespace) -> None:
    path = Path(args.scenario)
    rules = _load(path) if path.is_file() or path.suffix else Rules(args.scenario)
    export_map(rules, args.map, scans=[_scan(words) for words in args.scan], overwrite=args.force)


def _import(args: argparse.Namespace) -> None:
    if args.update and args.scenario is None:
        raise ArgumentError("--update needs the scenario's file")
    if args.scenario is not None and args.scenario.resolve() == args.map.resolve():
        raise ArgumentError("the scenario would replace the map; give it another name")
    old = _read(args.scenario) if args.update else None
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", MapWarning)
        try:
            new = import_map(args.map, old).encode(codec_of(old or b""))
        except MapError:
            raise
        except Error as error:
            raise ArgumentError(f"{args.scenario}: {error}") from error
    if args.scenario is None:
        sys.stdout.buffer.write(new)
    elif new != old:
        write_all({args.scenario: new}, args.update or args.force)
    for note in notes:
        print(f"{args.map}: warning: {note.message}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        (_export if args.command == "export" else _import)(args)
    except MapError as error:
        message = "\n".join(f"{args.map}: {line}" for line in str(error).split("\n"))
    except FileExistsError as error:
        hint = "--update adds what was changed in Tiled, and " * (args.command == "import")
        message = f"{error.filename} is there already; {hint}--force replaces it"
    except OSError as error:
        message = f"{error.filename or 'wargame-tiled'}: {error.strerror}"
    except ModuleNotFoundError as error:
        message = f'wargame-tiled: {error}; install libwargame with its extra "tiled"'
    except Error as error:
        message = f"wargame-tiled: {error}"
    else:
        return 0
    print(message, file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
