"""Hides device code from the host's warnings. nvcc's host compiler never sees it, but clang's host pass does."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .text import Edit, code_of, edited, own_stretches

DEVICE = re.compile(r"__attribute__\(\((?:device|global)\)\)")
HOST = "__attribute__((host))"
TOKEN = re.compile(r"[(){};]")
# After a member's braced initialiser comes another, or the constructor's body.
CONTINUES = re.compile(r"\s*(?:\{|,\s*\w+\s*[({])")
HIDE = '#pragma clang diagnostic push\n#pragma clang diagnostic ignored "-Weverything"'
SHOW = "#pragma clang diagnostic pop"
LINE = re.compile(r"\n(?:# (\d+) )?")


def _extent(code: str, start: int) -> tuple[int, int]:
    """Where the head of the declaration at `start` ends, and where all of it does."""
    depth, head = 0, 0
    for token in TOKEN.finditer(code, start):
        if token[0] == "{" and depth == 0:
            head = head or token.start()
        depth += (token[0] in "({") - (token[0] in ")}")
        if depth < 0 or (depth == 0 and token[0] in ";}" and not CONTINUES.match(code, token.end())):
            return head or token.start(), token.end()
    return head or len(code), len(code)


def _device_code(text: str) -> Iterator[tuple[int, int]]:
    code, done = code_of(text), 0
    for first, last in own_stretches(text):
        done = max(done, first)
        while qualifier := DEVICE.search(code, done, last):
            start = qualifier.start()
            beginning = max(done, *(code.rfind(mark, done, start) for mark in ";{}"))
            head, end = _extent(code, start)
            done = max(head, qualifier.end())
            if HOST not in code[beginning:head]:
                yield start, end
                done = end


def hidden(text: str) -> str:
    """A directive needs a line of its own, so a marker after each gives the next line its old number."""
    edits, line, counted = [], 1, 0
    for span in _device_code(text):
        for offset, directive in zip(span, (HIDE, SHOW)):
            for marker in LINE.findall(text, counted, offset):
                line = int(marker) - 1 if marker else line + 1
            counted = offset
            edits.append(Edit(offset, offset, f"\n{directive}\n# {line}\n"))
    return edited(text, edits)
