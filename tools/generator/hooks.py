"""The macro fences, what each hook's shadow header holds, and docs/reference/hooks.md."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from itertools import groupby

from name_table.hooks import FencedNames, Hook, fences, hooks

from .text import BANNER, GENERATED, guarded, source

FIRST_LINE = "#pragma GCC system_header"
ONCE = "#pragma once"
INTRODUCTION = """
# Hooks

Every place where the library reaches into ROCm's or clang's headers, in the order in which a file meets them.
[Architecture](../architecture.md#hooks) says how they work.
"""
MISSED = {
    "named": "If it misses, the build stops with its name.",
    "loud": "If it misses, the code that needs it does not compile.",
    "harmless": "If it misses, no answer changes.",
    "untried": "It follows from reading HIP's newest source; no release that the tests use has this header.",
}


def fenced(header: str, names: Sequence[str]) -> list[str]:
    """The vendor's header of that path, within fences."""
    return [
        *(f"#include <cuda_to_hip/generated/hip/begin_{name}.h>" for name in names),
        f"#include_next <{header}>",
        *(f"#include <cuda_to_hip/generated/hip/end_{name}.h>" for name in reversed(names)),
    ]


def _flag(hook: Hook) -> str:
    return f"CUDA_TO_HIP_DETAIL_HOOKED_{hook.name}"


def _shadow(header: str, cases: Sequence[Hook]) -> list[str]:
    """The first hook of the header whose condition holds applies."""
    lines: list[str] = []
    for hook in reversed(cases):
        before, after = (
            [f"#include <cuda_to_hip/detail/{path}>" for path in each.split()] for each in (hook.before, hook.after)
        )
        original = fenced(header, hook.fences.split()) if hook.how == "shadow" else []
        lines = guarded(hook.when, [*before, *original, *after], lines or fenced(header, []))
    return [*(f"#define {_flag(hook)}" for hook in cases), *lines]


def shadows() -> dict[str, list[str]]:
    """A private header is reached `through` a public one, whose shadow checks that it still is."""
    rows = [hook for hook in hooks() if hook.how != "around"]
    headers = dict.fromkeys(hook.header for hook in rows)
    texts = {header: _shadow(header, [hook for hook in rows if hook.header == header]) for header in headers}
    for hook in rows:
        if hook.missed == "named" and hook.through != hook.header and hook.edit == "rename":
            missed = ["#include <cuda_to_hip/detail/base/hook.h>", f"CUDA_TO_HIP_DETAIL_HOOK_MISSED({hook.name})"]
            public = fenced(hook.through, ["hip_compiler"] if hook.through.startswith("thrust/") else [])
            # Once, because the vendor's headers include each other in circles, and an inner check would come too early.
            read = texts.get(hook.through, public)
            once = [] if ONCE in read else [ONCE]
            texts[hook.through] = [*once, *read, *guarded(f"!defined({_flag(hook)})", missed)]
    return texts


def _fence(fence: str, rows: Sequence[FencedNames]) -> dict[str, str]:
    """Within a fence its names are no macros, or else stand for something else. Fences may nest."""
    inside = f"CUDA_TO_HIP_DETAIL_INSIDE_{fence}"
    names = [inside, *(name for row in rows for name in row.names.split())]
    moves = [f'#include "../../detail/hip/{row.needs}"' for row in rows if row.needs]
    for row in rows:
        parameters = "(...)" if "__VA_ARGS__" in row.become else ""
        for name in row.names.split() if row.become else ():
            moves.append(f"#define {name}{parameters} {row.become.format(name=name, stem=name.lstrip('_'))}")
    begin = [line for name in names for line in (f'#pragma push_macro("{name}")', f"#undef {name}")]
    begin += [f"#define {inside}", *(guarded(rows[0].when, [f'#include "move_{fence}.h"']) if moves else ())]
    end = guarded(f"!defined({inside})", [f'#error "CudaToHip: the fence {fence} ends without having begun"'])
    end += [line for name in names for line in (f"#undef {name}", f'#pragma pop_macro("{name}")')]
    parts = {"begin": begin, "end": end, "move": moves}
    return {f"{GENERATED}/hip/{part}_{fence}.h": source(lines) for part, lines in parts.items() if lines}


def files() -> dict[str, str]:
    entries = [f"1. **{hook.name}**, in `{hook.header}`. {hook.purpose}. {MISSED[hook.missed]}" for hook in hooks()]
    page = [textwrap.fill(entry, 120, subsequent_indent="   ", break_on_hyphens=False) for entry in entries]
    texts = {"docs/reference/hooks.md": "\n".join([f"<!-- {BANNER} -->{INTRODUCTION}", *page, ""])}
    for fence, rows in groupby(fences(), key=lambda row: row.fence):
        texts.update(_fence(fence, list(rows)))
    return texts
