"""The macros by which a checked build learns the file and line of each host call."""

from __future__ import annotations

from collections.abc import Sequence

from name_table.names import Name, select

from .text import GENERATED, guarded, source

RESULTS = {"runtime": "cudaError_t", "driver": "CUresult"}


def _header(names: Sequence[Name], api: str) -> str:
    functions = [row.name for row in select(names, api, "functions") if row.supported and row.result == RESULTS[api]]
    lines = ["#pragma once"]
    for name in dict.fromkeys(functions):
        # A name that this ROCm is too old for is a macro already.
        lines += guarded(
            f"!defined({name})", [f"#define {name}(...) CUDA_TO_HIP_DETAIL_AT({api}, {name}, __VA_ARGS__)"]
        )
    return source(lines)


def files(names: Sequence[Name]) -> dict[str, str]:
    return {f"{GENERATED}/{api}/call_sites.h": _header(names, api) for api in RESULTS}
