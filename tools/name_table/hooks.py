"""The places where the library reaches into ROCm's and clang's headers. docs/architecture.md describes the columns."""

from __future__ import annotations

from dataclasses import dataclass

from .reader import TABLES, read, require


@dataclass(frozen=True)
class Hook:
    name: str
    header: str
    how: str
    when: str
    before: str
    fences: str
    after: str
    through: str
    missed: str
    edit: str
    purpose: str

    def __post_init__(self) -> None:
        require(self.how in ("around", "shadow", "instead"), "`how` is not around, shadow or instead")
        require(self.missed in ("named", "loud", "harmless", "untried"), "`missed` is not a known kind")
        require(self.edit or self.missed in ("harmless", "untried"), "its test needs an edit that makes it miss")


@dataclass(frozen=True)
class FencedNames:
    fence: str
    when: str
    needs: str
    become: str
    names: str


def hooks() -> list[Hook]:
    return list(read(TABLES / "hooks.tsv", Hook))


def fences() -> list[FencedNames]:
    return list(read(TABLES / "fences.tsv", FencedNames))
