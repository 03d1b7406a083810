"""The commands that clang's driver would run, and variants of those that read the source.

Giving the driver a preprocessed file instead would silently lose every -Wp option, and compiler.flags has one.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

WORD = r'"((?:[^"\\]|\\.)*)"'
JOB = re.compile(rf"^(?: {WORD})+$", re.MULTILINE | re.DOTALL)
ACTIONS = ("-emit-obj", "-emit-llvm-bc", "-emit-llvm", "-S", "-fsyntax-only")
PREPROCESSING = ("-D", "-U", "-include", "-imacros", "-dependency-file")
# clang keeps these to itself inside a macro's expansion, which it cannot see in preprocessed text.
MACRO_WARNINGS = (
    "parentheses-equality",
    "unused-value",
    "self-assign",
    "tautological-compare",
    "constant-logical-operand",
    "gnu-line-marker",
    "unknown-warning-option",
)


def list_jobs(command: Sequence[str], folder: Path) -> list[list[str]]:
    """The files between the jobs are in `folder`. There are none if the driver refuses the command."""
    result = subprocess.run([*command, "-###"], capture_output=True, env={**os.environ, "TMPDIR": str(folder)})
    listing = os.fsdecode(result.stderr)
    remarks = JOB.sub("", listing)
    if result.returncode != 0 or "error: " in remarks:
        return []
    sys.stderr.writelines(line for line in remarks.splitlines(keepends=True) if "warning: " in line)
    jobs = [
        [re.sub(r"\\(.)", r"\1", word) for word in re.findall(WORD, job[0], re.DOTALL)] for job in JOB.finditer(listing)
    ]
    # Some releases name a folder for each target, and remove it as they exit.
    for word in (word for job in jobs for word in job if word.startswith(f"{folder}{os.sep}")):
        Path(word).parent.mkdir(parents=True, exist_ok=True)
    return jobs


def compiles_source(job: Sequence[str]) -> bool:
    return job[1] == "-cc1" and job[-3:-1] == ["-x", "hip"] and job[-1] != "-" and any(word in ACTIONS for word in job)


def is_for_device(job: Sequence[str]) -> bool:
    return "-fcuda-is-device" in job


def _without(job: Sequence[str], options: Sequence[str]) -> list[str]:
    """Leaves out each of the options with its value."""
    kept, words = [], iter(job)
    for word in words:
        if word in options:
            next(words)
        else:
            kept.append(word)
    return kept


def with_options(job: Sequence[str], *options: str) -> list[str]:
    return [*job[:-3], *options, *job[-3:]]


def doing(job: Sequence[str], *action: str) -> list[str]:
    """The job with another action in place of its own and its output."""
    return with_options([word for word in _without(job, ["-o"]) if word not in ACTIONS], *action)


def reading(job: Sequence[str], preprocessed: Path) -> list[str]:
    """The job with another input, in which no macro is expanded a second time."""
    quiet = [f"-Wno-{warning}" for warning in MACRO_WARNINGS]
    return [*_without(job[:-3], PREPROCESSING), "-undef", *quiet, "-x", "hip-cpp-output", str(preprocessed)]
