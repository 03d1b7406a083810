"""Builds the simulator on demand and launches programs in it."""

from __future__ import annotations

import hashlib
from pathlib import Path

from .common import CORES, PROJECT, cache_folder, locked, run_quietly, say
from .toolchain import Toolchain


def can_serve(toolchain: Toolchain) -> bool:
    headers = ("hsa/hsa_ext_amd.h", "amd_comgr/amd_comgr.h")
    return not toolchain.version.startswith("5.") and all(
        toolchain.provides(toolchain.prefix / "include" / name) for name in headers
    )


def launcher(toolchain: Toolchain) -> Path:
    """The simulator's launcher, brought up to date, as the toolchain's commands see it."""
    source = toolchain.path(PROJECT / "simulator")
    name = f"simulator-{toolchain.version}-{hashlib.sha256(f'{source} {toolchain.prefix}'.encode()).hexdigest()[:8]}"
    folder = cache_folder() / name
    build = toolchain.path(folder)
    failure = "the simulator did not build"
    with locked(name):
        if not (folder / "cuda-to-hip-sim").exists():
            say("building the simulator (once: about a minute)")
            configure = ["cmake", "-S", str(source), "-B", str(build), f"-DCMAKE_PREFIX_PATH={toolchain.prefix}"]
            run_quietly(toolchain.command(*configure, *toolchain.generator()), failure)
        run_quietly(toolchain.command("cmake", "--build", build, "--parallel", str(CORES)), failure)
    return build / "cuda-to-hip-sim"
