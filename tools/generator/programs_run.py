"""Which sources are built and run both on NVIDIA and in the simulator, going by the tests' CMakeLists.txt files.

Each file is followed as CMake would follow it in a full run on a machine that has everything: once for each platform.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from .conditions import UndecidedError, holds

Command = tuple[str, list[str]]

FULL_RUN = {"TEST_SLOW_BUILDS": "ON", "TEST_LARGE_LIBRARIES": "ON", "BOTH_WIDTHS": "gfx942 gfx1100"}
NVIDIA = {**FULL_RUN, "TEST_LANGUAGE": "CUDA", "TEST_DEVICE": "direct"}
SIMULATOR = {**FULL_RUN, "TEST_LANGUAGE": "HIP", "TEST_DEVICE": "simulator", "TEST_SIMULATOR": "ON"}
# What each command puts before the name of the program that it builds.
BUILDERS = {"add_cuda_test_program": "", "add_device_suite": "", "add_variant": "", "add_library_program": "library_"}
RUNNERS = ("add_device_test", "add_device_suite", "add_variant")
BLOCKS = ("if", "foreach", "function", "macro")
WORD = re.compile(r'#[^\n]*|\[\[.*?\]\]|"(?:\\.|[^"\\])*"|[()]|[^\s()"#]+', re.DOTALL)


def _commands(text: str) -> Iterator[Command]:
    words: list[str] = []
    depth = 0
    for word in WORD.findall(text):
        if not word.startswith("#"):
            words.append(word)
            depth += (word == "(") - (word == ")")
            if word == ")" and depth == 0:
                yield words[0], words[2:-1]
                words = []


def _branches(first: Command, rest: Iterator[Command]) -> list[tuple[Command, list[Command]]]:
    """Takes a block from `rest`, up to its end. Only an `if` has more than one branch."""
    branches: list[tuple[Command, list[Command]]] = [(first, [])]
    depth = 0
    for command in rest:
        name = command[0]
        depth += (name in BLOCKS) - (name.removeprefix("end") in BLOCKS and name not in BLOCKS)
        if depth < 0:
            break
        if depth == 0 and name in ("elseif", "else"):
            branches.append((command, []))
        else:
            branches[-1][1].append(command)
    return branches


def _after(keyword: str, words: Sequence[str]) -> list[str]:
    return (
        list(takewhile(lambda word: not word.isupper(), words[words.index(keyword) + 1 :])) if keyword in words else []
    )


def _has_both_widths(words: Sequence[str]) -> bool:
    return "ARCHITECTURES" not in words or set(FULL_RUN["BOTH_WIDTHS"].split()) <= set(_after("ARCHITECTURES", words))


class _Listing:
    """One CMakeLists.txt on one platform."""

    def __init__(self, text: str, variables: dict[str, str]) -> None:
        self.variables = dict(variables)
        self.sources: dict[str, list[str]] = {}
        self.run: set[str] = set()
        self.ended = False
        self.follow(list(_commands(text)))

    def expand(self, words: Sequence[str]) -> list[str]:
        expanded = (re.sub(r"\$\{(\w+)\}", lambda match: self.variables.get(match[1], ""), word) for word in words)
        return [part for word in expanded for part in ([word[1:-1]] if word.startswith('"') else word.split())]

    def simple(self, words: Sequence[str]) -> bool:
        if len(words) == 1:
            return self.variables.get(words[0], "") not in ("", "0", "OFF")
        if len(words) == 2 and words[0] == "EXISTS":
            return True
        if len(words) == 3 and words[1] == "STREQUAL":
            return self.variables.get(words[0], words[0]) == words[2]
        raise UndecidedError

    def choose(self, branches: Sequence[tuple[Command, list[Command]]]) -> None:
        try:
            for (name, words), body in branches:
                if name == "else" or holds(self.expand(words), ("OR", "AND", "NOT"), self.simple):
                    self.follow(body)
                    break
        except UndecidedError:
            self.ended = any(name == "return" for _, body in branches for name, _ in body)

    def follow(self, commands: Sequence[Command]) -> None:
        rest = iter(commands)
        while not self.ended and (command := next(rest, None)):
            name, words = command[0], self.expand(command[1])
            branches = _branches(command, rest) if name in BLOCKS else []
            if name == "if":
                self.choose(branches)
            elif name == "foreach":
                lists = (self.variables.get(each, "").split() for each in _after("LISTS", words))
                for value in [*_after("ITEMS", words), *(value for each in lists for value in each)]:
                    self.variables[words[0]] = value
                    self.follow(branches[0][1])
            else:
                self.do(name, words)

    def do(self, name: str, words: Sequence[str]) -> None:
        self.ended = name == "return"
        if name == "set":
            self.variables[words[0]] = " ".join(words[1:])
        if name in ("find_path", "find_library"):
            self.variables[words[0]] = "found"
        if name in BUILDERS and _has_both_widths(words):
            self.sources[BUILDERS[name] + words[0]] = _after("SOURCES", words)
        # Arguments pick out some of a program's cases.
        if name in RUNNERS and _has_both_widths(words) and "ARGS" not in words:
            self.run.add(words[0])


def _sources_run(listing: Path, platform: dict[str, str]) -> set[Path]:
    found = _Listing(listing.read_text(), platform)
    return {listing.parent / source for program in found.run for source in found.sources.get(program, ())}


def sources_run_on_both(tests: Path) -> set[Path]:
    """A source that the build generates is not among them."""
    listings = tests.rglob("CMakeLists.txt")
    both = (_sources_run(listing, NVIDIA) & _sources_run(listing, SIMULATOR) for listing in listings)
    return {source for sources in both for source in sources if source.is_file()}
