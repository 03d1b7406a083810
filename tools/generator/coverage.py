"""docs/coverage.md."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence

from name_table.names import OLDEST_ROCM, STATUSES, Name

from .text import BANNER, item

INTRODUCTION = """
# Coverage of the host API

Every name of CUDA's runtime API, driver API and NVRTC, with its status on AMD. [Host API](host-api.md) describes the
behaviour that they share, and [device coverage](device-coverage.md) lists the device builtins.

| Status | Meaning |
|---|---|
| exact | Same signature, same result |
| linked | Passed to ROCm, compiled and linked, but never run |
| differs | Works, with the difference that is stated below |
| unsupported | Using it is a compile error that names it and gives the reason |

A name that has several signatures counts once, under the worst of their statuses. The counts include the CUDA 11 and
12 names that CUDA 13 dropped.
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


def files(names: Sequence[Name], libraries: Sequence[str]) -> dict[str, str]:
    worst = {row.name: row for row in sorted(names, key=lambda row: STATUSES.index(row.status))}
    rows = [row for row in names if worst[row.name] is row]
    counts = Counter((row.group, row.status) for row in rows)
    lines = [f"<!-- {BANNER} -->{INTRODUCTION}", f"| Group | {' | '.join(STATUSES)} |", "|---|--:|--:|--:|--:|"]
    for group in dict.fromkeys(row.group for row in rows):
        lines.append(f"| {group} | {' | '.join(str(counts[group, status]) for status in STATUSES)} |")
    lines += ["", *libraries]
    lines += grouped("Differs", [row for row in rows if row.status == "differs"], lambda row: row.note)
    lines += grouped("Unsupported", [row for row in rows if not row.supported], lambda row: row.note)
    newer = sorted((row for row in rows if row.rocm_test), key=lambda row: row.since)
    lines += grouped(f"Needs a ROCm newer than {OLDEST_ROCM}", newer, lambda row: f"ROCm {row.since}")
    exact = [row for row in rows if row.status == "exact" and row.kind == "functions"]
    lines += grouped("Exact functions", exact, lambda row: row.api)
    lines.append("The exact types, enumerators and macros are the rest of `tables/names`.\n")
    return {"docs/coverage.md": "\n".join(lines)}
