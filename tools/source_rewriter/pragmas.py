"""A `#pragma unroll` that no loop follows. nvcc ignores it, and clang refuses it."""

from __future__ import annotations

import re

from .text import Edit, code_of, edited

PRAGMA = re.compile(r"#pragma (?:no)?unroll\b[^\n]*")
LOOP = re.compile(r"[\s#]*(?:(?:for|while|do|__attribute__)\b|\[\[)")


def rewrite(text: str) -> str:
    suspects = [found for found in PRAGMA.finditer(text) if not LOOP.match(text, found.end())]
    if not suspects:
        return text
    code = code_of(text)
    strays = [found for found in suspects if code[found.start()] == "#" and not LOOP.match(code, found.end())]
    return edited(text, (Edit(*found.span(), "") for found in strays))
