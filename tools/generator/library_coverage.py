"""The libraries' part of docs/reference/coverage.md, and docs/reference/library-coverage.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from name_table.names import Name, select

from .coverage import grouped
from .libraries import LIBRARIES, OLDEST_ROCM, RCCL
from .library_headers import rocm_test
from .text import BANNER

SUMMARY = """## Libraries

The functions of each header in CUDA 13.0 and NCCL 2.28. One counts as supported when a call with CUDA's types compiles
and links against ROCm 7.2, and as exact only when a test also runs it on NVIDIA and at both widths of the simulator.
[Library coverage](library-coverage.md) lists the names. The last column counts every function that hipify-perl 7.2.4
renames, whether or not the call then compiles or can succeed. For NCCL it counts those that RCCL has under the same
name.

cuRAND's device API gives NVIDIA's sequences. The host API's pseudorandom generators give rocRAND's instead: see
[random numbers](../libraries.md#random-numbers).

| Library | Header | Functions | exact | linked | differs | Supported | hipify-perl |
|---|---|--:|--:|--:|--:|--:|--:|"""

INTRODUCTION = """
# Coverage of the libraries

The status on AMD of the names of cuBLAS, cuFFT, cuRAND, cuSPARSE, cuSOLVER and NCCL.
[Coverage](coverage.md#libraries) has the totals, and `tables/names` has every name.

An exact function has the same signature and the same mathematics, and a test that runs it on NVIDIA and at both widths
of the simulator. Sums may be taken in another order, and so round differently. A function that this page does not call
exact, different or unsupported is linked: it is passed to ROCm, compiled and linked, but no test runs it on both.
"""
# A reason that more enumerators share is listed with their types alone.
LONGEST_RUN = 16


def summary(names: Sequence[Name]) -> list[str]:
    lines = [SUMMARY]
    for library in LIBRARIES:
        functions = select(names, library.api, "functions")
        statuses = {row.name: row.status for row in functions}
        if not statuses:
            continue
        counts = Counter(statuses.values())
        unchanged = sum(row.hip == "-" for row in functions) if library.backend == RCCL else 0
        shares = [
            f"{count} ({count / len(statuses):.0%})"
            for count in (len(statuses) - counts["unsupported"], library.hipify + unchanged)
        ]
        working = [counts[status] for status in ("exact", "linked", "differs")]
        cells = [library.title, f"`{library.header}`", len(statuses), *working, *shares]
        lines.append(f"| {' | '.join(map(str, cells))} |")
    return [*lines, ""]


def files(names: Sequence[Name]) -> dict[str, str]:
    refused = [row for row in names if not row.supported]
    runs = Counter(row.note for row in refused if row.kind == "enumerators")
    refused = [row for row in refused if row.kind != "enumerators" or runs[row.note] <= LONGEST_RUN]
    newer = [row for row in names if rocm_test(row)]
    lines = [f"<!-- {BANNER} -->{INTRODUCTION}"]
    titles = {library.api: library.title for library in LIBRARIES}
    exact = [row for row in names if row.status == "exact" and row.kind == "functions"]
    lines += grouped("Exact functions", exact, lambda row: titles[row.api])
    lines += grouped("Differs", [row for row in names if row.status == "differs"], lambda row: row.note)
    lines += grouped("Unsupported", refused, lambda row: row.note)
    lines += grouped(f"Needs a ROCm newer than {OLDEST_ROCM}", newer, lambda row: f"ROCm {row.since}")
    return {"docs/reference/library-coverage.md": "\n".join(lines)}
