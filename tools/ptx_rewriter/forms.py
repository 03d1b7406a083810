"""The forms of PTX's instructions, from tables/names/ptx.tsv. docs/ptx.md describes the notation."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from name_table.names import Name, load

from .tokens import PtxError

SETS = {
    "I8": "u8 s8",
    "I32": "u32 s32",
    "INT": "u16 s16 u32 s32 u64 s64",
    "BITS": "b16 b32 b64",
    "DATA": "b8 b16 b32 b64 u8 u16 u32 u64 s8 s16 s32 s64 f32 f64",
    "ROUND": "rn rz rm rp",
    "WHOLE": "rni rzi rmi rpi",
    "ORDER": "eq ne lt le gt ge",
    "COMPARE": "eq ne lt le gt ge equ neu ltu leu gtu geu num nan",
    "SHARED": "shared shared::cta",
    "SPACE": "global shared shared::cta local",
    "SCOPE": "cta cluster gpu sys",
    "EVICT": "L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate",
    "L2_SIZE": "L2::64B L2::128B L2::256B",
}
WIDTHS = {
    **{f"{kind}{width}": width for kind in "usb" for width in (8, 16, 32, 64)},
    **dict.fromkeys(("f16", "bf16", "e4m3x2", "e5m2x2"), 16),
    **dict.fromkeys(("f32", "tf32", "f16x2", "bf16x2", "u16x2", "s16x2", "u8x4", "s8x4"), 32),
    **{"f64": 64, "pred": 1, "e4m3": 8, "e5m2": 8},
}
# These are not passed to an instruction's function: the hints, and the words that only say which function it is.
UNSPOKEN = re.compile(
    r"L[12](::.*)?|ca|cs|lu|wb|nc|weak|mmio|aligned|noftz|pack|sync|warp|arrive|red|async|commit_group|wait_.*|fractional"
)
# A cluster is no more than the device.
TAGS = {
    "shared::cta": "shared",
    "cluster": "gpu",
    **{word: f"{word}_" for word in ("and", "or", "xor", "const", "volatile")},
}


@dataclass(frozen=True)
class Slot:
    choices: tuple[str, ...]
    optional: bool


@dataclass(frozen=True)
class Form:
    row: Name
    opcode: str
    slots: tuple[Slot, ...]

    @property
    def signatures(self) -> list[list[str]]:
        return [signature.split(", ") if signature else [] for signature in self.row.cuda.split(" or ")]

    def takes(self, modifiers: Sequence[str]) -> bool:
        """Types come in the order of their slots, and the other modifiers in any."""
        free = list(self.slots)
        for modifier in modifiers:
            fits = (
                slot for slot in free if (slot.choices[0] in WIDTHS if modifier in WIDTHS else modifier in slot.choices)
            )
            slot = next(fits, None)
            if slot is None or modifier not in slot.choices:
                return False
            free.remove(slot)
        return all(slot.optional for slot in free)


def _slots(pattern: str) -> Iterator[Slot]:
    for brace, choices in re.findall(r"(\{?)\.([\w:|]+)", pattern):
        yield Slot(
            tuple(word for choice in choices.split("|") for word in SETS.get(choice, choice).split()), bool(brace)
        )


@cache
def rows() -> dict[str, Name]:
    return {row.name: row for row in load(files="ptx.tsv")}


@cache
def forms() -> dict[str, list[Form]]:
    """The supported forms of each opcode."""
    found: dict[str, list[Form]] = {}
    for name, row in rows().items():
        if row.kind == "instructions" and row.supported:
            opcode = re.split(r"[.{]", name)[0]
            found.setdefault(opcode, []).append(Form(row, opcode, tuple(_slots(name))))
    return found


@cache
def is_opcode(word: str) -> bool:
    """Whether PTX has it, supported or not."""
    return word in forms() or any(name.partition(".")[0] == word for name in rows())


def reason(row: Name) -> str:
    return row.note if row.note.startswith("AMD") else row.note[0].lower() + row.note[1:]


def require_supported(opcode: str, modifiers: Sequence[str]) -> None:
    for count in range(3):
        row = rows().get(".".join((opcode, *modifiers[:count])))
        if row and not row.supported:
            raise PtxError(reason(row))
    if opcode not in forms():
        raise PtxError("there is no such instruction")


@cache
def find(opcode: str, modifiers: tuple[str, ...]) -> Form:
    candidates = forms()[opcode]
    for form in candidates:
        if form.takes(modifiers):
            return form
    for modifier in modifiers:
        if not any(modifier in slot.choices for form in candidates for slot in form.slots):
            raise PtxError(f"the modifier .{modifier[:40]} is not supported on {opcode}")
    raise PtxError("a modifier is missing, or these do not go together; docs/reference/ptx-coverage.md lists the forms")


def template_arguments(modifiers: Sequence[str]) -> list[str]:
    others = (word for word in modifiers if word not in WIDTHS and not UNSPOKEN.fullmatch(word))
    return [*(word for word in modifiers if word in WIDTHS), *(f"mod::{TAGS.get(word, word)}" for word in others)]
