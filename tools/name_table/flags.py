"""nvcc's flags, and those of its host compiler. docs/architecture.md explains the columns."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from .reader import TABLES, read, require

KINDS = ("common", "host", "link", "device", "driver", "refused", "nvrtc")
VALUES = ("", "one", "list", "paths", "words")
# Stands for the lines of fast_math.flags.
FAST_MATH = "@fast_math"


class Flag(NamedTuple):
    kind: str
    names: list[str]
    value: str
    when: list[str]
    clang: list[str]
    nvrtc: list[str] | None

    def takes(self, value: str) -> bool:
        return not self.when or any(fnmatchcase(value, pattern) for pattern in self.when)


class HostFlag(NamedTuple):
    pattern: str
    clang: list[str]
    package: list[str]


def _words(cell: str) -> list[str]:
    return [] if cell == "-" else cell.split()


def _flag(kind: str, names: str, value: str, when: str, clang: str, nvrtc: str) -> Flag:
    require(kind in KINDS, f"{kind} is no kind")
    require(value in VALUES, f"{value} is no form of value")
    require(value or not (when or "{}" in clang + nvrtc), "the flag has no value")
    return Flag(kind, names.split(), value, when.split(), clang.split(), _words(nvrtc) if nvrtc else None)


def _host_flag(pattern: str, clang: str, package: str) -> HostFlag:
    return HostFlag(pattern, _words(clang), _words(package or clang))


def load() -> list[Flag]:
    return list(read(TABLES / "nvcc_flags.tsv", _flag))


def load_host() -> list[HostFlag]:
    return list(read(TABLES / "host_flags.tsv", _host_flag))


def flags_in(text: str, clang: int) -> list[str]:
    """The words of a file such as compiler.flags, as far as they concern that release of clang."""
    lines = re.findall(r"^(\d+) (.*)", text, re.MULTILINE)
    return [flag for first, words in lines if clang >= int(first) for flag in words.split()]
