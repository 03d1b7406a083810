"""Which device builtins the tests use.

A test is a folder under tests/, or a file. Code counts if it is in a source that the folder's CMakeLists.txt lists, or
in a header of the folder that such a source includes. Comments and strings do not count.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from name_table.names import Name

from .code_run import NOT_CODE


def compiled_files(test: Path) -> set[Path]:
    if not test.is_dir():
        return {test} if test.is_file() else set()
    listing = re.sub(r"#.*", "", (test / "CMakeLists.txt").read_text())
    pending = [test / name for name in re.findall(r"\w+\.(?:cu|hip|cpp)\b", listing)]
    files: set[Path] = set()
    while pending:
        file = pending.pop()
        if file not in files and file.is_file():
            files.add(file)
            pending += [test / name for name in re.findall(r'^#include "(\w+\.h)"', file.read_text(), re.MULTILINE)]
    return files


def names_used(test: Path) -> set[str]:
    return {name for file in compiled_files(test) for name in re.findall(r"\w+", NOT_CODE.sub(" ", file.read_text()))}


def untested_builtins(tests: Path, builtins: Sequence[Name]) -> list[str]:
    """Each row names a folder of the device suite, or if it is unsupported a file that must not build."""
    used = {test: names_used(tests / test) for test in {row.test for row in builtins} if test}
    found = []
    for row in builtins:
        folder = "device/" if row.supported else "compile_fail/"
        if not row.test.startswith(folder):
            found.append(f"{row.name} has no test under tests/{folder}")
        elif row.name not in used[row.test]:
            found.append(f"{row.name} has no test: nothing in tests/{row.test} uses it")
    return found
