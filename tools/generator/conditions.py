"""The conditions of the preprocessor and of CMake, as far as the tests use them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class UndecidedError(Exception):
    """A condition that rests on something which is not known here."""


def _split(words: Sequence[str], separator: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    depth = 0
    for word in words:
        depth += (word == "(") - (word == ")")
        if word == separator and depth == 0:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def holds(words: Sequence[str], operators: tuple[str, str, str], simple: Callable[[Sequence[str]], bool]) -> bool:
    """`operators` are the language's or, and and not. `simple` decides what has none of them."""
    either, both, negation = operators
    for separator, combine in ((either, any), (both, all)):
        if len(parts := _split(words, separator)) > 1:
            return combine(holds(part, operators, simple) for part in parts)
    if words and words[0] == negation:
        return not holds(words[1:], operators, simple)
    if words and (words[0], words[-1]) == ("(", ")"):
        return holds(words[1:-1], operators, simple)
    return simple(words)
