"""Writes one instruction as a call, with its operands checked against a signature from the table."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from . import forms
from .constants import Integer, Real
from .forms import WIDTHS
from .scopes import PTX, Variable
from .syntax import Address, Instruction, Operand, Pair, Register, Vector
from .tokens import PtxError

PARAMETER = re.compile(
    r"(?P<written>=?)(?P<wider>~?)(?P<negatable>-?)(?P<shape>[^.|]+)(?:\.(?P<selector>\w+))?(?P<pair>\|pred)?"
)
RESULT = f"{PTX}_result"
WHOLE_WORD = 32 << 8
PARTS = {
    "": WHOLE_WORD,
    **{
        f"{size[0]}{index}": bits << 8 | index * bits
        for size, bits in (("byte", 8), ("half", 16))
        for index in range(32 // bits)
    },
}


def qualified(code: str) -> str:
    """Puts the namespace before each name that has none."""
    return re.sub(r"(?<![\w:.])(?=[A-Za-z_])", f"{PTX}::", code)


def _selector_code(kind: str, selector: str, place: int) -> int:
    """video.h describes the codes. The destination's place is 0."""
    if kind == "part" and selector in PARTS:
        return PARTS[selector]
    letter, count = ("h", 2) if kind == "halves" else ("b", 4)
    if kind != "part" and place == 0:
        digits = [f"({digit}?)" for digit in reversed(range(count))]
        if not selector or (len(selector) > 1 and re.fullmatch(letter + "".join(digits), selector)):
            return sum(1 << int(digit) for digit in selector[1:]) or (1 << count) - 1
    elif kind != "part" and re.fullmatch(f"|{letter}[0-{2 * count - 1}]{{{count}}}", selector):
        return int(selector[1:] or "76543210"[-count * place :][:count], 16)
    raise PtxError(f"the selector .{selector[:40]} is not valid here")


