"""Declarations of __shared__ variables that only nvcc takes."""

from __future__ import annotations

import re
import zlib
from functools import lru_cache

from .diagnostics import Error
from .source import Source
from .text import Edit

SHARED = "__attribute__((shared))"
DEVICE = "__attribute__((device))"
STORAGE = re.compile(rf"{re.escape(SHARED)}|{re.escape(DEVICE)}|\b(?:static|extern)\b")
TOKEN = re.compile(r"[\w$]+|\S")
DECORATIONS = ("__attribute__", "alignas", "decltype", "typeof", "__typeof__")
# A union runs no constructor of its members, and a constexpr reference is no more captured than the variable was.
UNCONSTRUCTED = "__attribute__((host, device)) BOX() {} __attribute__((host, device)) ~BOX() {}"
BY_NAME = "cuda_to_hip_shared_by_name"
BY_NAME_TEMPLATE = (
    f"template <class T, int Alignment> union {BY_NAME}_box {{ alignas(Alignment) T value; "
    f"{UNCONSTRUCTED.replace('BOX', BY_NAME + '_box')} }}; "
    f"template <class T, int Alignment, unsigned Name> static {SHARED} {BY_NAME}_box<T, Alignment> {BY_NAME};"
)


def _declared_names(declaration: str) -> list[str]:
    """There are none for a template, a variable with an initialiser, or a declarator in parentheses."""
    names, brackets, angles, name, previous = [], 0, 0, "", ""
    for token in TOKEN.findall(declaration):
        if not brackets and not angles:
            if token in ("=", "template") or (token == "(" and previous not in DECORATIONS):
                return []
            if token in ",;":
                names.append(name)
            elif token.isidentifier() and token not in DECORATIONS:
                name = token
        brackets += (token in "([") - (token in ")]")
        angles += 0 if brackets else (token == "<") - (token == ">")
        previous = token
    return names


class Declaration:
    def __init__(self, code: str, start: int, end: int, names: list[str]) -> None:
        self.start, self.end, self.names = start, end, names
        self.storage = list(STORAGE.finditer(code, start, end))
        self.is_extern = any(word[0] == "extern" for word in self.storage)

    def as_members(self, before: str, after: str) -> list[Edit]:
        """Makes it a declaration of a class's members."""
        removals = [Edit(*word.span(), "") for word in self.storage]
        return [Edit(self.start, self.start, before), *removals, Edit(self.end - 1, self.end, f"; {after}")]


def _declaration_at(source: Source, offset: int) -> Declaration | None:
    start, end = source.statement_at(offset)
    statement = source.code[start:end]
    names = _declared_names(statement) if statement.endswith(";") and SHARED in statement else []
    return Declaration(source.code, start, end, names) if names else None


def drop_device(source: Source, error: Error) -> list[Edit]:
    """`__device__ __shared__` means `__shared__`."""
    declaration = _declaration_at(source, error.offset)
    return [Edit(*word.span(), "") for word in declaration.storage if word[0] == DEVICE] if declaration else []


def skip_constructors(source: Source, error: Error) -> list[Edit]:
    """nvcc never constructs a __shared__ object."""
    declaration = _declaration_at(source, error.offset)
    if not declaration or declaration.is_extern or declaration.names[0].startswith("cuda_to_hip_"):
        return []
    box = f"cuda_to_hip_shared_{declaration.names[0]}"
    references = "".join(f" constexpr auto& {name} = {box}_value.members.{name};" for name in declaration.names)
    after = f"}} members; {UNCONSTRUCTED.replace('BOX', box)} }}; static {SHARED} {box} {box}_value;{references}"
    return declaration.as_members(f"union {box} {{ struct cuda_to_hip_members {{ ", after)


@lru_cache(maxsize=1)
def _defined_outside_functions(source: Source) -> set[str]:
    """An `extern` declaration of one of these names may mean that variable."""
    places = (found.start() for found in re.finditer(re.escape(SHARED), source.code))
    declarations = (_declaration_at(source, place) for place in places if source.scope_at(place).is_namespace)
    return {name for each in declarations if each and not each.is_extern for name in each.names}


def define_sized_extern(source: Source, error: Error) -> list[Edit]:
    """With a size, nvcc defines the variable, once for each name. Relocatable code is alike under both compilers."""
    declaration = _declaration_at(source, error.offset)
    if not declaration or re.search(r"\[\s*\]", source.code[declaration.start : declaration.end]):
        return []
    if _defined_outside_functions(source).intersection(declaration.names):
        return []
    holder, after = f"cuda_to_hip_shared_{declaration.names[0]}", "};"
    for name in declaration.names:
        key = zlib.crc32((source.scope_at(error.offset).namespace + name).encode())
        after += f" constexpr auto& {name} = ::{BY_NAME}<decltype({holder}::{name}), alignof({holder}), {key}u>.value;"
    edits = declaration.as_members(f"struct {holder} {{ ", after)
    # The first line is the marker that names the file, and another marker follows it.
    second_line = source.text.index("\n") + 1
    return edits if BY_NAME in source.text[:4096] else [*edits, Edit(second_line, second_line, BY_NAME_TEMPLATE + "\n")]
