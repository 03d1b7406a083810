"""The words of PTX, and the error that every step raises."""

from __future__ import annotations

import re

LONGEST_TEXT = 1 << 20
NAME = r"[A-Za-z_$%][\w$]*"
TOKEN = re.compile(
    rf"""\s+ | //[^\n]* | /\*.*?(?:\*/|\Z)
    | ( "[^"\n]*"?
      | (?:\d+\.\d*|\.\d+|\d+(?=[eE][-+]?\d))(?:[eE][-+]?\d+)? | \d\w*
      | \.[A-Za-z_]\w*(?:::\w+)*
      | %(?=[\s(]) | {NAME}
      | << | >> | [<>=!]= | && | \|\| | . )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)


class PtxError(Exception):
    """Why a statement cannot be translated."""


def words_of(text: str) -> list[str]:
    return [word for word in TOKEN.findall(text) if word]


def is_name(word: str) -> bool:
    return word != "%" and re.fullmatch(NAME, word, re.ASCII) is not None


def is_modifier(word: str) -> bool:
    return word.startswith(".") and word[1:2].isalpha()


class Tokens:
    """The empty word stands for the end."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_TEXT:
            raise PtxError("the statement is longer than the limit of 1 MiB")
        self.words = words_of(text)
        self.position = 0

    def peek(self, ahead: int = 0) -> str:
        return self.words[self.position + ahead] if self.position + ahead < len(self.words) else ""

    def take(self) -> str:
        self.position += 1
        return self.peek(-1)

    def accept(self, word: str) -> bool:
        found = self.peek() == word
        self.position += found
        return found

    def unexpected(self, wanted: str) -> PtxError:
        return PtxError(f"expected {wanted}, but found {f'`{self.peek()[:40]}`' if self.peek() else 'the end'}")

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise self.unexpected(f"`{word}`")

    def name(self, wanted: str) -> str:
        if not is_name(self.peek()):
            raise self.unexpected(wanted)
        return self.take()

    def modifiers(self) -> list[str]:
        found = []
        while is_modifier(self.peek()):
            found.append(self.take()[1:])
        return found
