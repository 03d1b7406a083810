"""What the library's own tables say of a name."""

from __future__ import annotations

import re
from dataclasses import dataclass

from name_table import names as table
from name_table.names import Name

OLDEST_ROCM = 507
HALF_HEADERS = ("cuda_fp16.h", "cuda_bf16.h")
# The shims that declare an API, where that is not `<api>.h`.
API_HEADERS = {
    "runtime": (),
    "driver": ("cuda.h",),
    "cublas": ("cublas_v2.h",),
    "cublas_legacy": ("cublas.h",),
    "cublaslt": ("cublasLt.h",),
    "cublasxt": ("cublasXt.h",),
    "cufftxt": ("cufftXt.h",),
    "cusolver": ("cusolverDn.h",),
    "cusolverrf": ("cusolverRf.h",),
    "cusolversp": ("cusolverSp.h",),
}
PROFILER_HEADERS = {"runtime": ("cuda_profiler_api.h",), "driver": ("cudaProfiler.h",)}
# The shims of names for which no table gives one.
HEADERS_BY_PATTERN = {
    r"CUDART_\w+_FP16$|(__)?(nv_)?half(2|_raw|2_raw)?$|__hadd$": HALF_HEADERS,
    r"CUDART_\w+_BF16$|(__)?nv_bfloat16": HALF_HEADERS,
    r"CUDART_": ("math_constants.h",),
    r"(make_)?cu(Float|Double)?Complex|cuC(real|imag|onj|add|sub|mul|div|abs|fma)f?$": ("cuComplex.h",),
    r"__nv_(fp8|cvt_)": ("cuda_fp8.h",),
    r"__pipeline_": ("cuda_pipeline_primitives.h",),
    r"nvtx[A-Z]|NVTX_": ("nvtx3/nvToolsExt.h",),
}

C_PLUS_PLUS_HEADERS = (*HALF_HEADERS, "cuda_fp8.h", "cuda_pipeline_primitives.h", "cufftXt.h", "curand_kernel.h")


@dataclass(frozen=True)
class BuiltIn:
    # The first ROCm on which the name has a mapping, as in 602. None if it has none.
    since: int | None
    headers: tuple[str, ...]

    @property
    def always_mapped(self) -> bool:
        return self.since is not None and self.since <= OLDEST_ROCM


def _since(row: Name) -> int | None:
    if not row.supported:
        return None
    major, _, minor = row.since.partition(".")
    return int(major) * 100 + int(minor) if major else OLDEST_ROCM


def _headers(row: Name) -> tuple[str, ...]:
    if row.api == "device":
        return HALF_HEADERS if row.header in HALF_HEADERS else ()
    return PROFILER_HEADERS[row.api] if row.form == "profiler" else API_HEADERS.get(row.api, (f"{row.api}.h",))


def load() -> dict[str, BuiltIn]:
    """A name with several forms is mapped if one is."""
    names: dict[str, BuiltIn] = {}
    for row in table.load():
        if row.kind == "headers" or row.api in (*table.TEMPLATE_LIBRARIES, "PTX"):
            continue
        earlier = names.get(row.name, BuiltIn(None, ()))
        releases = [since for since in (earlier.since, _since(row)) if since]
        # A name of both of cuBLAS's interfaces is taken as the newer one's.
        keeps_headers = earlier.headers not in ((), API_HEADERS["cublas_legacy"])
        names[row.name] = BuiltIn(min(releases, default=None), earlier.headers if keeps_headers else _headers(row))
    return names


def headers_of(name: str, names: dict[str, BuiltIn]) -> tuple[str, ...]:
    """The shims that declare a name, beyond cuda_to_hip.h."""
    if name in names and names[name].headers:
        return names[name].headers
    return next((headers for pattern, headers in HEADERS_BY_PATTERN.items() if re.match(pattern, name)), ())
