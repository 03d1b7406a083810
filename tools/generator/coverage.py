"""docs/reference/coverage.md."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from name_table.names import OLDEST_ROCM, STATUSES, Name

from .earned import ACCOUNTED_APIS
from .text import BANNER, item

INTRODUCTION = """
# Coverage of the host API

Every name of CUDA's runtime API, driver API and NVRTC, with its status on AMD. [Host API](../host-api.md) describes the
behaviour that they share, and [device coverage](device-coverage.md) lists the device builtins.

| Status | Meaning |
|---|---|
| exact | Same signature, same result. A function also has a test that runs it on NVIDIA and in the simulator |
| linked | Passed to ROCm, compiled and linked, but no test runs it on both |
| differs | Works, with the difference that is stated below |
| unsupported | Using it is a compile error that names it and gives the reason |

A name that has several signatures counts once, under the worst of their statuses. The counts include the CUDA 11 and
12 names that CUDA 13 dropped.

Tests run {run} of the {supported} supported runtime and driver functions, on an NVIDIA GPU and at both widths of the
[simulator](../simulator.md). None has run on an AMD GPU. Each of the others has [a reason](#not-run).
"""
CLOSING = """The exact types, enumerators and macros are the rest of `tables/names`. A macro that stands for a linked
function counts as linked.
"""


def grouped(title: str, rows: Sequence[Name], heading: Callable[[Name], str]) -> list[str]:
    groups: dict[str, list[Name]] = {}
    for row in rows:
        groups.setdefault(heading(row), []).append(row)
    lines = [f"## {title}", ""]
    for text, members in groups.items():
        entry = text if re.match("cu|hip|roc", text) else text[0].upper() + text[1:]
        lines.append(item(entry, (row.qualified for row in members)))
    return [*lines, ""]


def one_row_each(names: Sequence[Name]) -> list[Name]:
    """Of a name's signatures, the one with the worst status."""
    worst = {row.name: row for row in sorted(names, key=lambda row: STATUSES.index(row.status))}
    return [row for row in names if worst[row.name] is row]


def files(names: Sequence[Name], reasons: Mapping[str, str], libraries: Sequence[str]) -> dict[str, str]:
    rows = one_row_each(names)
    supported = [row for row in rows if row.api in ACCOUNTED_APIS and row.kind == "functions" and row.supported]
    idle = [row for row in supported if row.name in reasons]
    introduction = INTRODUCTION.format(run=len(supported) - len(idle), supported=len(supported))
    counts = Counter((row.group, row.status) for row in rows)
    lines = [f"<!-- {BANNER} -->{introduction}", f"| Group | {' | '.join(STATUSES)} |", "|---|--:|--:|--:|--:|"]
    for group in dict.fromkeys(row.group for row in rows):
        lines.append(f"| {group} | {' | '.join(str(counts[group, status]) for status in STATUSES)} |")
    lines += ["", *libraries]
    lines += grouped("Differs", [row for row in rows if row.status == "differs"], lambda row: row.note)
    lines += grouped("Unsupported", [row for row in rows if not row.supported], lambda row: row.note)
    lines += grouped("Not run", idle, lambda row: reasons[row.name])
    newer = sorted((row for row in rows if row.rocm_test), key=lambda row: row.since)
    lines += grouped(f"Needs a ROCm newer than {OLDEST_ROCM}", newer, lambda row: f"ROCm {row.since}")
    for status in ("linked", "exact"):
        functions = [row for row in rows if row.status == status and row.kind == "functions"]
        lines += grouped(f"{status.capitalize()} functions", functions, lambda row: row.api)
    lines.append(CLOSING)
    return {"docs/reference/coverage.md": "\n".join(lines)}
