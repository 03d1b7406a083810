"""docs/reference/ptx-coverage.md."""

from __future__ import annotations

from collections.abc import Sequence

from name_table.names import Name
from ptx_rewriter.forms import SETS

from .coverage import grouped
from .text import BANNER, item

FAMILIES = {
    "integers.h": "Integer arithmetic",
    "carries.h": "Carry chains",
    "logic.h": "Logic and shifts",
    "bits.h": "Bits, fields and permutes",
    "video.h": "Video",
    "comparisons.h": "Comparing and selecting",
    "registers.h": "Moves",
    "conversions.h": "Conversions",
    "floats.h": "Floating point",
    "halves.h": "Half and bfloat16 arithmetic",
    "addresses.h": "Addresses",
    "memory.h": "Loads, stores, fences and copies",
    "atomics.h": "Atomics",
    "warps.h": "Warps",
    "matrix_products.h": "Matrix products",
    "matrix_moves.h": "Matrix loads, stores and transposes",
    "special_registers.h": "Control and special registers",
}
INTRODUCTION = """
# Coverage of inline PTX

These are the forms that [the rewriter](../ptx.md) translates: {opcodes} opcodes and {registers} special registers. Any
other is a compile error. The differences that hold for all of them are
[in the manual](../ptx.md#differences-from-nvidia).

In `add{{.sat}}.u8x4|s8x4`, braces mark a modifier that may be left out, and a bar separates choices. Modifiers other
than types may come in any order. A word in capitals stands for several choices:
"""


def files(rows: Sequence[Name]) -> dict[str, str]:
    def count(kind: str) -> int:
        return len({row.name.replace("{", "").partition(".")[0] for row in rows if row.supported and row.kind == kind})

    lines = [f"<!-- {BANNER} -->{INTRODUCTION.format(opcodes=count('instructions'), registers=count('registers'))}"]
    lines += [item(name, choices.split()) for name, choices in SETS.items()]
    exact = [row for row in rows if row.status == "exact"]
    lines += ["", *grouped("Exact", exact, lambda row: FAMILIES[row.header])]
    for title, status in (("Differences", "differs"), ("Unsupported", "unsupported")):
        lines += grouped(title, [row for row in rows if row.status == status], lambda row: row.note)
    return {"docs/reference/ptx-coverage.md": "\n".join(lines)}
