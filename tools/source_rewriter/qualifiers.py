"""A function that is declared twice with other execution spaces. nvcc merges them, where clang sees two functions."""

from __future__ import annotations

import re

from .diagnostics import Error
from .source import Source
from .text import TOKEN, Edit

SPACE = re.compile(r"__attribute__\(\((host|device)\)\)")
OTHER_DECLARATION = re.compile(
    r"member declaration nearly matches|previous declaration|.*target attributes do not match"
)


def _head(source: Source, name: int) -> tuple[int, set[str]]:
    """Where the name at `name` starts, with its classes and namespaces, and the spaces that stand before it."""
    first = source.statement_at(name)[0]
    start, depth, after = name, 0, ""
    for token in reversed(list(TOKEN.finditer(source.code, first, name))):
        word = token[0]
        if not (depth or word == "::" or after in ("::", "<")):
            break
        depth += (word == ">") - (word == "<")
        start, after = token.start(), word
    return start, set(SPACE.findall(source.code, first, name))


def merge(source: Source, error: Error) -> list[Edit]:
    """Both get the spaces that either writes out."""
    others = [offset for text, offset in error.notes if OTHER_DECLARATION.match(text)]
    if len(others) != 1:
        return []
    heads = [_head(source, name) for name in (error.offset, *others)]
    return [
        Edit(start, start, f" __attribute__(({space})) ")
        for start, spaces in heads
        for space in sorted((heads[0][1] | heads[1][1]) - spaces)
    ]
