"""The tests that hold the table to CUDA's own headers, and the library to the table."""

from __future__ import annotations

import re
from collections.abc import Sequence

from name_table.names import Name

from .text import c_form_test, guarded, source

INCLUDES = ["#include <cuda.h>", "#include <cuda_profiler_api.h>", "#include <cuda_runtime.h>", "#include <nvrtc.h>"]


def _condition(row: Name, names: Sequence[Name]) -> str | None:
    """Where the name exists. With NVIDIA's headers, a form belongs to one CUDA release."""
    on_amd = [test for test in (row.rocm_test, c_form_test(row, names, "CUDART_VERSION")) if test]
    on_nvidia = {"12": "CUDART_VERSION < 13000", "c++": "defined(__CUDACC__)", "template": "defined(__CUDACC__)"}
    # The profiler's driver calls are in a header that is not part of every toolkit.
    nvidia = "0" if row.form == "profiler" and row.api == "driver" else on_nvidia.get(row.form, "1")
    if row.api == "nvrtc":
        return "defined(__cplusplus)"
    if not on_amd and nvidia == "1":
        return None
    return f"ON_AMD ? {' && '.join(f'({test})' for test in on_amd) or '1'} : {nvidia}"


def use(row: Name, index: int | str) -> list[str]:
    if row.kind == "functions":
        declared = ", ".join(f"{parameter.type} {parameter.name}" for parameter in row.parameters) or "void"
        arguments = ", ".join(parameter.name for parameter in row.parameters)
        lines = [f"{row.result} call_{index}({declared}) {{ return {row.name}({arguments}); }}"]
        if row.form != "template":
            lines.append(f"{row.result} (*exact_{index})({declared}) = {row.name};")
        return lines
    if row.kind == "types":
        return guarded("defined(__cplusplus)", [f"{row.name}* type_{index};"])
    if row.kind == "enumerators" and not row.note:
        return [f"typedef char value_{index}[(long long){row.name} == {row.value}LL ? 1 : -1];"]
    if row.kind == "enumerators":
        return [f"long long value_{index} = {row.name};"]
    if re.match("make_|cu[A-Z]", row.name):  # functions in CUDA, and second names here
        return [f"typedef char function_{index}[sizeof(&{row.name})];"]
    return guarded(f"!defined({row.name})", [f"#error {row.name} is no macro"])


def _every_name(names: Sequence[Name]) -> str:
    lines = [*INCLUDES[:3], *guarded("defined(__cplusplus)", ["#define NVRTC_GET_TYPE_NAME 1", *INCLUDES[3:]])]
    lines += guarded("defined(CUDA_TO_HIP_ROCM)", ["#define ON_AMD 1"], ["#define ON_AMD 0"])
    lines += ["typedef void (*Kernel)(int);", "typedef size_t (*SharedBytes)(int);"]
    functions = [row for row in names if row.kind == "functions"]
    for index, row in enumerate(names):
        if row.supported:
            lines += guarded(_condition(row, functions), use(row, index))
    return source(["#pragma once", *lines])


def _unsupported_names(names: Sequence[Name]) -> str:
    lines = [*INCLUDES]
    for row in names:
        if not row.supported:
            lines += [f"// expect: {row.name} is not supported on AMD: {row.note.partition(';')[0]}", f"{row.name};"]
    return source(lines)


def tests(names: Sequence[Name]) -> dict[str, str]:
    return {
        "every_host_name.h": _every_name(names),
        "unsupported_host_names.cpp": _unsupported_names(names),
    }
