"""What the steps of one run share."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from source_rewriter import pipeline

from .command_line import CommandLine
from .settings import Settings


class Build(NamedTuple):
    toolkit: Path
    settings: Settings
    line: CommandLine
    scratch: Path

    def announce(self, command: Sequence[str]) -> bool:
        """Shows the command if that is asked for, and says whether to run it."""
        if self.line.has("v", "dryrun"):
            print("#$", shlex.join(command), file=sys.stderr, flush=True)
        return not self.line.has("dryrun")

    def run(self, *command: str) -> None:
        if self.announce(command):
            pipeline.run(command)

    def temporary(self, name: str) -> str:
        return os.path.join(tempfile.mkdtemp(dir=self.scratch), name)

    def host_compiler(self) -> str:
        named = self.line.last("ccbin") or os.environ.get("NVCC_CCBIN", "")
        if os.path.isdir(named):
            return os.path.join(named, "g++")
        return named or shutil.which("g++") or self.settings.clang[0]


def write_whole(path: str, contents: bytes) -> None:
    """Writes to standard output if there is no path. A file that cannot be finished is removed."""
    if path in ("", "-"):
        sys.stdout.buffer.write(contents)
        sys.stdout.flush()
        return
    with open(path, "wb") as file:
        try:
            file.write(contents)
            file.flush()
        except BaseException:
            if os.path.isfile(path):
                os.unlink(path)
            raise
