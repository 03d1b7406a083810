"""The rewriting that every pass of every file goes through, in order. What waits for an error is in repairs.py."""

from __future__ import annotations

from typing import Callable, NamedTuple

import ptx_rewriter

from . import launches, pragmas


class Step(NamedTuple):
    # Keeps every line where it is, and returns the same text where there is nothing to do.
    rewrite: Callable[[str], str]
    # What the new text needs. A file that the step changes is preprocessed again, with this included ahead.
    header: str | None = None


STEPS = (
    Step(ptx_rewriter.rewrite, "cuda_to_hip/detail/ptx/instructions.h"),
    Step(launches.rewrite),
    Step(pragmas.rewrite),
)
