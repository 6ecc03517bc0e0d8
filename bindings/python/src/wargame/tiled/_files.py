"""Writing files, all or none."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
from collections.abc import Mapping
from pathlib import Path


def write_all(files: Mapping[Path, bytes], overwrite: bool) -> None:
    """Writes each file beside its place, and moves them there once all are whole.

    The first file's folder must be there. Those of the others are made.
    """
    for path in files:
        if path.exists() and not (overwrite and path.is_file()):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    drafts: dict[Path, Path] = {}
    with contextlib.ExitStack() as undo:
        for path, data in files.items():
            place = path.resolve()
            if drafts and not place.parent.exists():
                place.parent.mkdir()
                undo.callback(place.parent.rmdir)
            drafts[place] = place.with_name(f".{place.name}.{os.getpid()}")
            try:
                with drafts[place].open("xb") as draft:
                    undo.callback(drafts[place].unlink)
                    draft.write(data)
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
            if place.exists():
                shutil.copymode(place, drafts[place])
        undo.pop_all()
    for place, draft_path in drafts.items():
        draft_path.replace(place)
