"""docs/reference/device-coverage.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from name_table.names import Name

from .coverage import grouped
from .text import BANNER

STATUSES = ("exact", "differs", "unsupported")
INTRODUCTION = """
# Coverage of the device builtins

Of CUDA 13's {total} device builtins, {working} work on AMD, each with a test that runs it. A builtin that this page
does not name is exact; [the table](../../tables/names/builtins.tsv) lists them all.

| Status | Meaning |
|---|---|
| exact | Same signature, same result |
| differs | Works, with the difference that is stated below |
| unsupported | Using it is a compile error that names it and gives the reason |

The sign and payload of a NaN that a float or double operation returns are the hardware's, and are not compared.
"""

METHOD = """
## How they are tested

The tests run on 32- and 64-lane wavefronts in the [simulator](../simulator.md), not on AMD hardware. They also build
with nvcc and run on NVIDIA GPUs. The build fails if a row of the table names no test that uses the builtin.

- Exact integer, conversion and rounding operations are compared, in type and bit for bit, with results recorded on an
  NVIDIA GPU for 4,096 edge and seeded operands. To record again, build with nvcc and run `builtins '[record]'` in
  `tests/device/builtins`.
- Approximate float and double functions are compared with `long double` references at 2,048 arguments. The errors
  stated above are the largest seen at 65,536. The simulator's reciprocal, root, exponential, logarithm and sine
  instructions are not AMD's to the last bit, so a function built on them may be further out on hardware.
- Atomics, fences and cache operators are tested for their values. The simulator has no caches, so it cannot show that
  a write becomes visible when it should.
"""


def _counts(label: str, rows: Sequence[Name]) -> str:
    statuses = Counter(row.status for row in rows)
    return f"| {label} | {' | '.join(str(statuses[status]) for status in STATUSES)} |"


def files(builtins: Sequence[Name]) -> dict[str, str]:
    introduction = INTRODUCTION.format(total=len(builtins), working=sum(row.supported for row in builtins))
    lines = [f"<!-- {BANNER} -->{introduction}", f"| CUDA's header | {' | '.join(STATUSES)} |", "|---|---:|---:|---:|"]
    for header in sorted({row.header for row in builtins}):
        lines.append(_counts(header, [row for row in builtins if row.header == header]))
    lines += [_counts("**All**", builtins), ""]
    for title, status in (("Differences", "differs"), ("Unsupported", "unsupported")):
        lines += grouped(title, [row for row in builtins if row.status == status], lambda row: row.note)
    return {"docs/reference/device-coverage.md": "\n".join(lines) + METHOD}
