"""Finds the asm statements of preprocessed C++, and takes them apart."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

KEYWORDS = ("asm", "__asm", "__asm__")
QUALIFIER = re.compile(r"(?:__)?(?:volatile|inline)(?:__)?")
# Whatever is left open runs to the end of its line or of the text, so that nothing is read twice.
STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
RAW_STRING = r'"(?P<delimiter>[^\s()\\"]{0,16})\(.*?(?:\)(?P=delimiter)"|\Z)'
COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
CHARACTER = r"'(?:[^'\\\n]|\\.)*'?"
LITERAL = {'"': re.compile(STRING), "'": re.compile(CHARACTER), "R": re.compile(RAW_STRING, re.DOTALL)}
SPACE = re.compile(rf"(?:\s|{COMMENT}|(?<=\n)#[^\n]*)*", re.DOTALL)
WORD = re.compile(r"[\w$]*")
ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x0*([0-9a-fA-F]{1,2})|(.))")
KERNEL = "__attribute__((global))"
ALWAYS = rf"""["']|//|/\*|\n#|asm|{re.escape(KERNEL)}"""
LANDMARKS = re.compile(ALWAYS)
LANDMARKS_AND_BLOCKS = re.compile(rf"{ALWAYS}|[{{}};]")
PARENTHESES = re.compile(r"""["'()]|//|/\*|\n#""")
SKIPPED = re.compile(rf"{COMMENT}|\n#[^\n]*", re.DOTALL)


class UnbalancedError(Exception):
    """A parenthesis is never closed, so the rest of the text is not C++."""


@dataclass(frozen=True)
class Argument:
    """An operand of the statement. Its expression, with the parentheses, is text[start:end]."""

    constraint: str
    is_output: bool
    start: int
    end: int

    @property
    def is_constant(self) -> bool:
        return self.constraint in ("n", "i")


@dataclass(frozen=True)
class Statement:
    """It is text[start:end], with the semicolon."""

    start: int
    end: int
    template: str
    says_volatile: bool
    arguments: tuple[Argument, ...]
    clobbers: tuple[str, ...]

    @property
    def is_volatile(self) -> bool:
        return self.says_volatile or not any(argument.is_output for argument in self.arguments)


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def _word_before(text: str, end: int) -> str:
    """At most its last 80 characters."""
    backwards = text[max(end - 80, 0) : end][::-1]
    return backwards[: _end(WORD, backwards, 0)][::-1]


def _skip(text: str, start: int) -> int:
    """The end of the literal, comment or directive at `start`, or `start` if there is none."""
    if text[start] not in "\"'":
        return _end(SKIPPED, text, start)
    prefix = _word_before(text, start)
    if text[start] == "'" and re.fullmatch(r"\d\w*|[0-9a-fA-F]+", prefix):
        return start + 1  # It separates digits.
    is_raw = text[start] == '"' and prefix in ("R", "LR", "uR", "UR", "u8R")
    return max(_end(LITERAL["R" if is_raw else text[start]], text, start), start + 1)


class Scanner:
    """Yields the places of `asm` and of KERNEL, and while `follows_blocks` is set also of braces and semicolons."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.follows_blocks = False
        # The last line marker.
        self.marker = 0

    def __iter__(self) -> Iterator[tuple[str, int]]:
        text, position = self.text, 0
        while match := (LANDMARKS_AND_BLOCKS if self.follows_blocks else LANDMARKS).search(text, position):
            start, position = match.span()
            if match[0] == "asm":
                prefix, position = _word_before(text, start), _end(WORD, text, start)
                if prefix + text[start:position] in KEYWORDS:
                    yield "asm", start - len(prefix)
            elif (skipped := _skip(text, start)) > start:
                if match[0] == "\n#" and text[position : position + 2].strip().isdigit():
                    self.marker = start + 1
                position = skipped
            else:
                yield match[0], start


class _Reader:
    def __init__(self, text: str, start: int) -> None:
        self.text, self.position = text, start

    def accept(self, symbol: str) -> bool:
        self.position = _end(SPACE, self.text, self.position)
        found = self.text.startswith(symbol, self.position)
        self.position += found * len(symbol)
        return found

    def word(self) -> str:
        start = _end(SPACE, self.text, self.position)
        self.position = _end(WORD, self.text, start)
        return self.text[start : self.position]

    def string(self) -> str | None:
        """Joins neighbouring literals."""
        pieces = []
        while (is_raw := self.accept('R"')) or self.accept('"'):
            start, self.position = self.position, _skip(self.text, self.position - 1)
            inside = self.text[start : self.position - 1]
            pieces.append(
                inside[inside.find("(") + 1 : inside.rfind(")")] if is_raw else ESCAPE.sub(_unescaped, inside)
            )
        return "".join(pieces) if pieces else None

    def close_parenthesis(self) -> None:
        depth = 1
        while depth:
            match = PARENTHESES.search(self.text, self.position)
            if not match:
                raise UnbalancedError
            depth += (match[0] == "(") - (match[0] == ")")
            self.position = max(_skip(self.text, match.start()), match.end())

    def arguments(self, are_outputs: bool) -> list[Argument] | None:
        found: list[Argument] = []
        while (constraint := self.string()) is not None:
            if not self.accept("("):
                return None
            start = self.position - 1
            self.close_parenthesis()
            found.append(Argument(constraint, are_outputs, start, self.position))
            self.accept(",")  # nvcc does without it.
        return found


def _unescaped(escape: re.Match[str]) -> str:
    if escape[3]:
        return {"n": "\n", "t": "\t", "r": "\r", "f": "\f", "v": "\v"}.get(escape[3], escape[3])
    return chr(int(escape[1], 8) if escape[1] else int(escape[2], 16))


def _statement(reader: _Reader) -> Statement | None:
    start = reader.position
    reader.word()
    qualifiers = []
    while QUALIFIER.fullmatch(word := reader.word()):
        qualifiers.append(word)
    if word or not reader.accept("(") or (template := reader.string()) is None:
        return None
    outputs = reader.arguments(True) if reader.accept(":") else []
    inputs = reader.arguments(False) if reader.accept(":") else []
    clobbers: list[str] = []
    while reader.accept("," if clobbers else ":") and (clobber := reader.string()) is not None:
        clobbers.append(clobber)
    if outputs is None or inputs is None or not reader.accept(")") or not reader.accept(";"):
        return None
    says_volatile = any("volatile" in word for word in qualifiers)
    return Statement(start, reader.position, template, says_volatile, (*outputs, *inputs), tuple(clobbers))


def read_statement(text: str, start: int) -> tuple[Statement | None, int]:
    """Also says how far it has read. Named operands, `goto` and mistakes of C++ give None, and are left to clang."""
    reader = _Reader(text, start)
    return _statement(reader), reader.position


def line_breaks(piece: str) -> str:
    """What a replacement of the piece has to keep: its line breaks, and its line markers."""
    return "".join(re.findall(r"\n# \d+ [^\n]*|\n", piece))


def is_whole_branch(text: str, start: int) -> bool:
    """Whether the statement at `start` is all that an `if`, an `else` or a loop governs."""
    lines = text[max(start - 2000, 0) : start].split("\n")
    before = " ".join(line for line in lines if not line.startswith("#")).rstrip()
    return before.endswith(")") or _word_before(before, len(before)) in ("else", "do")


class Places:
    """Gives the user's file and line for positions that do not decrease."""

    def __init__(self, text: str) -> None:
        self.text, self.position, self.file, self.line = text, 0, "", 1

    def at(self, position: int, marker: int) -> str:
        if marker >= self.position and (match := re.compile(r'# (\d{1,10}) "(.*)"').match(self.text, marker)):
            self.position, self.file, self.line = marker, match[2], int(match[1]) - 1
        self.line += self.text.count("\n", self.position, position)
        self.position = position
        return f"{self.file[-300:]}:{self.line}"
