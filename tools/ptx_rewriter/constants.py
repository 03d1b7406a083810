"""PTX's constant expressions. Those that use an "n" operand are left for the C++ compiler to work out."""

from __future__ import annotations

import operator
import re
import struct
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Union

from .tokens import PtxError, Tokens

LONGEST_EXPRESSION = 128
ALL_BITS = (1 << 64) - 1
LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
PRECEDENCE = {symbol: level for level, symbols in enumerate(LEVELS) for symbol in symbols.split()}
ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda a, b: a << b % 64,
    ">>": lambda a, b: a >> b % 64,
}
TESTS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "&&": lambda a, b: a != 0 and b != 0,
    "||": lambda a, b: a != 0 or b != 0,
}
REAL_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
BASES = (("0[xX]([0-9a-fA-F]{1,32})", 16), ("0[bB]([01]{1,128})", 2), ("(0[0-7]{0,44})", 8), ("([1-9][0-9]{0,40})", 10))


@dataclass(frozen=True)
class Integer:
    """64 bits, or the C++ that gives them."""

    bits: int | str
    unsigned: bool = False

    def code(self, unsigned: bool = True) -> str:
        bits = self.bits if isinstance(self.bits, str) else f"{self.bits:#x}ULL"
        return f"static_cast<{'unsigned ' * unsigned}long long>({bits})"


@dataclass(frozen=True)
class Real:
    """A double, or with the prefix 0f the bits of a float."""

    value: float
    float_bits: int | None = None

    def bits(self, width: int) -> int:
        if width == 64:
            return int.from_bytes(struct.pack(">d", self.value), "big")
        if self.float_bits is not None:
            return self.float_bits
        try:
            return int.from_bytes(struct.pack(">f", self.value), "big")
        except OverflowError:
            return 0xFF800000 if self.value < 0 else 0x7F800000


Constant = Union[Integer, Real]


def _literal(word: str) -> Constant:
    for pattern, base in BASES:
        if match := re.fullmatch(f"{pattern}(U?)", word):
            value = int(match[1], base)
            if value <= ALL_BITS:
                return Integer(value, bool(match[2]) or value >> 63 == 1)
    if re.fullmatch("0[fF][0-9a-fA-F]{8}", word):
        return Real(struct.unpack(">f", bytes.fromhex(word[2:]))[0], int(word[2:], 16))
    if re.fullmatch("0[dD][0-9a-fA-F]{16}", word):
        return Real(struct.unpack(">d", bytes.fromhex(word[2:]))[0])
    if re.fullmatch(r"(\d+\.\d*|\.\d+|\d+(?=[eE]))([eE][-+]?\d+)?", word):
        return Real(float(word))
    raise PtxError(f"`{word[:40]}` is no number of at most 64 bits")


def _integer(value: Constant) -> Integer:
    if isinstance(value, Real):
        raise PtxError("this operator does not take a floating-point constant")
    return value


def _combined(symbol: str, first: Constant, second: Constant) -> Constant:
    if symbol in "/%" and (second.value if isinstance(second, Real) else second.bits) == 0:
        raise PtxError("a constant is divided by zero")
    if isinstance(first, Real) and isinstance(second, Real) and symbol in REAL_ARITHMETIC:
        return Real(REAL_ARITHMETIC[symbol](first.value, second.value))
    a, b = _integer(first), _integer(second)
    shifts = symbol in ("<<", ">>")
    unsigned = a.unsigned or (b.unsigned and not shifts) or symbol == "%"
    result_unsigned = unsigned and symbol not in TESTS
    if isinstance(a.bits, str) or isinstance(b.bits, str):
        # These give the same bits when unsigned, and then cannot overflow.
        computed_unsigned = unsigned or symbol in ("+", "-", "*", "<<")
        return Integer(f"{a.code(computed_unsigned)} {symbol} {b.code(computed_unsigned)}", result_unsigned)
    x, y = (bits if unsigned else bits - (bits >> 63 << 64) for bits in (a.bits, b.bits))
    return Integer(int((ARITHMETIC.get(symbol) or TESTS[symbol])(x, y)) & ALL_BITS, result_unsigned)


class _Expression:
    def __init__(self, tokens: Tokens, named: Mapping[str, Integer]) -> None:
        self.tokens, self.named, self.start = tokens, named, tokens.position

    def choice(self) -> Constant:
        condition = self.binary(0)
        if not self.tokens.accept("?"):
            return condition
        test, yes = _integer(condition), _integer(self.choice())
        self.tokens.expect(":")
        no = _integer(self.choice())
        bits = (
            f"{test.code()} ? {yes.code()} : {no.code()}"
            if isinstance(test.bits, str)
            else (yes if test.bits else no).bits
        )
        return Integer(bits, yes.unsigned or no.unsigned)

    def binary(self, least: int) -> Constant:
        value = self.unary()
        while (level := PRECEDENCE.get(self.tokens.peek(), -1)) >= least:
            symbol = self.tokens.take()
            value = _combined(symbol, value, self.binary(level + 1))
        return value

    def unary(self) -> Constant:
        tokens = self.tokens
        if tokens.position - self.start > LONGEST_EXPRESSION:
            raise PtxError(f"a constant expression is longer than the limit of {LONGEST_EXPRESSION} words")
        if tokens.accept("+"):
            return self.unary()
        if tokens.accept("-"):
            value = self.unary()
            if isinstance(value, Real):
                return Real(-value.value, None if value.float_bits is None else value.float_bits ^ 1 << 31)
            return _combined("-", Integer(0), value)
        if tokens.accept("!"):
            return _combined("==", Integer(0), self.unary())
        if tokens.accept("~"):
            return _combined("^", Integer(ALL_BITS, True), self.unary())
        if tokens.accept("("):
            if tokens.peek() in (".s64", ".u64"):
                unsigned = tokens.take() == ".u64"
                tokens.expect(")")
                return Integer(_integer(self.unary()).bits, unsigned)
            value = self.choice()
            tokens.expect(")")
            return value
        if tokens.peek() in self.named:
            return self.named[tokens.take()]
        if not re.match(r"\.?[0-9]", tokens.peek()):
            raise tokens.unexpected("a register or a constant")
        return _literal(tokens.take())


def read_constant(tokens: Tokens, named: Mapping[str, Integer]) -> Constant:
    return _Expression(tokens, named).choice()
