"""The command line of `cuda-to-hip-rewrite`, and how it and the nvcc stand-in end."""

from __future__ import annotations

import signal
import sys
from collections.abc import Sequence
from typing import Callable

from . import pipeline

USAGE = "usage: cuda-to-hip-rewrite COMPILER ARGUMENT...\nRuns hipcc or clang++ on a rewritten copy of the source."


def status_of(name: str, work: Callable[[], object]) -> int:
    """Temporary files are removed even when the build is stopped."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        work()
    except pipeline.FailedError as failure:
        return failure.status
    except OSError as error:
        print(f"{name}: {error.filename}: {error.strerror}" if error.filename else f"{name}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


def main(words: Sequence[str]) -> int:
    if list(words) in (["-h"], ["--help"]):
        print(USAGE)
        return 0
    if len(words) < 2:
        print(USAGE, file=sys.stderr)
        return 2
    return status_of("cuda-to-hip-rewrite", lambda: pipeline.compile_(words))
