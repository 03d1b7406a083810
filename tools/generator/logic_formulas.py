"""The shortest formula for each function of three bits, which PTX's lop3 names by its truth table."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from .text import GENERATED, source

# An operation, and the truth tables of its operands.
Formula = tuple[str, int, int]
LEAVES = {0x00: "0", 0xFF: "1", 0xF0: "a", 0xCC: "b", 0xAA: "c"}


def _next_size(by_size: list[list[int]]) -> Iterator[tuple[int, Formula]]:
    """The functions with one more operation than the last of those found."""
    for lefts, rights in zip(by_size, reversed(by_size)):
        for left, right in product(lefts, rights):
            for operation, table in (("&", left & right), ("|", left | right), ("^", left ^ right)):
                yield table, (operation, left, right)
    for table in by_size[-1]:
        yield table ^ 0xFF, ("~", table, 0)


def files() -> dict[str, str]:
    formulas: dict[int, Formula] = {table: (leaf, 0, 0) for table, leaf in LEAVES.items()}
    by_size = [[table for table, leaf in LEAVES.items() if leaf.isalpha()]]
    while len(formulas) < 256:
        known = len(formulas)
        for table, formula in _next_size(by_size):
            formulas.setdefault(table, formula)
        by_size.append(list(formulas)[known:])
    entries = [
        f"{{'{operation}', 0x{left:02x}, 0x{right:02x}}}," for _, (operation, left, right) in sorted(formulas.items())
    ]
    lines = ["#pragma once", "namespace cuda_to_hip::detail::ptx {"]
    lines += ["// A constant, an input, or an operation on the functions whose truth tables are `left` and `right`."]
    lines += ["struct logic_formula { char operation; unsigned char left, right; };"]
    lines += ["inline constexpr logic_formula logic_formulas[256] = {"]
    lines += [*(f"  {' '.join(entries[first : first + 4])}" for first in range(0, 256, 4)), "};", "}"]
    return {f"{GENERATED}/ptx/logic_formulas.h": source(lines)}
