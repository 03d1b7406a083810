"""Reads and edits preprocessed C++."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

# Preprocessed text has no comments. A number's digit separators match no character literal that matters.
NOT_CODE = re.compile(
    r"""\n[ \t]*\#[^\n]*
      | "(?<=R")([^\s()\\"]{0,16})\(.*?\)\1"
      | "(?:[^"\\\n]|\\.)*"
      | '(?:[^'\\\n]|\\[^\n][^'\n]*)'""",
    re.VERBOSE | re.DOTALL,
)
LINE_MARKER = re.compile(r'\n# \d+ "((?:[^"\\\n]|\\.)*)"([ \d]*)')
TOKEN = re.compile(r"[\w$]+|->|::|\S")
ESCAPE = re.compile(rb"\\([0-7]{3}|.)")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def _blank(found: re.Match[str]) -> str:
    size = len(found[0])
    if found[0][0] == "\n":
        return "\n" + "#".rjust(found[0].index("#")).ljust(size - 1)
    return '"'.ljust(size)


def code_of(text: str) -> str:
    """The text at the same offsets, with only the first character of each literal and directive."""
    return NOT_CODE.sub(_blank, "\n" + text)[1:]


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Every line stays where it is. An edit that repeats or overlaps an earlier one is left out."""
    pieces, done = [], 0
    for start, end, new in sorted(dict.fromkeys(edits), key=lambda edit: edit[:2]):
        if start >= done:
            breaks = re.findall(r"\n(?:[ \t]*#[^\n]*(?=\n))?", text[start:end])
            pieces += [text[done:start], new, *breaks]
            done = end
    return "".join([*pieces, text[done:]])


def _unescaped(found: re.Match[bytes]) -> bytes:
    return bytes([int(found[1], 8)]) if len(found[1]) == 3 else {b"t": b"\t", b"n": b"\n"}.get(found[1], found[1])


def files_read(text: str) -> dict[str, bool]:
    """The files that the line markers name, in order, and whether each is a system header."""
    files: dict[str, bool] = {}
    for name, flags in LINE_MARKER.findall(text):
        if "1" in flags or name in files:
            files[name] = files.get(name, False) or "3" in flags
    return {
        os.fsdecode(ESCAPE.sub(_unescaped, os.fsencode(name))): is_system
        for name, is_system in files.items()
        if not name.startswith("<")
    }


def own_stretches(text: str) -> Iterator[tuple[int, int]]:
    """The spans that come from no system header."""
    start = None
    for marker in LINE_MARKER.finditer(text):
        if "3" not in marker[2]:
            start = marker.start() if start is None else start
        elif start is not None:
            yield start, marker.start()
            start = None
    if start is not None:
        yield start, len(text)
