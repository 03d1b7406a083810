"""`tools/dev test`: every test and check, in stages."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from . import lint, nvcc, toolchain
from .common import PROJECT, say
from .private_rocm import Packages
from .suites import Build
from .toolchain import Toolchain

TEST_PACKAGES = Packages(system=("libcatch2-dev", "git", "pkgconf", "python3-yaml", "ccache"))
LIBRARY_PACKAGES = Packages(rocm=("libhipcub-dev", "librocthrust-dev", "libroctx-dev"))
LARGE_PACKAGES = Packages(
    rocm=(
        *("libhipblas-dev", "libhipblaslt-dev", "libhipfft-dev", "libhiprand-dev", "libhipsolver-dev"),
        *("libhipsparse-dev", "librccl-dev", "librocwmma-dev", "libcomposable-kernel-dev", "hipify-perl"),
        "libamd-smi-dev",
    )
)
BRIEF = ["-DUSE_HIP=ON", "-DTEST_BRIEF=ON"]


@dataclass(frozen=True)
class Choices:
    version: str | None
    everything: bool

    def packages(self) -> list[Packages]:
        return [TEST_PACKAGES, LIBRARY_PACKAGES, *([LARGE_PACKAGES] if self.everything else [])]

    def setting(self) -> str:
        return f"-DTEST_LARGE_LIBRARIES={'ON' if self.everything else 'OFF'}"

    def slow_builds(self) -> str:
        return f"-DTEST_SLOW_BUILDS={'ON' if self.everything else 'OFF'}"


class SkippedError(Exception):
    """A stage cannot run on this machine, for the reason given."""


def _all_of(build: Build) -> bool:
    return build.build() and build.run()


def _amd(choices: Choices) -> bool:
    tools = toolchain.choose(choices.version, choices.packages())
    say(f"testing with ROCm {tools.version}")
    return _all_of(Build(tools, f"rocm-{tools.version}", ["-DUSE_HIP=ON", choices.setting(), choices.slow_builds()]))


def _older(version: str, packages: Sequence[Packages]) -> Build:
    try:
        return Build(toolchain.choose(version, packages), f"rocm-{version}-brief", BRIEF)
    except toolchain.GoneError as reason:
        raise SkippedError(reason) from reason


def _rocm_6_4(_: Choices) -> bool:
    return _all_of(_older("6.4", [TEST_PACKAGES, LIBRARY_PACKAGES]))


def _rocm_5_7(_: Choices) -> bool:
    """The simulator does not serve this release, so the library is only compiled and linked."""
    return _older("5.7", [TEST_PACKAGES]).build("every_name", "tests/device/all")


def nvidia_tools(compiler: Path) -> tuple[Toolchain, Path]:
    """Where nvcc builds the tests, and its path in there."""
    if any(Path(prefix, "include/catch2/catch_all.hpp").exists() for prefix in ("/usr", "/usr/local")):
        tools = Toolchain("", compiler.resolve().parents[1])
    else:
        # Without Catch2 3 on this machine, nvcc runs in the root whose compiler is old enough for it.
        # The paths that a wrapper names lead nowhere in there.
        compiler = nvcc.unwrapped(compiler)
        tools = toolchain.oldest([TEST_PACKAGES])
    return tools, tools.path(compiler)


def _nvidia(choices: Choices) -> bool:
    found = nvcc.find()
    if not found:
        raise SkippedError("nvcc is not installed")
    tools, compiler = nvidia_tools(found)
    settings = ["-DUSE_HIP=OFF", choices.setting(), choices.slow_builds()]
    return _all_of(Build(tools, "nvidia", [*settings, f"-DCMAKE_CUDA_COMPILER={compiler}"]))


def _lint(choices: Choices) -> bool:
    # The checkers' verdicts change between releases, so they come from one place whatever is installed.
    tools = toolchain.newest([*choices.packages(), lint.PACKAGES])
    return lint.check(tools, choices.setting(), choices.everything)


STAGES: dict[str, Callable[[Choices], bool]] = {
    "amd": _amd,
    "rocm-6.4": _rocm_6_4,
    "rocm-5.7": _rocm_5_7,
    "nvidia": _nvidia,
    "lint": _lint,
}
# Each takes another toolchain and several minutes, so they run only with --all or by name.
OLDER_RELEASES = ("rocm-6.4", "rocm-5.7")


def test_suite(choices: Choices, name: str, architecture: str | None) -> int:
    """Every suite can be named. A build for one target has a folder of its own, so that neither undoes the other."""
    tools = toolchain.choose(choices.version, choices.packages())
    settings = ["-DUSE_HIP=ON", choices.setting(), "-DTEST_SLOW_BUILDS=ON", f"-DTEST_ARCHITECTURE={architecture or ''}"]
    folder = f"rocm-{tools.version}-{re.sub('[^a-z0-9]', '_', architecture or 'suites')}"
    return 0 if Build(tools, folder, settings).run_suite(name) else 1


def test(choices: Choices, only: Sequence[str] | None) -> int:
    os.chdir(PROJECT)
    results = {}
    for name in only or STAGES:
        if name in OLDER_RELEASES and not (only or choices.everything):
            results[name] = "skipped: --all runs it"
            continue
        say(f"stage {name}")
        started = time.monotonic()
        try:
            verdict = "passed" if STAGES[name](choices) else "FAILED"
            results[name] = f"{verdict} in {time.monotonic() - started:.0f} s"
        except SkippedError as reason:
            results[name] = f"skipped: {reason}"
    for name, result in results.items():
        print(f"{name:10}{result}", flush=True)
    if not choices.everything:
        print(
            "The slow builds, ROCm's large libraries and clang-tidy on unchanged files were skipped; --all runs them.",
            flush=True,
        )
    return 1 if any(result.startswith("FAILED") for result in results.values()) else 0
