"""Compiles or preprocesses one source."""

from __future__ import annotations

import os
import zlib
from pathlib import Path
from typing import NamedTuple

from source_rewriter import pipeline
from source_rewriter.text import files_read

from . import dependencies, translation
from .build import Build, write_whole
from .command_line import UsageError
from .settings import FIRST_HEADER

# Programs keep PTX as a string. detail/runtime/images.h loads this form.
TEXT_IMAGE = b"// AMD code object from CudaToHip, format 1\n"
# The first header hides HIP's other macros, and the toolkit's include folder gives ROCm's headers the opposite view.
AS_NVCC = ("-D__NVCC__", "-U__HIPCC__")
# nvcc optimises device code in every build type, and the host compiler may link a position-independent program.
DEFAULTS = ("-std=gnu++17", "-Xarch_device", "-O3", "-Xarch_host", "-fPIE", "-Wno-unused-command-line-argument")
# A program that sees nvcc uses its pragmas. nvcc also takes `a < b < c`, which newer clangs make an error.
LAST = ("-Wno-unknown-pragmas", "-Wno-error=parentheses")


class Source(NamedTuple):
    path: str
    language: str  # cu, c++ or c

    def stem(self) -> str:
        return os.path.basename(self.path).rpartition(".")[0] or os.path.basename(self.path)


def _command(build: Build, source: Source) -> list[str]:
    include = ["-isystem", str(build.toolkit / "include")]
    if source.language != "cu":
        major, minor = build.settings.release.split(".")
        macros = ["-D__NVCC__", f"-D__CUDACC_VER_MAJOR__={major}", f"-D__CUDACC_VER_MINOR__={minor}"]
        options = [*macros, "-D__CUDACC_VER_BUILD__=0", *translation.for_host_file(build.line, source.language)]
        return [build.host_compiler(), *include, *options, "-x", source.language, source.path]
    ours = [*include, "-include", FIRST_HEADER, *AS_NVCC, *DEFAULTS, *build.settings.compiler_flags]
    if source.stem() == "CMakeCUDACompilerABI":
        ours += ["-include", "cuda_to_hip/detail/runtime/cmake_probe.h"]
    options = translation.for_cuda_file(build.line, build.settings)
    return [*build.settings.clang_for_targets(), *ours, *options, *LAST, "-x", "hip", source.path]


def _rule_file(build: Build, target: str) -> str:
    """Where -MD writes."""
    return build.line.last("MF") or f"{os.path.splitext(target)[0]}.d" if build.line.has("MD", "MMD") else ""


def _host_rule_options(build: Build, target: str) -> list[str]:
    line = build.line
    options = [f"-{name}" for name in ("M", "MM", "MD", "MMD") if line.has(name)]
    if options:
        options += ["-MT", line.last("MT")] if line.has("MT") else ["-MQ", target]
        options += ["-MP"] * line.has("MP")
    return options + (["-MF", _rule_file(build, target)] if _rule_file(build, target) else [])


def _write_rule(build: Build, source: Source, target: str, passes: list[str]) -> None:
    if file := _rule_file(build, target):
        write_whole(file, dependencies.rule(build.line, source.path, target, passes))


def to_object(build: Build, source: Source, output: str, target: str, *options: str) -> None:
    """`target` is what a dependency file says that the source makes."""
    command = [*_command(build, source), *options, "-c", "-o", output]
    if source.language != "cu":
        build.run(*command, *_host_rule_options(build, target))
    elif build.announce(command):
        _write_rule(build, source, target, pipeline.compile_(command, for_nvcc=True))


def to_module(build: Build, source: Source, output: str, as_text: bool) -> None:
    if source.language != "cu":
        raise UsageError(f"'{source.path}' is no CUDA file, so it has no device code")
    bundle = build.temporary("module")
    to_object(build, source, bundle, output, "--offload-device-only", "-fno-gpu-rdc")
    if not build.line.has("dryrun"):
        code = Path(bundle).read_bytes()
        write_whole(output, TEXT_IMAGE + code.hex().encode() + b"\n" if as_text else code)


def _as_one_text(passes: list[str]) -> bytes:
    """nvcc shows the device's pass. ccache takes this for the whole input, so the others leave a trace in it."""
    first, *others = passes
    known = files_read(first)
    unseen = dict.fromkeys(name for text in others for name in files_read(text) if name not in known)
    names = (name.replace("\\", "\\\\").replace('"', '\\"') for name in unseen)
    sums = " ".join(f"{zlib.crc32(os.fsencode(text)):08x}" for text in others)
    return os.fsencode(first + f"#pragma cuda_to_hip other_passes {sums}\n" + "".join(f'# 1 "{n}"\n' for n in names))


def to_text(build: Build, source: Source, output: str, target: str) -> None:
    """-E, -M or -MM."""
    command = _command(build, source)
    if source.language != "cu":
        build.run(*command, "-E", *_host_rule_options(build, target), *(["-o", output] if output else []))
    elif build.announce([*command, "-E"]):
        passes = pipeline.preprocess([*command, "-c", "-o", build.temporary("unused.o")])
        if build.line.has("M", "MM"):
            write_whole(output, dependencies.rule(build.line, source.path, target, passes))
        else:
            write_whole(output, _as_one_text(passes))
            _write_rule(build, source, target, passes)
