"""Reads clang's errors."""

from __future__ import annotations

import re
from typing import NamedTuple

# These make clang give places in the preprocessed file itself, with their ranges.
OPTIONS = (
    "-fno-diagnostics-use-presumed-location",
    "-fdiagnostics-print-source-range-info",
    "-fno-caret-diagnostics",
    "-ferror-limit",
    "0",
)
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
SPAN = r"\{(\d+):(\d+)-(\d+):(\d+)\}"
MESSAGE = re.compile(r"(?!\d+ \|)(\S.*?):(\d+):(\d+):((?:\{[-:\d]+\})*):? (?:fatal )?(error|warning|note): (.*)")


class Message(NamedTuple):
    line: str  # FILE:LINE
    column: str
    text: str
    source_line: str


class Error(NamedTuple):
    """Its places are offsets into the preprocessed text."""

    text: str
    offset: int
    ranges: list[tuple[int, int]]
    notes: list[tuple[str, int]]


def errors_shown(output: str) -> list[Message]:
    """The errors as the user sees them."""
    lines = COLOUR.sub("", output).split("\n")
    pairs = zip(map(MESSAGE.fullmatch, lines), [*lines[1:], ""])
    return [Message(f"{it[1]}:{it[2]}", it[3], it[6], below) for it, below in pairs if it and it[5] == "error"]


def errors_in(text: str, output: str) -> list[Error]:
    """The errors of a run over `text` with OPTIONS."""
    starts = [0, *(found.end() for found in re.finditer("\n", text)), len(text)]

    def offset(line: str, column: str) -> int:
        """clang's columns count bytes."""
        start, size = starts[int(line) - 1], int(column) - 1
        if text.isascii():
            return start + size
        before = text[start : start + size].encode(errors="surrogateescape")[:size]
        return start + len(before.decode(errors="surrogateescape"))

    def span(numbers: tuple[str, ...]) -> tuple[int, int]:
        return offset(*numbers[:2]), offset(*numbers[2:])

    errors: list[Error] = []
    notes: list[tuple[str, int]] = []
    for message in filter(None, map(MESSAGE.fullmatch, COLOUR.sub("", output).split("\n"))):
        place = offset(message[2], message[3])
        if message[5] == "note":
            notes.append((message[6], place))
            continue
        notes = []
        if message[5] == "error":
            errors.append(Error(message[6], place, [span(it) for it in re.findall(SPAN, message[4])], notes))
    return errors
