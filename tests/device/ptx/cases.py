"""Writes the CUDA that tries one spelling of an instruction, on the operands of forms.h."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from name_table.names import Name
from ptx_rewriter.forms import WIDTHS, Form
from ptx_rewriter.operands import PARAMETER
from spellings import seeded

REGISTERS = {"h": "unsigned short", "r": "unsigned", "l": "Word", "f": "float", "d": "double"}
FLOATS = ("f16", "f16x2", "bf16", "bf16x2", "f32", "f64")
# These pass on the bits of a NaN. What the others make of one is the hardware's choice.
KEEP_NANS = ("mov", "selp", "slct", "ld", "ldu", "st", "copysign")
SELECTORS = {
    "part": "b0 b1 b2 b3 h0 h1",
    "halves": "h00 h01 h23 h31 h12 h20",
    "bytes": "b0123 b7531 b4400 b6247 b3210",
    "=halves": "h0 h1 h10",
    "=bytes": "b0 b1 b10 b2 b20 b21 b210 b3 b30 b31 b310 b32 b320 b321 b3210",
}
SHUFFLE_CONTROLS = (("3", "31"), ("5", "0"), ("2", "0x181f"), ("9", "0x1800"), ("17", "0x101f"), ("1", "0x1c02"))
# The second source, which is another operand, the first again or zero, and a constant selector.
PERMUTE_SELECTORS = "3210 4321 7654 2107 2103 6547 4442 4432 c421 9991 bb32 cc43 8107 f765 0123 5140 ba98 ffff4440"
PERMUTES = [(second, f"0x{selector}") for second in "ba0" for selector in PERMUTE_SELECTORS.split()]


@dataclass(frozen=True)
class Case:
    # The instruction, which is the key of the recording.
    name: str
    code: str
    # The type of a result that may differ from NVIDIA's within a bound.
    approximate: str = ""


def _twin_on_nvidia(instruction: str) -> str:
    """What gives the recording for an instruction that cannot run there."""
    if packed := re.fullmatch(r"(\w+)(\.sat)?\.([us])8x4 (.*)", instruction):
        # These are newer than the tests' nvcc.
        return f"v{packed[1]}4{f'.{packed[3]}32' * 3}{packed[2] or ''} {packed[4]}, %1"
    if instruction.startswith("cp.") and instruction.endswith(", policy"):
        # CUDA 13.0 makes an illegal instruction of this: https://github.com/IST-DASLab/marlin/issues/44
        return instruction.replace(".L2::cache_hint", "").removesuffix(", policy")
    return ""


class _Writer:
    """`variant` picks the selectors and the constants. Variant 0 has as few as it can."""

    def __init__(self, form: Form, words: Sequence[str], variant: int) -> None:
        self.form, self.words, self.variant = form, words, variant
        self.spelling = ".".join((form.opcode, *words))
        self.types = [word for word in words if word in WIDTHS]
        self.outputs: list[tuple[str, str]] = []
        self.inputs: list[str] = []
        self.before: list[str] = []
        self.after: list[str] = []
        self.cells: list[str] = []

    def pick(self, choices: Sequence[str], place: int) -> str:
        return choices[seeded(f"{self.spelling} {self.variant} {place}") % len(choices)]

    def constraint(self, kind: str) -> str:
        if self.variant and "~" in self.form.row.cuda and kind[0] in "usb" and "bf16" not in self.types:
            return "l"
        return {"f32": "f", "f64": "d"}.get(kind) or {1: "r", 8: "h", 16: "h", 32: "r", 64: "l"}[WIDTHS[kind]]

    def given(self, constraint: str, expression: str) -> str:
        self.inputs.append(f'"{constraint}"({expression})')
        return f"%<{len(self.inputs) - 1}>"

    def pool(self, kind: str, is_count: bool = False) -> str:
        if self.form.opcode in ("sin", "cos") or (kind == "f32" and self.form.opcode in ("atom", "red")):
            return "angle"
        if kind in FLOATS:
            return kind.removesuffix("x2")
        return "truth" if kind == "pred" else "count" if is_count else f"i{max(WIDTHS[kind], 16)}"

    def nan_format(self, kind: str) -> str:
        """The argument that makes every NaN of a result count as the same."""
        is_exact = self.form.opcode in KEEP_NANS or kind not in FLOATS
        return "" if is_exact else f", Pool::{kind.removesuffix('x2')}"

    def source(self, kind: str, slot: int, is_count: bool = False) -> str:
        constraint = self.constraint(kind)
        value = f"thread.operand<{REGISTERS[constraint]}>(Pool::{self.pool(kind, is_count)}, {slot % 4})"
        if kind.endswith("x2") and self.form.row.header == "atomics.h":
            # In shared memory, CUDA 13.0 sometimes loses the high half of an operand that comes straight from a load.
            value = f"__shfl_xor_sync(~0u, {value}, 1)"
        name = self.given(constraint, value)
        if kind != "pred":
            return name
        self.before.append(f".reg .pred p{slot}; setp.ne.u32 p{slot}, {name}, 0;")
        return f"{self.pick(('', '!'), slot) if self.form.opcode in ('set', 'setp', 'vote', 'bar') else ''}p{slot}"

    def destination(self, kind: str) -> str:
        self.outputs.append((self.constraint(kind), kind))
        name = f"%{len(self.outputs) - 1}"
        if kind != "pred":
            return name
        self.before.append(f".reg .pred q{name[1:]};")
        self.after.append(f"selp.u32 {name}, 1, 0, q{name[1:]};")
        return f"q{name[1:]}"

    def address(self, place: int) -> str:
        spaces = [word.partition(":")[0] for word in self.words if re.match("global|shared|local|const", word)]
        space = spaces[min(place, len(spaces) - 1)] if spaces else "global"
        kind = self.types[0] if self.types else "b64"
        pool = "read_only" if "nc" in self.words or self.form.opcode == "ldu" else space
        cell = f"cell{len(self.cells)}"
        self.cells.append(f"const Word* const {cell} = thread.{pool}_cell(Pool::{self.pool(kind)}, {place});")
        if not spaces:
            return f"[{self.given('l', cell)}+16]"
        address = f"__cvta_generic_to_{space.replace('const', 'constant')}({cell})"
        base = self.given("r", f"static_cast<unsigned>({address})") if space == "shared" else self.given("l", address)
        return f"[{base}+16]"

    def constant(self, parameter: str, place: int, is_last: bool) -> str | None:
        """The operands that are not free to be anything."""
        opcode, header = self.form.opcode, self.form.row.header
        if parameter == "#":
            sizes = ("16",) if "cg" in self.words else ("4", "8", "16")
            return str(self.variant) if opcode == "lop3" else sizes[self.variant % len(sizes)]
        if header == "warps.h" and is_last and opcode != "activemask":
            return "0xffffffff"
        if header == "barriers.h" and parameter == "u32":
            return "128" if place == 1 and "red" not in self.words else "3"
        if opcode == "shfl" and self.variant and place in (2, 3):
            return SHUFFLE_CONTROLS[self.variant - 1][place - 2]
        if opcode == "prmt" and self.variant and place in (2, 3):
            second, selector = PERMUTES[self.variant - 1]
            return {2: {"a": "%1", "0": "0"}.get(second), 3: selector}[place]
        if opcode == "cp" and parameter == "u32":
            return self.given("r", f"thread.operand<unsigned>(Pool::count, 0) % ({self.constant('#', 2, False)} + 1)")
        return "100" if opcode == "nanosleep" else None

    def vector(self, shape: str, written: bool) -> str:
        kind = self.types[0]
        count = next((int(word[1]) for word in self.words if word in ("v2", "v4")), 1)
        if shape == "{}":
            count = 4 if kind == "b64" and self.variant else 2
            kind = f"b{WIDTHS[kind] // count}"
        elements = [self.destination(kind) if written else self.source(kind, slot) for slot in range(count)]
        return f"{{{', '.join(elements)}}}" if count > 1 else elements[0]

    def operand(self, parameter: str, place: int, signature: Sequence[str]) -> str:
        if (constant := self.constant(parameter, place, place == len(signature) - 1)) is not None:
            return constant
        parts = PARAMETER.fullmatch(parameter)
        assert parts
        shape, written = parts["shape"], bool(parts["written"])
        if shape == "[]":
            return self.address(place)
        if shape.startswith("{"):
            return self.vector(shape, written)
        kind = self.types["TUV".index(shape)] if shape in ("T", "U", "V") else shape
        kind = f"{self.types[0][0]}{2 * WIDTHS[self.types[0]]}" if shape == "W" else kind
        if written:
            text = self.destination(kind)
            is_single = self.form.opcode == "setp" and self.types[0] in ("f16", "bf16")
            text += f"|{self.destination('pred')}" if parts["pair"] and not is_single else ""
        else:
            is_count = shape in ("u32", "s32") and self.form.row.header in ("logic.h", "bits.h")
            text = self.source(kind, place - (self.form.opcode != "match"), is_count)
        if parts["selector"] and (self.variant or (written and parts["selector"] == "part")):
            choices = SELECTORS.get(parts["written"] + parts["selector"]) or SELECTORS[parts["selector"]]
            text += f".{self.pick(choices.split(), place)}"
        # The product or the addend may be negated, but not both.
        negated = self.pick(("1", "2", "3", "12"), 0) if self.variant and "po" not in self.words else ""
        return "-" * (bool(parts["negatable"]) and str(place) in negated) + text

    def case(self, signature: Sequence[str]) -> Case:
        operands = [self.operand(parameter, place, signature) for place, parameter in enumerate(signature)]
        if "L2::cache_hint" in self.words:
            self.before.append(".reg .b64 policy; createpolicy.fractional.L2::evict_last.b64 policy, 0.5;")
            operands.append("policy")
        if self.form.row.header == "carries.h":
            self.before.append(
                f".reg .u32 t; add.cc.u32 t, {self.given('r', 'thread.operand<unsigned>(Pool::truth, 0)')}, -1;"
            )
            self.after.append(f"addc.u32 {self.destination('u32')}, 0, 0;")
        self.after += {"cp": ["cp.async.wait_all;"], "bar": ["bar.sync 0;"], "barrier": ["bar.sync 0;"]}.get(
            self.form.opcode, []
        )

        def numbered(text: str) -> str:
            return re.sub(r"%<(\d+)>", lambda match: f"%{int(match[1]) + len(self.outputs)}", text)

        instruction = numbered(f"{self.spelling} {', '.join(operands)}".strip())
        text = numbered(" ".join(("{", *self.before, f"{instruction};", *self.after, "}")))
        outputs = ", ".join(f'"={constraint}"(d{index})' for index, (constraint, _) in enumerate(self.outputs))
        clobbers = ' : "memory"' * bool(self.cells)
        statement = f'asm volatile("{text}" : {outputs} : {", ".join(self.inputs)}{clobbers});'
        if twin := _twin_on_nvidia(instruction):
            statement = f"\n#if CUDA_TO_HIP_AMD\n{statement}\n#else\n{statement.replace(instruction, twin)}\n#endif\n"
        code = [
            *self.cells,
            *(f"{REGISTERS[constraint]} d{index};" for index, (constraint, _) in enumerate(self.outputs)),
            statement,
        ]
        for index, (_, kind) in enumerate(self.outputs):
            code.append(f"thread.keep(d{index}{self.nan_format(kind)});")
        code += [
            f"thread.keep_cell(cell{index}{self.nan_format(''.join(self.types))});" for index in range(len(self.cells))
        ]
        registers = "".join(constraint for constraint, _ in self.outputs) + "".join(given[1] for given in self.inputs)
        approximate = self.types[0] if self.form.row.header == "approximations.h" else ""
        return Case(f"{instruction} ({registers})", " ".join(code), approximate)


def _variants(form: Form, words: Sequence[str], every: bool) -> Sequence[int]:
    if form.opcode == "lop3":
        return range(0, 256, 1 if every else 15)
    if form.opcode == "shfl":
        return range(len(SHUFFLE_CONTROLS) + 1)
    if form.opcode == "prmt" and len(words) == 1:
        return range(len(PERMUTES) + 1)
    if form.opcode == "cp":
        return range(3)
    if form.row.header == "video.h":
        return range(2)
    if "~" in form.row.cuda:
        return (seeded(str(words)) % 4 // 3,)
    return range(1 + ("{}" in form.row.cuda))


def instruction_cases(form: Form, words: Sequence[str], every: bool) -> Iterator[Case]:
    for signature in form.signatures:
        # An operand of an asm statement is never as narrow as a byte.
        if not (words == ("b16",) and "{}" in "".join(signature)):
            yield from (_Writer(form, words, variant).case(signature) for variant in _variants(form, words, every))


def register_case(row: Name) -> Case:
    return Case(row.name, f'unsigned d; asm volatile("mov.u32 %0, %{row.name};" : "=r"(d)); thread.keep(d);')
