"""Templates that nvcc reads more leniently than clang."""

from __future__ import annotations

from .diagnostics import Error
from .source import Source
from .text import TOKEN, Edit

DEFERRED = "([]{}, "
LONGEST_OPERAND = 2000
KEYWORDS = ("return", "else", "do", "case", "throw", "sizeof", "delete", "if", "while", "for", "switch")


def add_this(_: Source, error: Error) -> list[Edit]:
    return [Edit(error.offset, error.offset, "this->")]


def add_keyword(_: Source, error: Error) -> list[Edit]:
    return [Edit(error.offset, error.offset, "typename " if "'typename'" in error.text else "template ")]


def _operand_start(code: str, end: int) -> int:
    """Where the postfix expression that ends at `end` starts."""
    tokens = list(TOKEN.finditer(code, max(end - LONGEST_OPERAND, 0), end))
    start, depth, after = end, 0, "."
    for token in reversed(tokens):
        word = token[0]
        is_name = word.isidentifier() and word not in KEYWORDS
        if depth == 0:
            continues = {
                ".": is_name or word in ")]",
                "[": is_name or word in ")]",
                "(": is_name,
            }.get(after, word in (".", "->", "::"))
            if not continues:
                break
        depth += (word in ")]") - (word in "([")
        start, after = token.start(), "." if word in ("->", "::") else word
    return start


def defer(source: Source, error: Error) -> list[Edit]:
    """nvcc wants a complete type only once the template is used. A lambda makes the operand dependent, so clang waits.

    -fdelayed-template-parsing would also let the calls in every template find overloads that are declared later.
    """
    start, end = error.ranges[0] if error.ranges else (_operand_start(source.code, error.offset), error.offset)
    if start == end or source.text.startswith(DEFERRED, start):
        return []
    return [Edit(start, start, DEFERRED), Edit(end, end, ")")]
