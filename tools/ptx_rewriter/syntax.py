"""Reads the PTX of one asm statement."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Union

from .constants import Constant, Integer, read_constant
from .forms import require_supported
from .tokens import PtxError, Tokens, is_modifier, is_name

MOST_REGISTERS = 4096


@dataclass(frozen=True)
class Register:
    """A name, with the `!` or `-` before it and the selector after it. `_` is the destination that keeps nothing."""

    name: str
    sign: str = ""
    selector: str = ""


@dataclass(frozen=True)
class Vector:
    elements: tuple[Register | Constant, ...]


@dataclass(frozen=True)
class Address:
    base: Register | Constant
    offset: Constant


@dataclass(frozen=True)
class Pair:
    """The destination `d|p`."""

    first: Register
    second: Register


Operand = Union[Register, Vector, Address, Pair, Constant]


@dataclass(frozen=True)
class Instruction:
    guard: Register | None
    opcode: str
    modifiers: tuple[str, ...]
    operands: tuple[Operand, ...]

    @property
    def spelling(self) -> str:
        return ".".join((self.opcode, *self.modifiers))


@dataclass(frozen=True)
class Declaration:
    """`count` is that of `name<count>`, and `length` that of a vector. Either is 0 if there is none."""

    name: str
    type: str
    count: int
    length: int


@dataclass(frozen=True)
class Label:
    name: str


@dataclass(frozen=True)
class Brace:
    opens: bool


Item = Union[Instruction, Declaration, Label, Brace]


class _Parser:
    def __init__(self, text: str, constants: Mapping[str, Integer]) -> None:
        self.tokens = Tokens(text)
        self.constants = {"WARP_SZ": Integer(32), **constants}

    def items(self) -> list[Item]:
        tokens = self.tokens
        items: list[Item] = []
        while word := tokens.peek():
            if word in ("{", "}"):
                items.append(Brace(tokens.take() == "{"))
            elif tokens.accept(".reg"):
                items += self.declarations()
            elif tokens.accept(".pragma"):
                while tokens.peek().startswith('"') or tokens.peek() == ",":
                    tokens.take()
                tokens.expect(";")
            elif is_modifier(word):
                raise PtxError(f"`{word}`: of the directives, only .reg and .pragma are translated; declare it in C++")
            elif is_name(word) and tokens.peek(1) == ":":
                items.append(Label(tokens.take()))
                tokens.take()
            elif not tokens.accept(";"):
                items.append(self.instruction())
        return items

    def declarations(self) -> list[Declaration]:
        tokens = self.tokens
        modifiers = tokens.modifiers()
        length = int(modifiers.pop(0)[1]) if modifiers[:1] in (["v2"], ["v4"]) else 0
        if len(modifiers) != 1:
            raise PtxError("`.reg` needs one type")
        declared: list[Declaration] = []
        while not declared or tokens.accept(","):
            name, count = tokens.name("a register's name"), 0
            if tokens.accept("<"):
                digits = tokens.take()
                if length or not re.fullmatch("[1-9][0-9]{0,3}", digits) or int(digits) > MOST_REGISTERS:
                    raise PtxError(f"`{name}<...>` must declare 1 to {MOST_REGISTERS} scalar registers")
                count = int(digits)
                tokens.expect(">")
            declared.append(Declaration(name, modifiers[0], count, length))
        tokens.expect(";")
        return declared

    def instruction(self) -> Instruction:
        tokens = self.tokens
        guard = Register(sign="!" * tokens.accept("!"), name=tokens.name("a predicate")) if tokens.accept("@") else None
        opcode, modifiers = tokens.name("an instruction"), tuple(tokens.modifiers())
        operands: list[Operand] = []
        try:
            # The operands of an unsupported instruction may have a syntax of their own.
            require_supported(opcode, modifiers)
            while (not operands and tokens.peek() not in (";", "")) or tokens.accept(","):
                operands.append(self.operand())
            tokens.expect(";")
        except PtxError as error:
            raise PtxError(f"`{'.'.join((opcode, *modifiers))[:120]}`: {error}") from None
        return Instruction(guard, opcode, modifiers, tuple(operands))

    def operand(self) -> Operand:
        tokens = self.tokens
        if tokens.accept("{"):
            elements = [self.scalar()]
            while tokens.accept(","):
                elements.append(self.scalar())
            tokens.expect("}")
            return Vector(tuple(elements))
        if tokens.accept("["):
            base = self.scalar()
            offset = read_constant(tokens, self.constants) if tokens.peek() in ("+", "-") else Integer(0)
            tokens.expect("]")
            return Address(base, offset)
        first = self.scalar()
        if isinstance(first, Register) and tokens.accept("|"):
            return Pair(first, Register(tokens.name("a predicate")))
        return first

    def scalar(self) -> Register | Constant:
        tokens = self.tokens
        signed = tokens.peek() in ("!", "-")
        name = tokens.peek(signed)
        if not is_name(name) or name in self.constants:
            return read_constant(tokens, self.constants)
        sign = tokens.take() if signed else ""
        return Register(tokens.take(), sign, ".".join(tokens.modifiers()))


def parse(text: str, constants: Mapping[str, Integer]) -> list[Item]:
    """`constants` are the "n" operands, by their names in the text."""
    return _Parser(text, constants).items()
