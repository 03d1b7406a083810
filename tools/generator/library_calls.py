"""The tests that hold the libraries' rows to NVIDIA's own headers, and our headers to the rows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from name_table.names import Name

from .calls import use
from .libraries import LIBRARIES, Library
from .library_headers import rocm_test
from .text import guarded, source

PLATFORM = guarded("defined(CUDA_TO_HIP_ROCM)", ["#define ON_AMD 1"], ["#define ON_AMD 0"])
MTGP32 = ["#include <curand_mtgp32_host.h>"]
# NVIDIA declares these, and leaves them out of its library.
DECLARED_ONLY = r"cusparse.(bsrsv2|csrilu02|csric02)_bufferSizeExt"


def _condition(row: Name) -> str | None:
    tests = [f"(!ON_AMD || {rocm_test(row)})"] if rocm_test(row) else []
    tests += {"c++": ["defined(__cplusplus)"], "12": ["(ON_AMD || CUDART_VERSION < 13000)"]}.get(row.form, [])
    tests += ["ON_AMD"] if re.fullmatch(DECLARED_ONLY, row.name) else []
    return " && ".join(tests) or None


def _use(row: Name, index: str) -> list[str]:
    if row.api == "curand_kernel" and row.kind == "functions" and row.result != "curandStatus_t":
        return [f"__device__ {use(row, index)[0]}"]
    if row.kind == "macros":
        return guarded(f"!defined({row.name})", [f"#error {row.name} is no macro"])
    if row.kind == "enumerators":
        return [f"typedef char value_{index}[(long long){row.name} == {row.value}LL ? 1 : -1];"]
    return use(row, index)


def _every_name(library: Library, names: Sequence[Name]) -> list[str]:
    lines = [f"#include <{library.header}>", *(MTGP32 if library.api == "curand_kernel" else [])]
    rows = [row for row in names if row.api == library.api and row.supported]
    for row in rows:
        lines += guarded(_condition(row), _use(row, f"{row.name}_{row.form.replace('+', 'p')}".rstrip("_")))
    if library.api == "curand_kernel":
        return guarded("defined(__CUDACC__) || defined(__HIP__)", lines)
    return guarded(None if library.in_c else "defined(__cplusplus)", lines)


def _unsupported_names(names: Sequence[Name]) -> str:
    headers = dict.fromkeys(library.header for library in LIBRARIES if library.api != "cublas_legacy")
    lines = [f"#include <{header}>" for header in headers]
    for row in names:
        if not row.supported:
            lines += [f"// expect: {row.name} is not supported on AMD: {row.note.partition(';')[0]}", f"{row.name};"]
    return source(lines)


def tests(names: Sequence[Name]) -> dict[str, str]:
    """cublas.h gives cuBLAS's names other meanings, and so has a file to itself."""
    start = ["#pragma once", "#include <cuda_runtime.h>", *PLATFORM]
    uses = {library.api: _every_name(library, names) for library in LIBRARIES}
    legacy = uses.pop("cublas_legacy")
    return {
        "every_library_name.h": source([*start, *(line for lines in uses.values() for line in lines)]),
        "every_legacy_name.h": source([*start, *legacy]),
        "unsupported_library_names.cpp": _unsupported_names(names),
    }
