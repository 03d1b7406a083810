"""docs/reference/template-coverage.md, and the tests that use every header and name which it counts."""

from __future__ import annotations

from collections.abc import Sequence

from name_table.names import TEMPLATE_LIBRARIES, Name, select

from .coverage import grouped
from .text import BANNER, guarded, source

INTRODUCTION = """
# Coverage of the template libraries

How much of CUB, Thrust, libcu++ and NVTX works on AMD. [Template libraries](../template-libraries.md) states the
differences.

The headers are CUDA 13.0's public ones, and those of CUDA 11 and 12 that programs still include. The names are those
in namespaces `cub` and `thrust` that CUDA 13.0's public headers mention, with the older ones in common use, the
members of `thrust::cuda`, and CUB's macros for programs. For NVTX they are its C functions. libcu++ is counted by
header alone, and without libhipcxx.

hipify-perl 7.2.4 turns `cub::` into `hipcub::`, renames `cub/cub.cuh` and a few macros, and leaves the other three
libraries as they are. Its columns count what ROCm 7.2 then declares, whether or not that means the same.

| Library | Headers | Work | With hipify-perl | Names | Work | With hipify-perl |
|---|--:|--:|--:|--:|--:|--:|"""


def _condition(row: Name) -> str | None:
    tests = [f"(!CUDA_TO_HIP_AMD || {row.rocm_test})"] if row.rocm_test else []
    return " && ".join(tests + (["CUDA_TO_HIP_AMD"] if row.form in ("12", "13.1") else [])) or None


def _use(row: Name, number: int) -> list[str]:
    if row.kind == "headers":
        return [f"#include <{row.name}>"]
    if row.kind == "macros":
        return guarded(f"!defined({row.name})", [f"#error {row.name}"])
    if row.kind == "declarations":
        return [f"namespace row_{number} {{ using {row.qualified}; }}"]
    call = f"{row.name}({', '.join(f'value<{each.type}>()' for each in row.parameters)})"
    return [f"static_assert(std::is_same_v<decltype({call}), {row.result}>);", f"{call};"]


def _uses(names: Sequence[Name], library: str, *kinds: str) -> list[str]:
    rows = [row for row in select(names, library, *kinds) if row.supported]
    return [line for number, row in enumerate(rows) for line in guarded(_condition(row), _use(row, number))]


def _every_name(names: Sequence[Name], library: str) -> str:
    lines = ["#include <cuda_to_hip.h>", *_uses(names, library, "headers")]
    lines += _uses(names, library, "macros", "declarations")
    if calls := _uses(names, library, "functions"):
        lines += ["template <class T> T value() { return T(); }", "void call_every_function() {", *calls, "}"]
    return source(lines)


def _counts(names: Sequence[Name], library: str) -> list[int | str]:
    headers = select(names, library, "headers")
    hipified = sum(row.hip == "rocm" or row.name == "cub/cub.cuh" for row in headers)
    counts: list[int | str] = [len(headers), sum(row.supported for row in headers), hipified]
    if library == "libcu++":
        return [*counts, "", "", ""]
    rows = select(names, library, "macros", "declarations", "functions")
    return [*counts, len(rows), sum(row.supported for row in rows), sum(bool(row.hipify) for row in rows)]


def files(names: Sequence[Name]) -> dict[str, str]:
    lines = [f"<!-- {BANNER} -->{INTRODUCTION}"]
    lines += [f"| {library} | {' | '.join(map(str, _counts(names, library)))} |" for library in TEMPLATE_LIBRARIES]
    lines += ["", "Including an unsupported header, or using such a name, is a compile error.", ""]
    lines += grouped("Unsupported", [row for row in names if not row.supported], lambda row: row.note)
    lines += grouped("Accepted and ignored", [row for row in names if row.hip == "ignored"], lambda row: row.note)
    newer = sorted((row for row in names if row.since), key=lambda row: row.since)
    lines += grouped("Needs a ROCm newer than 6.4", newer, lambda row: f"ROCm {row.since}")
    return {"docs/reference/template-coverage.md": "\n".join(lines)}


def tests(names: Sequence[Name]) -> dict[str, str]:
    stems = {library: library.lower().replace("++", "dacxx") for library in TEMPLATE_LIBRARIES}
    return {f"every_{stem}_name.h": _every_name(names, library) for library, stem in stems.items()}