class Call:
    def __init__(self, instruction: Instruction, find: Callable[[str], Variable | None], volatile: bool) -> None:
        self.instruction, self.find, self.volatile = instruction, find, volatile
        self.types = [word for word in instruction.modifiers if word in WIDTHS]
        self.arguments: list[str] = []
        self.writes: list[str] = []

    def code(self, form: forms.Form) -> str:
        operands = self.instruction.operands
        if "L2::cache_hint" in self.instruction.modifiers and operands:
            self.read(operands[-1], "b64")
            operands = operands[:-1]
        fitting = [signature for signature in form.signatures if len(signature) == len(operands)]
        if not fitting:
            counts = sorted({len(each) + len(self.instruction.operands) - len(operands) for each in form.signatures})
            raise PtxError(f"it takes {' or '.join(map(str, counts))} operands, not {len(self.instruction.operands)}")
        signature = next((each for each in fitting if all(map(self.suits, each, operands))), fitting[0])
        for place, (parameter, operand) in enumerate(zip(signature, operands)):
            try:
                self.bind(parameter, operand, place)
            except PtxError as error:
                raise PtxError(f"operand {place + 1}: {error}") from None
        function = form.row.hip if "..." in form.row.hip else f"{form.row.hip}<...>"
        function = qualified(function.replace("...", ", ".join(forms.template_arguments(self.instruction.modifiers))))
        call = f"{function}({', '.join(self.arguments)});"
        return f"{{ const auto {RESULT} = {call} {' '.join(self.writes)} }}" if self.writes else call

    def suits(self, parameter: str, operand: Operand) -> bool:
        """Chooses among signatures that have as many operands."""
        variable = self.find(operand.name) if isinstance(operand, Register) else None
        is_vector = isinstance(operand, Vector) or bool(
            isinstance(operand, Register) and variable and variable.length and not operand.selector
        )
        return is_vector == parameter.endswith("{}") and bool(variable and variable.width == 1) == (parameter == "pred")

    def type_of(self, name: str) -> str:
        if name == "W":
            return f"{self.types[0][0]}{2 * WIDTHS[self.types[0]]}"
        return self.types["TUV".index(name)] if name in ("T", "U", "V") else name

    def bind(self, parameter: str, operand: Operand, place: int) -> None:
        parts = PARAMETER.fullmatch(parameter)
        assert parts, parameter
        shape, written, wider = parts["shape"], bool(parts["written"]), bool(parts["wider"])
        if shape == "[]":
            self.arguments.append(self.address(operand))
        elif shape == "#":
            self.arguments.append(f"{PTX}::constant<{self.integer(operand)}>{{}}")
        elif shape.startswith("{"):
            self.bind_vector(shape[1:-1], operand, written, wider)
        elif parts["pair"]:
            for member, register, kind in (
                ("value", operand.first if isinstance(operand, Pair) else operand, shape),
                ("predicate", operand.second if isinstance(operand, Pair) else Register("_"), "pred"),
            ):
                self.write(register, self.type_of(kind), f"{RESULT}.{member}")
        else:
            extras, selector, minus = [], "", False
            if isinstance(operand, Register) and (parts["selector"] or parts["negatable"]):
                selector, minus = (
                    operand.selector * bool(parts["selector"]),
                    operand.sign == "-" and bool(parts["negatable"]),
                )
                operand = Register(operand.name, "" if minus else operand.sign, "" if selector else operand.selector)
            if parts["selector"]:
                extras.append(f"{_selector_code(parts['selector'], selector, place)}u")
            if parts["negatable"]:
                extras.append(str(minus).lower())
            if written:
                self.write(operand, self.type_of(shape), RESULT, wider)
            else:
                self.arguments.append(self.read(operand, self.type_of(shape), wider))
            self.arguments += extras

    def bind_vector(self, shape: str, operand: Operand, written: bool, wider: bool) -> None:
        """The elements make up the instruction's type, or each have it, or are as a shape such as `4*b32` says."""
        elements, kind = self.elements(operand), self.types[0]
        count, packs = len(elements), not shape
        wanted = next((word[1] for word in self.instruction.modifiers if word in ("v2", "v4")), "1")
        if "*" in shape:
            wanted, kind = shape.split("*")
        if packs:
            if count not in (1, 2, 4) or WIDTHS[kind] // count < 8:
                raise PtxError(f".{kind} cannot be split into {count} parts")
            kind = f"b{WIDTHS[kind] // count}"
        elif count != int(wanted):
            raise PtxError(f"expected {wanted} values, but found {count}")
        vector = f"{PTX}::several<{PTX}::{kind}, {count}>"
        if written:
            for index, element in enumerate(elements):
                self.write(element, kind, f"{PTX}::as<{vector}>({RESULT}).at[{index}]", wider)
        else:
            values = f"{vector}{{{{{', '.join(self.read(element, kind, wider) for element in elements)}}}}}"
            self.arguments.append(f"{PTX}::raw({values})" if packs else values)

    def elements(self, operand: Operand) -> Sequence[Operand]:
        if (
            isinstance(operand, Register)
            and not operand.selector
            and (variable := self.find(operand.name))
            and variable.length
        ):
            return [Register(operand.name, operand.sign, selector) for selector in "xyzw"[: variable.length]]
        return operand.elements if isinstance(operand, Vector) else [operand]

    def variable(self, register: Register) -> Variable:
        variable = self.find(register.name)
        if not variable:
            if re.fullmatch(r"%\d+", register.name):
                raise PtxError(f"the asm statement has no operand {register.name[:40]}")
            raise PtxError(
                f"`{register.name[:40]}` is not declared by .reg in this C++ block or one around it; "
                "pass a variable as an operand"
            )
        if not variable.length and not register.selector:
            return variable
        for index, names in enumerate((("x", "r"), ("y", "g"), ("z", "b"), ("w", "a"))[: variable.length]):
            if register.selector in names:
                return Variable(f"{variable.code}[{index}]", variable.width)
        raise PtxError(
            f"the selector .{register.selector[:40]} is not valid here"
            if register.selector
            else "expected a scalar, but found a vector"
        )

    def special(self, register: Register) -> Variable | None:
        row = forms.rows().get(f"{register.name}.{register.selector}") or forms.rows().get(register.name)
        if not row or row.kind != "registers" or self.find(register.name):
            return None
        if not row.supported:
            raise PtxError(f"{row.name}: {forms.reason(row)}")
        if register.selector and "." not in row.name:
            raise PtxError(f"{row.name} has no part .{register.selector[:40]}")
        return Variable(f"static_cast<{PTX}::{row.cuda}>({qualified(row.hip)})", WIDTHS[row.cuda])

    @staticmethod
    def sized(variable: Variable, kind: str, wider: bool) -> str:
        if variable.width != WIDTHS[kind] and not (wider and variable.width > WIDTHS[kind] > 1):
            found = "a predicate" if variable.width == 1 else f"a register of {variable.width} bits"
            raise PtxError(f"expected .{kind}, but found {found}")
        return variable.code

    @staticmethod
    def integer(operand: Operand) -> str:
        if not isinstance(operand, Integer):
            raise PtxError('expected an integer constant, or an "n" operand')
        return operand.code()

    def read(self, operand: Operand, kind: str, wider: bool = False) -> str:
        if isinstance(operand, Register):
            special = self.special(operand)
            bits = self.sized(special or self.variable(operand), kind, wider or special is not None)
            if operand.sign and (operand.sign, kind) != ("!", "pred"):
                raise PtxError(f"`{operand.sign}` is not valid before this register")
            if kind == "pred":
                return operand.sign + bits
        elif isinstance(operand, Integer) and "f" not in kind:
            bits = operand.code()
        elif isinstance(operand, Real) and (
            kind in ("f32", "f64") or kind == ("b64" if operand.float_bits is None else "b32")
        ):
            bits = f"{operand.bits(WIDTHS[kind]):#x}ULL"
        else:
            raise PtxError(f"expected a register or a constant of type .{kind}")
        return f"({bits} != 0)" if kind == "pred" else f"{PTX}::get<{PTX}::{kind}>({bits})"

    def write(self, operand: Operand, kind: str, value: str, wider: bool = False) -> None:
        if not isinstance(operand, Register) or operand.sign or self.special(operand):
            raise PtxError("expected a register to write")
        if operand != Register("_"):
            self.writes.append(f"{PTX}::put({self.sized(self.variable(operand), kind, wider)}, {value});")

    def address(self, operand: Operand) -> str:
        if not isinstance(operand, Address):
            raise PtxError("expected an address in brackets")
        if isinstance(operand.base, Register):
            base = self.sized(self.variable(operand.base), "b32", True)
            if operand.base.sign:
                raise PtxError(f"`{operand.base.sign}` is not valid before this register")
        else:
            base = self.integer(operand.base)
        base = f"{PTX}::pinned({base})" if self.volatile else base
        return f"{PTX}::address{{{base}, static_cast<long long>({self.integer(operand.offset)})}}"
