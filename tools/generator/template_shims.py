"""The shadow headers of the template libraries, of the libraries that ROCm has no twin for, and of the hooks."""

from __future__ import annotations

from collections.abc import Sequence

from name_table.names import Name

from . import hooks
from .text import guarded, source

MISSING = "cuda_to_hip/generated/libraries/missing"
# For each library: a header that shows it to be installed, its name, and its packages on Debian and from AMD.
ROCM_LIBRARIES = {
    "CUB": ("hipcub/config.hpp", "hipCUB", "libhipcub-dev", "hipcub-dev"),
    "Thrust": ("thrust/rocthrust_version.hpp", "rocThrust", "librocthrust-dev", "rocthrust-dev"),
    "rocWMMA": ("rocwmma/rocwmma-version.hpp", "rocWMMA", "librocwmma-dev", "rocwmma-dev"),
    "Composable Kernel": ("ck/version.h", "Composable Kernel", "libcomposable-kernel-dev", "composablekernel-dev"),
}
# The header that all the code of a library includes, and when that cannot work. Left alone, a host compiler gives pages
# of errors, or puts a device_vector in host memory.
NEED_HIP = {
    "cub/util_type.cuh": "!defined(__HIP__)",
    "thrust/detail/config.h": "!defined(__HIP__) && !defined(THRUST_DEVICE_SYSTEM)",
}
CAPABILITIES = (35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 103, 110, 120)
# The library of a hooked header, by its first folder.
FOLDERS = {"thrust": "Thrust", "rocwmma": "rocWMMA", "ck": "Composable Kernel", "ck_tile": "Composable Kernel"}


def _fatal(message: str) -> list[str]:
    """Clang stops here, so that the error is not buried under those for every name of the library."""
    text = f'"CudaToHip: {message}"'
    stop = ['#pragma clang diagnostic fatal "-W#warnings"', f"#warning {text}"]
    return [*guarded("defined(__clang__)", stop), f"#error {text}"]


def _missing_path(library: str) -> str:
    return f"{MISSING}_{ROCM_LIBRARIES[library][1].lower().replace(' ', '_')}.h"


def _missing(library: str) -> list[str]:
    _, twin, debian, amd = ROCM_LIBRARIES[library]
    return _fatal(f"this header needs {twin}; install {debian} (Debian, Ubuntu) or {amd} (AMD's repository)")


def _includes(header: Name, names: Sequence[Name]) -> list[str]:
    paths = header.includes.replace("@", "cuda_to_hip/detail/libraries/").split()
    if paths == ["cub/*"]:
        others = [other for other in names if other.group == header.group and other is not header]
        return [line for other in others for line in guarded(other.rocm_test, [f"#include <{other.name}>"])]
    return [f"#include <{path}>" for path in paths]


def _declaration(row: Name) -> list[str]:
    """What a header of ours declares for a name that is not written by hand."""
    if row.hip == "ignored":
        parameters = ", ".join(f"{each.type} {each.name}" for each in row.parameters)
        body = "".join(f"(void){each.name}; " for each in row.parameters)
        body += "" if row.result == "void" else "return NULL; "
        return [f"static inline {row.result} {row.name}({parameters}) {{ {body}}}"]
    if row.hip == "hipcub":
        text = f"using hipcub::{row.name};"
    elif row.kind == "declarations" and not row.supported:
        text = f'struct __attribute__((unavailable("CudaToHip: {row.note}"))) {row.name};'
    else:
        return []
    return guarded(row.rocm_test, [f"namespace {row.scope} {{ {text} }}"])


def _ours(header: Name, names: Sequence[Name]) -> list[str]:
    lines = _includes(header, names)
    lines += [line for row in names if row.header == header.name for line in _declaration(row)]
    lines = guarded(header.rocm_test, lines, _fatal(f"{header.name} needs ROCm {header.since} or later"))
    return ["#include <cub/config.cuh>", *lines] if header.api == "CUB" and header.name != "cub/config.cuh" else lines


def _libhipcxx(header: Name, names: Sequence[Name]) -> list[str]:
    # libhipcxx has a class named __any.
    theirs = hooks.fenced(header.name, ["hip_compiler", "hip_warp"])
    ours = _includes(header, names) if header.supported else _fatal(f"{header.name} is not supplied; {header.note}")
    lines = ["#include <cuda_to_hip/detail/libraries/libcudacxx/choice.h>"]
    lines += [f"#if CUDA_TO_HIP_LIBHIPCXX && __has_include(<hip/{header.name.removeprefix('cuda/')}>)"]
    lines += theirs
    if header.name.startswith("cuda/std/"):
        lines += ["#elif CUDA_TO_HIP_LIBHIPCXX", *_fatal(f"this libhipcxx has no {header.name}")]
    return [*lines, "#else", *ours, "#endif"]


def _when_installed(path: str, library: str, lines: list[str]) -> list[str]:
    if path in NEED_HIP:
        refusal = _fatal(f"ROCm's {library} needs the HIP compiler; make this a .cu file, or give it -x hip")
        lines = [*guarded(NEED_HIP[path], refusal), *lines]
        if library == "Thrust":
            lines.insert(0, "#include <cuda_to_hip/detail/libraries/thrust/default_system.h>")
    if library not in ROCM_LIBRARIES:
        return lines
    return guarded(f"__has_include(<{ROCM_LIBRARIES[library][0]}>)", lines, [f"#include <{_missing_path(library)}>"])


def _shim(header: Name, names: Sequence[Name], hooked: dict[str, list[str]]) -> list[str]:
    if header.hip == "libhipcxx":
        return [hooks.FIRST_LINE, *_libhipcxx(header, names)]
    if not header.supported:
        return ["#pragma once", *_fatal(f"{header.name} is unsupported: {header.note}")]
    if header.hip == "-":
        return ["#pragma once", *_when_installed(header.name, header.api, _ours(header, names))]
    theirs = hooked.get(header.name) or hooks.fenced(header.name, ["hip_compiler"])
    return [hooks.FIRST_LINE, *_when_installed(header.name, header.api, [*theirs, *_includes(header, names)])]


def _capability_tests() -> list[str]:
    """nv/target picks statements by pasting a condition's value, so each must be a plain 0 or 1."""
    lines = ["#pragma once"]
    for number in CAPABILITIES:
        for name, relation in ((f"NV_PROVIDES_SM_{number}", ">="), (f"NV_IS_EXACTLY_SM_{number}", "==")):
            holds = f"NV_TARGET_MINIMUM_SM_INTEGER {relation} {number}"
            lines += guarded(holds, [f"#define {name} 1"], [f"#define {name} 0"])
    return lines


def files(names: Sequence[Name]) -> dict[str, str]:
    hooked = hooks.shadows()
    shims = {
        path: [hooks.FIRST_LINE, *_when_installed(path, FOLDERS.get(path.partition("/")[0], ""), lines)]
        for path, lines in hooked.items()
    }
    shims.update({row.name: _shim(row, names, hooked) for row in names if row.kind == "headers"})
    return {
        "include/cuda_to_hip/generated/libraries/capability_tests.h": source(_capability_tests()),
        **{f"shims/{path}": source(lines) for path, lines in shims.items()},
        **{f"include/{_missing_path(library)}": source(_missing(library)) for library in ROCM_LIBRARIES},
    }
