"""`tools/dev run`: builds CUDA sources for AMD and runs them in the simulator."""

from __future__ import annotations

import difflib
import re
import select
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from name_table.flags import flags_in

from . import simulator
from .common import PROJECT, DevError, say, shell_status
from .toolchain import Toolchain

BOTH_WIDTHS = {"gfx942": "wave64", "gfx1100": "wave32"}
# As with nvcc, only a .cu file gets the runtime without asking for it. A .hip file is plain HIP.
LANGUAGES = {".cu": "hip", ".hip": "hip", ".cpp": "c++", ".cc": "c++", ".cxx": "c++", ".c": "c"}
LINKER_INPUTS = (".o", ".a", ".so")
COMPILER_FLAGS = PROJECT / "cmake/package/compiler.flags"
REWRITER = PROJECT / "tools/cuda-to-hip-rewrite"


@dataclass(frozen=True)
class Request:
    files: list[Path]
    flags: list[str]
    arguments: list[str]


def parse(words: Sequence[str]) -> Request:
    """Splits `FILE... [compiler flags] [-- ARGS]`."""
    build = list(takewhile(lambda word: word != "--", words))
    files = [Path(word) for word in takewhile(lambda word: not word.startswith("-"), build)]
    if not files:
        raise DevError("name the source files first, then any compiler flags")
    for file in files:
        if not file.is_file():
            raise DevError(f"{file}: no such file")
        if file.suffix not in (*LANGUAGES, *LINKER_INPUTS):
            raise DevError(f"{file}: expected one of {' '.join((*LANGUAGES, *LINKER_INPUTS))}")
    flags = build[len(files) :]
    for flag in flags:
        if flag.split("=")[0] in ("--arch", "--rocm"):
            raise DevError(f"{flag} goes before the files")
    return Request(files, flags, list(words[len(build) + 1 :]))


def _visible(toolchain: Toolchain, flag: str) -> str:
    """A flag whose absolute path leads to the same file from inside the toolchain."""
    option = flag[:2] if flag.startswith(("-I", "-L")) else ""
    path = Path(flag[len(option) :])
    if path.is_absolute() and not toolchain.provides(path):
        return f"{option}{toolchain.path(path)}"
    return flag


def _for_clang(toolchain: Toolchain, flag: str) -> list[str]:
    if flag.lstrip("-") != "use_fast_math":
        return [_visible(toolchain, flag)]
    return flags_in(COMPILER_FLAGS.with_stem("fast_math").read_text(), 0)


def _device_options(toolchain: Toolchain, file: Path) -> list[str]:
    """What cuda_to_hip_enable gives a file with device code."""
    banner = subprocess.run(toolchain.command("hipcc", "--version"), capture_output=True, text=True, check=False).stdout
    clang = re.search(r"clang version (\d+)", banner)
    flags = flags_in(COMPILER_FLAGS.read_text(), int(clang[1]) if clang else sys.maxsize)
    # The simulator names the line of a fault.
    flags += ["-Xarch_device", "-gline-tables-only"]
    return [*flags, *(["-include", "cuda_to_hip.h"] if file.suffix == ".cu" else [])]


def _build(toolchain: Toolchain, request: Request, architectures: Sequence[str], folder: Path) -> Path:
    def compile_(*words: str | Path) -> None:
        if subprocess.run(toolchain.command(*words), stdout=sys.stderr, check=False).returncode != 0:
            raise DevError("the build failed")

    include, shims, out = (toolchain.path(path) for path in (PROJECT / "include", PROJECT / "shims", folder))
    targets = [f"--offload-arch={architecture}" for architecture in architectures]
    flags = [
        "-Wno-unused-command-line-argument",
        *(word for flag in request.flags for word in _for_clang(toolchain, flag)),
    ]
    inputs = []
    for index, file in enumerate(request.files):
        source = toolchain.path(file)
        language = LANGUAGES.get(file.suffix)
        if language is None:
            inputs.append(source)
            continue
        inputs.append(out / f"{index}.o")
        options = ["-x", language, "-O3", f"-I{include}", f"-I{shims}", *targets]
        if language == "c":
            options += [flag for flag in flags if not flag.startswith(("-std=c++", "-std=gnu++"))]
        else:
            options += ["-std=c++17", *(_device_options(toolchain, file) if language == "hip" else []), *flags]
        rewriter = ["python3", str(toolchain.path(REWRITER))] if file.suffix == ".cu" else []
        compile_(*rewriter, "hipcc", *options, "-c", source, "-o", inputs[-1])
    program = out / request.files[0].stem
    # ROCm 5 has hiprtc inside the runtime.
    libraries = [] if toolchain.version.startswith("5.") else ["-Wl,--as-needed", "-lhiprtc"]
    link = re.findall(r"^0 (.*-Xoffload-linker.*)", COMPILER_FLAGS.read_text(), re.MULTILINE)[0].split()
    compile_("hipcc", *targets, *inputs, *link, *flags, *libraries, "-o", program)
    return program


def _pending_input() -> bytes:
    """What was piped or redirected to us, so that each of the two runs can be given all of it."""
    if sys.stdin is None or sys.stdin.isatty() or not select.select([sys.stdin], [], [], 0)[0]:
        return b""
    return sys.stdin.buffer.read()


def _compare_widths(commands: dict[str, list[str]]) -> int:
    given = _pending_input()
    outputs, statuses = [], []
    for architecture, command in commands.items():
        print(f"== {architecture} ({BOTH_WIDTHS[architecture]}, simulated)", flush=True)
        result = subprocess.run(command, input=given, stdout=subprocess.PIPE, check=False)
        outputs.append(result.stdout)
        statuses.append(shell_status(result.returncode))
        unfinished_line = result.stdout and not result.stdout.endswith(b"\n")
        sys.stdout.buffer.write(result.stdout + (b"\n" if unfinished_line else b""))
    first, second = commands
    if outputs[0] == outputs[1] and statuses[0] == statuses[1]:
        print(f"== {first} and {second} agree" + (f": both failed with status {statuses[0]}" if statuses[0] else ""))
        return statuses[0]
    print(f"== {first} and {second} differ (exit status {statuses[0]} and {statuses[1]})")
    before, after = (output.decode(errors="replace").splitlines() for output in outputs)
    for line in difflib.unified_diff(before, after, first, second, lineterm="", n=0):
        print(line)
    return 1


def run(toolchain: Toolchain, architecture: str | None, request: Request) -> int:
    architectures = [architecture] if architecture else list(BOTH_WIDTHS)
    launcher = simulator.launcher(toolchain)
    with tempfile.TemporaryDirectory(prefix="cuda-to-hip-") as folder:
        if sys.stderr.isatty():
            say(f"building for {' and '.join(architectures)} with ROCm {toolchain.version}")
        program = _build(toolchain, request, architectures, Path(folder))
        commands = {
            name: toolchain.command(launcher, "--arch", name, program, *request.arguments) for name in architectures
        }
        if architecture:
            return shell_status(subprocess.run(commands[architecture], check=False).returncode)
        return _compare_widths(commands)
