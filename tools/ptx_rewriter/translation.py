"""Turns the PTX of one statement into C++ on one line."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from . import forms
from .constants import Integer
from .operands import Call
from .scopes import PTX, Scopes, Variable, storage
from .source import Argument, Statement
from .syntax import Brace, Declaration, Instruction, Item, Label, Register, parse
from .tokens import PtxError

CONSTRAINT_WIDTHS = {"h": 16, "r": 32, "f": 32, "l": 64, "d": 64}
CONSTRAINT = re.compile(r"(?:[=+]&?|&[=+])?[hrfld]|[ni]")
MEMORY_BARRIER = 'asm volatile("" ::: "memory");'


def argument_name(index: int) -> str:
    return f"{PTX}_operand_{index}"


def _with_single_percents(template: str) -> str:
    """`%=` is unique to its statement, as each label here is anyway."""
    return re.sub("%[%=]", lambda match: "%" if match[0] == "%%" else "0", template)


def _labels(items: Sequence[Item], scopes: Scopes) -> dict[int, str]:
    """The C++ label for each branch and its target, by their places among the items."""
    nest: list[dict[str, int]] = [{}]
    branches: list[tuple[int, str, list[dict[str, int]]]] = []
    for place, item in enumerate(items):
        if isinstance(item, Brace):
            nest = [*nest[-64:], {}] if item.opens else nest[:-1] or [{}]
        elif isinstance(item, Label):
            if nest[-1].setdefault(item.name, place) != place:
                raise PtxError(f"the label `{item.name[:40]}` is defined twice")
        elif isinstance(item, Instruction) and item.opcode == "bra":
            target = item.operands[0] if len(item.operands) == 1 else None
            if not isinstance(target, Register) or target != Register(target.name):
                raise PtxError("`bra`: it takes one label")
            branches.append((place, target.name, nest))
    labels: dict[int, str] = {}
    for place, name, around in branches:
        found = next((scope[name] for scope in reversed(around) if name in scope), None)
        if found is None:
            raise PtxError(f"`bra`: the label `{name[:40]}` is not in this asm statement, which a branch cannot leave")
        labels[place] = labels.setdefault(found, scopes.fresh_name())
    return labels


class _Translator:
    def __init__(self, statement: Statement, scopes: Scopes, leave_kernel: Callable[[], str]) -> None:
        self.statement, self.scopes, self.leave_kernel = statement, scopes, leave_kernel
        self.registers: dict[str, Variable] = {}
        self.constants: dict[str, Integer] = {}
        self.before: list[str] = []
        self.after: list[str] = []
        for index, argument in enumerate(statement.arguments):
            self.bind(index, argument)

    def bind(self, index: int, argument: Argument) -> None:
        constraint, value = argument.constraint, argument_name(index)
        if not CONSTRAINT.fullmatch(constraint) or (len(constraint) > 1) != argument.is_output:
            raise PtxError(
                f"the constraint `{constraint[:40]}` of operand %{index} is not supported; "
                "an input takes one of r h l f d n, and an output = or + before one of r h l f d"
            )
        if argument.is_constant:
            self.constants[f"%{index}"] = Integer(f"{PTX}::immediate({value})")
            return
        self.registers[f"%{index}"] = register = Variable(f"{PTX}_register_{index}", CONSTRAINT_WIDTHS[constraint[-1]])
        first = "0" if "=" in constraint else f"{PTX}::from_operand<{storage(register.width)}>({value})"
        self.before.append(f"[[maybe_unused]] {storage(register.width)} {register.code} = {first};")
        if argument.is_output:
            self.after.append(f"{PTX}::to_operand({value}, {register.code});")

    def find(self, name: str) -> Variable | None:
        return self.registers.get(name) or self.scopes.find(name)

    def instruction(self, instruction: Instruction, label: str) -> str:
        form = forms.find(instruction.opcode, instruction.modifiers)
        call = Call(instruction, self.find, self.statement.is_volatile)
        if instruction.opcode == "bra":
            code = f"goto {label};"
        elif instruction.opcode == "exit" and not instruction.operands:
            code = self.leave_kernel()
        else:
            code = call.code(form)
        return f"if ({call.read(instruction.guard, 'pred')}) {{ {code} }}" if instruction.guard else code

    def translate(self) -> str:
        statement, scopes = self.statement, self.scopes
        items = parse(_with_single_percents(statement.template), self.constants)
        labels = _labels(items, scopes)
        body = []
        for place, item in enumerate(items):
            if isinstance(item, Brace):
                (scopes.open if item.opens else scopes.close)()
            elif isinstance(item, Declaration):
                scopes.declare(item)
            elif isinstance(item, Label):
                body.append(f"{labels[place]}:;" if place in labels else "")
            else:
                try:
                    body.append(self.instruction(item, labels.get(place, "")))
                except PtxError as error:
                    raise PtxError(f"`{item.spelling[:120]}`: {error}") from None
        barrier = [MEMORY_BARRIER] * ("memory" in statement.clobbers)
        alias = f"namespace {PTX} = ::cuda_to_hip::detail::ptx;"
        return " ".join([alias, *self.before, *barrier, *body, *barrier, *self.after])


def translate(statement: Statement, scopes: Scopes, leave_kernel: Callable[[], str]) -> str:
    """`leave_kernel` gives the code for `exit`."""
    return _Translator(statement, scopes, leave_kernel).translate()
