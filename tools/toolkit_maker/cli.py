"""The command line of `cuda-to-hip-toolkit`."""

from __future__ import annotations

import argparse
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from name_table.flags import flags_in
from nvcc_stand_in.settings import Settings

from . import folder, frame, headers, libraries, package, rocm
from .folder import ToolkitError
from .rocm import Rocm

# PATH, CMake's lists, #include lines and linker scripts have no way to quote these.
UNQUOTABLE = re.compile(r'[:;"\\\n\r]')


def _capability(text: str) -> int:
    found = re.fullmatch(r"(?:sm_|compute_)?([3-9]|1[0-9])\.?([0-9])", text.strip())
    if not found:
        raise argparse.ArgumentTypeError(f"'{text}' is no compute capability, such as 70, 8.6 or sm_90")
    return int(found[1] + found[2])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cuda-to-hip-toolkit",
        description="Makes a folder that stands in for a CUDA Toolkit, so that an unedited project builds for AMD.",
    )
    parser.add_argument("folder", type=Path, help="a new or empty folder, or a toolkit to make again")
    parser.add_argument(
        "--arch", default="", help="the AMD targets, as in gfx942,gfx1100; default: this machine's GPUs"
    )
    parser.add_argument(
        "--cuda-arch",
        type=_capability,
        default=package.configured("ARCH") // 10,
        help="the compute capability that programs see; default: %(default)s",
    )
    parser.add_argument("--rocm", type=Path, help="ROCm's folder; default: ROCM_PATH, or the one that is installed")
    return parser


def _settings(found: Rocm, targets: list[str], capability: int) -> Settings:
    release = package.configured("CUDA_VERSION")
    flags = package.flags_file("compiler.flags")
    for_link = "\n".join(line for line in flags.splitlines() if "-Xoffload-linker" in line)
    return Settings(
        version=".".join(str(package.configured(f"VERSION_{part}")) for part in ("MAJOR", "MINOR", "PATCH")),
        release=f"{release // 1000}.{release % 1000 // 10}",
        capability=capability,
        targets=targets,
        clang=found.compiler(),
        compiler_flags=flags_in(flags, found.clang_release),
        fast_math_flags=flags_in(package.flags_file("fast_math.flags"), found.clang_release),
        device_link_flags=flags_in(for_link, found.clang_release),
        run_paths=libraries.run_paths(found),
    )


def _make(options: argparse.Namespace) -> None:
    place = Path(os.path.abspath(options.folder))
    folder.check(place)
    found = rocm.find(options.rocm)
    for path in (place, found.prefix):
        if character := UNQUOTABLE.search(str(path)):
            raise ToolkitError(f"builds cannot use {path}, because of the {character[0]!r} in it")
    targets = list(dict.fromkeys(re.findall(r"[^,;\s]+", options.arch))) or found.gpus()
    if not targets:
        raise ToolkitError("this machine has no AMD GPU; name the targets, as in --arch gfx942,gfx1100")
    found.check_targets(targets)
    chosen = _settings(found, targets, options.cuda_arch)
    entries = {**headers.entries(found, chosen.capability), **libraries.entries(found), **frame.entries(place, chosen)}
    folder.fill(place, entries)
    print(f"{place} builds for {', '.join(targets)} with the ROCm in {found.prefix}.")
    if missing := libraries.missing(found):
        print(f"That lacks what stands for {', '.join(missing)}. After installing any, run this command again.")
    print(f"To use it: . {shlex.quote(str(place / 'activate'))}")


def main(words: Sequence[str]) -> str | None:
    """Returns what went wrong."""
    options = _parser().parse_args(words)
    try:
        _make(options)
    except (ToolkitError, OSError) as error:
        return f"cuda-to-hip-toolkit: {error}"
    return None
