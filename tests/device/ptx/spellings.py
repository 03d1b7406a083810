"""The spellings of each form in the table that the tests try."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from ptx_rewriter.forms import WIDTHS, Form

# A form with more spellings than this is tried with every pair of its modifiers, and so is one that accesses memory.
MOST_IN_FULL = 400


def seeded(text: str) -> int:
    return zlib.crc32(text.encode()) * 0x9E3779B97F4A7C15 >> 32 & 0xFFFFFFFF


def _can_saturate(to: str, source: str) -> bool:
    if to[0] == source[0]:
        return WIDTHS[to] < WIDTHS[source]
    return to[0] == "u" or WIDTHS[to] <= WIDTHS[source]


def _nvcc_takes(form: Form, words: Sequence[str]) -> bool:
    """The table lets through a few harmless spellings that ptxas refuses."""
    types = [word for word in words if word in WIDTHS]
    if form.row.hip == "convert_integer" and "sat" in words:
        return _can_saturate(*types)
    if form.opcode == "cp":
        return True
    is_local = any(word.startswith(("shared", "local", "const")) for word in words)
    if is_local and any(word.startswith(("L1::", "L2::")) for word in words):
        return False
    return "v4" not in words or WIDTHS[types[0]] < 64


def _covering(choices: Sequence[tuple[str, ...]], together: int) -> Iterator[tuple[str, ...]]:
    """Those that bring a new combination of that many modifiers."""
    seen: set[tuple[tuple[int, str], ...]] = set()
    for words in choices:
        groups = set(combinations(enumerate(("", *words)), together))
        if not groups <= seen:
            seen |= groups
            yield words


def spellings(form: Form, every: bool) -> list[tuple[str, ...]]:
    """Without `every`, just enough of them to have each modifier, and each left out."""
    slots = [(*slot.choices, *[""] * slot.optional) for slot in form.slots]
    chosen = sorted(
        (words for words in product(*slots) if _nvcc_takes(form, words)), key=lambda words: seeded(str(words))
    )
    if not every:
        chosen = list(_covering(chosen, 1))
    elif len(chosen) > MOST_IN_FULL or "[]" in form.row.cuda:
        chosen = list(_covering(chosen, 2))
    return [tuple(filter(None, words)) for words in chosen]
