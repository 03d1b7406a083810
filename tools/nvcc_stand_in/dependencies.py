"""The -M family for a CUDA file. Any pass may read a header that the others do not."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from source_rewriter.text import files_read

from .command_line import CommandLine


def _escaped(path: str) -> str:
    return re.sub(r"([ \t#])", r"\\\1", path).replace("$", "$$")


def rule(line: CommandLine, source: str, target: str, passes: Sequence[str]) -> bytes:
    """FindCUDA counts on nvcc's space before the colon."""
    everything = line.has("M", "MD")
    headers = dict.fromkeys(
        _escaped(name) for text in passes for name, is_system in files_read(text).items() if everything or not is_system
    )
    text = f"{line.last('MT') or _escaped(target)} : " + " \\\n    ".join([_escaped(source), *headers]) + "\n"
    return os.fsencode(text + "".join(f"\n{header}:\n" for header in headers if line.has("MP")))
