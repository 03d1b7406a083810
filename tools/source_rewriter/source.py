"""Preprocessed text, with what the repairs look up in it. Each index is made once, when it is first needed."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

from .text import code_of

BOUNDARY = re.compile(r"[;{}]|(?<!:):(?!:)(?=\s*(?:static\s+|extern\s+)?__attribute__)")
SCOPE = re.compile(r"\bnamespace\s+([\w:]+)\s*\{|[{}]")


class Source:
    def __init__(self, text: str, relocatable: bool) -> None:
        self.text = text
        self.relocatable = relocatable

    @cached_property
    def code(self) -> str:
        return code_of(self.text)

    @cached_property
    def _boundaries(self) -> list[int]:
        return [0, *(found.end() for found in BOUNDARY.finditer(self.code)), len(self.code)]

    @cached_property
    def _namespaces(self) -> tuple[list[int], list[str]]:
        offsets, names, enclosing = [0], [""], [""]
        for found in SCOPE.finditer(self.code):
            if found[0] != "}":
                enclosing.append(enclosing[-1] + (f"{found[1]}::" if found[1] else ""))
            elif len(enclosing) > 1:
                enclosing.pop()
            offsets.append(found.end())
            names.append(enclosing[-1])
        return offsets, names

    def namespace_at(self, offset: int) -> str:
        offsets, names = self._namespaces
        return names[bisect_right(offsets, offset) - 1]

    def statement_at(self, offset: int) -> tuple[int, int]:
        """From after the last label, brace or semicolon, up to and with the next."""
        index = bisect_right(self._boundaries, offset)
        start, end = self._boundaries[index - 1 : index + 1]
        return end - len(self.code[start:end].lstrip(" \t\n#")), end
