"""Keeps one name for each internal device variable of relocatable code.

See static-renamed in docs/reference/vendor-faults.md.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from .source import Source
from .text import TOKEN, Edit, edited, own_stretches

SPACE = re.compile(r"__attribute__\(\((?:device|constant)\)\)")
TAKES_PARENTHESES = ("__attribute__", "alignas", "decltype")
# A constant stays as it is, so that it can still be folded.
LEFT_ALONE = re.compile(r"\b(?:template|operator|extern|constexpr|shared|const\b(?![^=]*\*))\b")


def _declared(code: str, start: int) -> tuple[list[str], int]:
    """The variables that the declaration at `start` names before any initialiser, and where it ends."""
    names, depth, before, initialised = [], 0, "", False
    for token in TOKEN.finditer(code, start):
        word = token[0]
        if depth == 0 and not initialised:
            if word == "(" and before not in TAKES_PARENTHESES:
                break
            if before.isidentifier() and word in ("[", "=", ",", ";", "{"):
                names.append(before)
            initialised = word in ("=", "{")
        if depth == 0 and word == ";":
            return names, token.end()
        opening, closing = ("([{", ")]}") if initialised else ("([<", ")]>")
        depth, before = depth + (word in opening) - (word in closing), word
        if depth < 0:
            break
    return [], start


def _edits(source: Source) -> Iterator[Edit]:
    for first, last in own_stretches(source.text):
        for space in SPACE.finditer(source.code, first, last):
            start, end = source.statement_at(space.start())
            head = source.code[start:end]
            if source.scope_at(start).is_namespace and re.search(r"\bstatic\b", head) and not LEFT_ALONE.search(head):
                names, end = _declared(source.code, start)
                if names and not re.search(r"\b(?:struct|class|union|enum)\b[^=]*\{", head):
                    uses = "".join(f"(void)__builtin_addressof({name}); " for name in names)
                    yield Edit(end, end, f" __attribute__((unused)) static void cuda_to_hip_uses_{end}() {{ {uses}}}")


def used_by_host(text: str) -> str:
    """Puts a host function that names the variable right after it, ahead of any kernel."""
    return edited(text, _edits(Source(text)))
