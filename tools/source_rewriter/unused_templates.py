"""nvcc's device pass looks up no name in a template that is never used, so a mistake there does no harm."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable

from .diagnostics import Error
from .text import Edit, code_of, edited

UNDECLARED = "use of undeclared identifier"
PRAGMA = re.compile(r"^[ \t]*#pragma .*", re.MULTILINE)
# In a template the lambda is dependent, so this is an error only where the template is used.
NEVER_INSTANTIATED = "[] {}.never_instantiated();"


def emptied(text: str, errors: Iterable[Error]) -> str:
    """Replaces each block that has an undeclared name. The result compiles only if none of them is ever used."""
    offsets = sorted(error.offset for error in errors if error.text.startswith(UNDECLARED))
    edits: list[Edit] = []
    opened: list[int] = []
    for brace in re.finditer("[{}]", code_of(text)):
        if brace[0] == "{":
            opened.append(brace.end())
        elif opened:
            start = opened.pop()
            first, last = bisect_left(offsets, start), bisect_left(offsets, brace.start())
            if first < last:
                edits.append(Edit(start, brace.start(), NEVER_INSTANTIATED))
                del offsets[first:last]
    # A loop's pragma has to go with its loop.
    for start, end, _ in edits:
        text = text[:start] + PRAGMA.sub(lambda found: " " * len(found[0]), text[start:end]) + text[end:]
    return edited(text, edits)
