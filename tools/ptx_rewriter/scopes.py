"""The registers that .reg has declared. A scope may span statements, so one set of them serves a whole source."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .forms import WIDTHS
from .syntax import Declaration
from .tokens import PtxError

# The alias of cuda_to_hip::detail::ptx in a statement's code, which also begins the names of its variables.
PTX = "_ptx"
DEEPEST_SCOPE = 64


@dataclass(frozen=True)
class Variable:
    """The C++ that names a register, and its bits. A vector or a numbered range is an array."""

    code: str
    width: int
    length: int = 0


def storage(width: int) -> str:
    return {1: "bool", 8: "unsigned char", 16: "unsigned short", 32: "unsigned", 64: "unsigned long long"}[width]


class Scopes:
    def __init__(self) -> None:
        # The first scope is that of the function. A range's key ends in `<`.
        self.scopes: list[dict[str, Variable]] = [{}]
        # What to undo when a C++ block ends: its depth, a scope, and a name in it or else the scope itself.
        self.made: list[tuple[int, dict[str, Variable], str]] = []
        self.pending: list[str] = []
        self.depth = 0
        self.count = 0

    def fresh_name(self) -> str:
        self.count += 1
        return f"{PTX}_{self.count}"

    def enter_block(self) -> None:
        self.depth += 1

    def leave_block(self) -> None:
        """A C++ block ends, and with it the variables that were declared there."""
        self.depth -= 1
        while self.made and self.made[-1][0] > self.depth:
            _, scope, name = self.made.pop()
            if name:
                scope.pop(name, None)
            elif scope is self.scopes[-1]:
                self.close()

    def open(self) -> None:
        if len(self.scopes) > DEEPEST_SCOPE:
            raise PtxError(f"braces nest deeper than the limit of {DEEPEST_SCOPE}")
        self.scopes.append({})
        self.made.append((self.depth, self.scopes[-1], ""))

    def close(self) -> None:
        """The matching brace may be in a C++ block that has ended, so there need be none."""
        if len(self.scopes) > 1:
            closed = self.scopes.pop()
            while self.made and self.made[-1][1] is closed:
                self.made.pop()

    def declare(self, declaration: Declaration) -> None:
        if declaration.type not in WIDTHS:
            raise PtxError(f"`.reg`: the type .{declaration.type[:40]} is not supported")
        key, scope = declaration.name + "<" * bool(declaration.count), self.scopes[-1]
        if key in scope:
            raise PtxError(f"`.reg`: `{declaration.name[:40]}` is declared twice")
        length = declaration.count or declaration.length
        scope[key] = variable = Variable(self.fresh_name(), WIDTHS[declaration.type], length)
        self.made.append((self.depth, scope, key))
        extent = f"[{length}]" if length else ""
        self.pending.append(f"[[maybe_unused]] {storage(variable.width)} {variable.code}{extent}{{}}; ")

    def take_declarations(self) -> str:
        """The C++ that declares the registers since the last call."""
        code, self.pending = "".join(self.pending), []
        return code

    def find(self, name: str) -> Variable | None:
        stem = name.rstrip("0123456789")
        number = name[len(stem) :]
        for scope in reversed(self.scopes):
            if name in scope:
                return scope[name]
            numbered = scope.get(f"{stem}<")
            if numbered and re.fullmatch("0|[1-9][0-9]{0,3}", number) and int(number) < numbered.length:
                return Variable(f"{numbered.code}[{number}]", numbered.width)
        return None
