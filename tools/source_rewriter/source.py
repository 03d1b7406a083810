"""Preprocessed text, with what the repairs look up in it. Each index is made once, when it is first needed."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from .text import code_of

BOUNDARY = re.compile(r"[;{}]|(?<!:):(?!:)(?=\s*(?:static\s+|extern\s+)?__attribute__)")
SCOPE = re.compile(r'\b(?:namespace\b\s*([\w:]*)|extern\s*")\s*\{|[{}]')


class Scope(NamedTuple):
    namespace: str
    is_namespace: bool


class Source:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def code(self) -> str:
        return code_of(self.text)

    @cached_property
    def _boundaries(self) -> list[int]:
        return [0, *(found.end() for found in BOUNDARY.finditer(self.code)), len(self.code)]

    @cached_property
    def _scopes(self) -> tuple[list[int], list[Scope]]:
        offsets, scopes, enclosing = [0], [Scope("", True)], [Scope("", True)]
        for found in SCOPE.finditer(self.code):
            if found[0] != "}":
                enclosing.append(
                    Scope(enclosing[-1].namespace + (f"{found[1]}::" if found[1] else ""), found[0] != "{")
                )
            elif len(enclosing) > 1:
                enclosing.pop()
            offsets.append(found.end())
            scopes.append(enclosing[-1])
        return offsets, scopes

    def scope_at(self, offset: int) -> Scope:
        offsets, scopes = self._scopes
        return scopes[bisect_right(offsets, offset) - 1]

    def statement_at(self, offset: int) -> tuple[int, int]:
        """From after the last label, brace or semicolon, up to and with the next."""
        index = bisect_right(self._boundaries, offset)
        start, end = self._boundaries[index - 1 : index + 1]
        return end - len(self.code[start:end].lstrip(" \t\n#")), end
