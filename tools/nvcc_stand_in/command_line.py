"""Reads nvcc's command line, by tables/nvcc_flags.tsv."""

from __future__ import annotations

import os
import re
import shlex
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from name_table import flags
from name_table.flags import Flag

# The value of these may follow with nothing between.
JOINED = "DUIlLOt"
# A comma separates items unless it is in quotes or after a backslash.
ITEM = re.compile(r'(?:\\.|"[^"]*"|[^,])+', re.DOTALL)
MOST_OPTIONS_FILES = 1000


class UsageError(Exception):
    """A command line that cannot be followed."""


class Option(NamedTuple):
    flag: Flag
    value: str


class CommandLine(NamedTuple):
    """Each item of a list is an option of its own. Options are asked for by their first name in the table."""

    options: list[Option]
    files: list[str]

    def values(self, name: str) -> list[str]:
        return [option.value for option in self.options if option.flag.names[0] == name]

    def has(self, *names: str) -> bool:
        return any(map(self.values, names))

    def last(self, name: str) -> str:
        return ["", *self.values(name)][-1]


def _words(text: str, origin: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise UsageError(f"{origin}: {error}") from error


def _items(value: str, form: str) -> list[str]:
    if form in ("", "one"):
        return [value]
    items = [re.sub(r"\\(.)", r"\1", item) for item in ITEM.findall(value)]
    if form == "words":
        return [word for item in items for word in _words(item, f"'{value}'")]
    return [item.replace('"', "") for item in items] if form == "paths" else items


class _Reader:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = deque(words)
        self.rows: dict[str, list[Flag]] = {}
        for row in flags.load():
            for name in row.names if row.kind != "nvrtc" else ():
                self.rows.setdefault(name, []).append(row)
        self.files: list[str] = []
        self.faults: list[str] = []
        self.options_files = 0

    def _option(self, word: str) -> Option:
        name, equals, value = word[2 if word.startswith("--") else 1 :].partition("=")
        if name not in self.rows and word[1:2] and word[1] in JOINED:
            name, equals, value = word[1], "=", word[2:]
        rows = self.rows.get(name, [])
        takes_next = bool(rows and rows[0].value and not equals)
        if takes_next:
            if not self.words:
                raise UsageError(f"argument expected after '{word}'")
            value = self.words[0]
        for row in rows:
            if row.kind == "refused":
                raise UsageError(f"'{word}' has no meaning on AMD")
            if row.takes(value) and (row.value or not equals):
                return Option(row, self.words.popleft() if takes_next else value)
        is_known = rows and name not in JOINED
        self.faults.append(
            f"Value '{value}' is not defined for option '{name}'" if is_known else f"Unknown option '{word}'"
        )
        return Option(self.rows["Xcompiler"][0]._replace(value="one"), word)

    def _include(self, file: str) -> None:
        self.options_files += 1
        if self.options_files > MOST_OPTIONS_FILES:
            raise UsageError(f"more than {MOST_OPTIONS_FILES} options files are read; does '{file}' name itself?")
        text = Path(file).read_text(encoding="utf-8-sig", errors="surrogateescape")
        if "\0" in text:
            raise UsageError(f"the options file '{file}' is not UTF-8 text")
        self.words.extendleft(reversed(_words(text, file)))

    def options(self) -> Iterator[Option]:
        while self.words:
            word = self.words.popleft()
            if not word.startswith("-"):
                self.files += [word] if word else []
                continue
            flag, value = self._option(word)
            if flag.names[0] == "optf":
                for file in reversed(_items(value, flag.value)):
                    self._include(file)
            else:
                yield from (Option(flag, item) for item in _items(value, flag.value))


def read(words: Sequence[str]) -> CommandLine:
    before, after = (_words(os.environ.get(name, ""), name) for name in ("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS"))
    reader = _Reader([*before, *words, *after])
    line = CommandLine(list(reader.options()), reader.files)
    if reader.faults and not line.has("forward-unknown-to-host-compiler"):
        raise UsageError(reader.faults[0])
    return line
