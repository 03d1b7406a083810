"""Turns nvcc's options into those of clang, of the host compiler and of the linker."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence

from name_table import flags
from name_table.flags import FAST_MATH, HostFlag

from .command_line import CommandLine, Option
from .settings import Settings


def is_nvidias_folder(folder: str) -> bool:
    """NVIDIA's own headers would hide ours."""
    return os.path.exists(os.path.join(folder, "crt/host_config.h"))


def _filled(option: Option) -> list[str]:
    if option.flag.value == "paths" and is_nvidias_folder(option.value):
        return []
    return [word.replace("{}", option.value) for word in option.flag.clang]


def _of_kinds(line: CommandLine, *kinds: str) -> Iterator[tuple[str, str]]:
    return (
        (option.flag.kind, word) for option in line.options if option.flag.kind in kinds for word in _filled(option)
    )


def _from_host_flag(flag: str, rows: Sequence[HostFlag]) -> list[str]:
    for row in rows:
        if found := re.fullmatch(row.pattern, flag, re.DOTALL):
            return [word.format(flag) if "{}" in word else word.format(flag, *found.groups()) for word in row.clang]
    return [flag]


def for_cuda_file(line: CommandLine, settings: Settings) -> list[str]:
    rows, words = flags.load_host(), []
    for kind, word in _of_kinds(line, "common", "host", "device"):
        if kind == "host":
            words += _from_host_flag(word, rows)
        elif word == FAST_MATH:
            words += settings.fast_math_flags
        elif word != "-D__CUDACC__":  # FindCUDA adds this, and HIP must be read without it.
            words.append(word)
    return words


def for_host_file(line: CommandLine, language: str) -> list[str]:
    """The library's headers need C++17, here as in a CUDA file."""
    standards = [row for row in flags.load_host() if row.pattern.startswith("-std=")]
    words = [word for _, flag in _of_kinds(line, "common", "host") for word in _from_host_flag(flag, standards)]
    words += [word for _, word in _of_kinds(line, "device") if word.startswith("-DCUDA_API_")]
    return [word for word in words if language == "c++" or not re.match(r"-std=.*\+\+", word)]


def for_link(line: CommandLine) -> tuple[list[str], list[str]]:
    """What goes before the objects, and what goes after them."""
    words = list(_of_kinds(line, "host", "link"))
    after = [word for kind, word in words if kind == "link" or word.startswith("-Wl,")]
    return [word for kind, word in words if kind == "host" and not word.startswith("-Wl,")], after
