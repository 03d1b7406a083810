"""Writes a toolkit's files, and touches none that it did not write before."""

from __future__ import annotations

import fcntl
import json
import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Union

# Lists what was written, and so marks the folder as ours.
RECORD = ".cuda-to-hip-toolkit"


class ToolkitError(Exception):
    """A failure whose message is all that the user needs."""


class Link(NamedTuple):
    target: str


class Program(NamedTuple):
    text: str


Entry = Union[bytes, str, Link, Program]


def check(folder: Path) -> None:
    if os.path.lexists(folder) and not (folder / RECORD).is_file() and (not folder.is_dir() or any(folder.iterdir())):
        raise ToolkitError(f"{folder} is there already, and is no toolkit that this command made; name a new folder")


def _write(path: Path, entry: Entry) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(entry, Link):
        path.symlink_to(entry.target)
    elif isinstance(entry, Program):
        path.write_bytes(os.fsencode(entry.text))
        path.chmod(0o755)
    else:
        path.write_bytes(os.fsencode(entry))


def fill(folder: Path, entries: Mapping[str, Entry]) -> None:
    """The entries are written in their order. A run that is interrupted is finished by the next."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / RECORD, "a+") as record:
        fcntl.flock(record, fcntl.LOCK_EX)
        record.seek(0)
        earlier = {json.loads(line) for line in record if line.endswith("\n")}
        for name in entries.keys() - earlier:
            if os.path.lexists(folder / name):
                raise ToolkitError(f"{folder / name} is not a file that this command made; move it away")
        for name in earlier:
            (folder / name).unlink(missing_ok=True)
        for compiled in folder.glob("share/cuda-to-hip/tools/*/__pycache__"):
            shutil.rmtree(compiled)
        record.truncate(0)
        record.writelines(json.dumps(name) + "\n" for name in entries)
        record.flush()
        for name, entry in entries.items():
            _write(folder / name, entry)
