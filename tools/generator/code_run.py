"""The words of a test's source that are compiled and run on both platforms."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Optional

from .conditions import COMPARISONS, UndecidedError, holds

# A macro that is known to be undefined has None. A condition on any macro that is not here counts for neither branch.
Macros = Mapping[str, Optional[int]]
NVIDIA: Macros = {"CUDA_TO_HIP_AMD": 0, "CUDA_TO_HIP_ROCM": None, "__HIP_PLATFORM_AMD__": None}
AMD: Macros = {"CUDA_TO_HIP_AMD": 1, "CUDA_TO_HIP_ROCM": 702, "__HIP_PLATFORM_AMD__": 1}

NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\bR"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])+'""", re.DOTALL
)
UNEVALUATED = re.compile(r"\b(?:decltype|sizeof|noexcept|static_assert|STATIC_REQUIRE|STATIC_CHECK)\s*(?=\()")
TEST_CASE = re.compile(r"\b\w*TEST_CASE\w*\s*(?=\()")
HIDDEN = '"[.]"'


def _without_text(source: str) -> str:
    """Drops comments and strings, except for the names of included files and the tag that hides a test case."""

    def replacement(match: re.Match[str]) -> str:
        if source.endswith("#include ", 0, match.start()):
            return match[0]
        return HIDDEN if re.fullmatch(r'"(\[[^]]*\])*\[(\.|!hide|!mayfail|!shouldfail).*\]"', match[0]) else " "

    return NOT_CODE.sub(replacement, source).replace("\\\n", " ")


def _decide(condition: str, macros: Macros) -> bool | None:
    def value(word: str) -> int | None:
        if not word.isdigit() and word not in macros:
            raise UndecidedError
        return int(word) if word.isdigit() else macros[word]

    def simple(words: Sequence[str]) -> bool:
        words = [word for word in words if word not in ("(", ")")]
        if len(words) == 1:
            return bool(value(words[0]))
        if len(words) == 2 and words[0] == "defined":
            return value(words[1]) is not None
        if len(words) == 3 and words[1] in COMPARISONS:
            return COMPARISONS[words[1]](value(words[0]) or 0, value(words[2]) or 0)
        raise UndecidedError

    try:
        return holds(re.findall(r"\w+|&&|\|\||[<>=!]=|\S", condition), ("||", "&&", "!"), simple)
    except UndecidedError:
        return None


def _shared_lines(source: str) -> Iterator[str]:
    # For each open conditional: whether both platforms take this branch, and whether neither took an earlier one.
    levels: list[tuple[bool, bool]] = []
    for line in source.splitlines():
        match = re.match(r"\s*#\s*(ifdef|ifndef|if|elif|else|endif)\b(.*)", line)
        if not match:
            if all(taken for taken, _ in levels):
                yield line
            continue
        directive, rest = match.groups()
        reached = directive.startswith("if") or levels.pop()[1]
        if directive != "endif":
            condition = {"ifdef": f"defined {rest}", "ifndef": f"!defined {rest}", "else": "1"}.get(directive, rest)
            answers = {_decide(condition, macros) for macros in (NVIDIA, AMD)}
            levels.append((reached and answers == {True}, reached and answers == {False}))


def _end_of_brackets(code: str, start: int, pair: str) -> int:
    depth = 0
    for match in re.compile(f"[{pair}]").finditer(code, start):
        depth += 1 if match[0] == pair[0] else -1
        if depth == 0:
            return match.end()
    return len(code)


def _without_idle_code(code: str) -> str:
    """Drops operands that are never evaluated, and test cases that are hidden or may skip themselves."""
    while match := UNEVALUATED.search(code):
        code = code[: match.start()] + code[_end_of_brackets(code, match.end(), "()") :]
    for match in reversed(list(TEST_CASE.finditer(code))):
        end = _end_of_brackets(code, _end_of_brackets(code, match.end(), "()"), "{}")
        if re.search(rf"{re.escape(HIDDEN)}|\bSKIP\(", code[match.start() : end]):
            code = code[: match.start()] + code[end:]
    return code


class Source:
    """A source with the tests' own headers that it includes. A macro's body counts only if the macro is used."""

    def __init__(self, path: Path, tests: Path) -> None:
        self.includes: set[str] = set()
        self._tests = tests
        self._read: set[Path] = set()
        self._macros: dict[str, str] = {}
        self.words: set[str] = set()
        pending = [self._code_of(path)]
        while pending:
            new = set(re.findall(r"\w+", _without_idle_code(pending.pop()))) - self.words
            self.words |= new
            pending += [self._macros[word] for word in new if word in self._macros]

    def _code_of(self, path: Path) -> str:
        if path in self._read or not path.is_file():
            return ""
        self._read.add(path)
        lines = []
        for line in _shared_lines(_without_text(path.read_text())):
            if match := re.match(r'\s*#\s*include [<"](.*)[>"]', line):
                self.includes.add(match[1])
                lines += [self._code_of((folder / match[1]).resolve()) for folder in (path.parent, self._tests)]
            elif match := re.match(r"\s*#\s*define (\w+)(.*)", line):
                self._macros[match[1]] = match[2]
            elif not line.lstrip().startswith("#"):
                lines.append(line)
        return "\n".join(lines)
