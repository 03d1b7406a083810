"""Hides device code from the host's warnings. nvcc's host compiler never sees it, but clang's host pass does."""

from __future__ import annotations

import re

from .text import Edit, code_of, edited, own_stretches

DEVICE = re.compile(r"__attribute__\(\((?:device|global)\)\)")
HOST = "__attribute__((host))"
TOKEN = re.compile(r"[(){};]")
# After a member's braced initialiser comes another, or the constructor's body.
CONTINUES = re.compile(r"\s*(?:\{|,\s*\w+\s*[({])")
HIDE = r'_Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Weverything\"") '
SHOW = ' _Pragma("clang diagnostic pop")'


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


def hidden(text: str) -> str:
    code, edits, done = code_of(text), [], 0
    for first, last in own_stretches(text):
        done = max(done, first)
        while qualifier := DEVICE.search(code, done, last):
            start = qualifier.start()
            beginning = max(done, *(code.rfind(mark, done, start) for mark in ";{}"))
            head, end = _extent(code, start)
            done = max(head, qualifier.end())
            if HOST not in code[beginning:head]:
                edits += [Edit(start, start, HIDE), Edit(end, end, SHOW)]
                done = end
    return edited(text, edits)
