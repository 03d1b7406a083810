"""`tools/dev report`: what a real GPU says, as one Markdown file."""

from __future__ import annotations

import math
import os
import subprocess
import tempfile
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

from . import nvcc, testing, toolchain
from .common import PROJECT, DevError, run_quietly, say
from .suites import Build
from .toolchain import Toolchain

BENCHMARKS = {"warp": "Warp idioms", "kernels": "Whole kernels"}
AMD_GPUS = Path("/sys/class/kfd/kfd/topology/nodes")
LOG_LINES = 40


@dataclass(frozen=True)
class Machine:
    tools: Toolchain
    settings: list[str]
    compile: list[str | Path]
    library: list[str]
    describe: list[list[str | Path]]
    baseline: str


def _has_amd_gpu() -> bool:
    """The kernel's driver lists processors too, with a version of 0."""
    lines = [line.split() for node in AMD_GPUS.glob("*/properties") for line in node.read_text().splitlines()]
    return any(words[0] == "gfx_target_version" and words[1] != "0" for words in lines)


def _machine(version: str | None) -> Machine:
    if "CUDA_TO_HIP_SIM_ARCH" in os.environ:
        raise DevError("a simulator's times mean nothing, so a report needs a real GPU; unset CUDA_TO_HIP_SIM_ARCH")
    if _has_amd_gpu():
        tools = toolchain.choose(version, [testing.TEST_PACKAGES, testing.LIBRARY_PACKAGES])
        return Machine(
            tools,
            ["-DUSE_HIP=ON"],
            ["hipcc", "-x", "hip", "--offload-arch=native"],
            [f"--config={tools.path(PROJECT / 'cuda_to_hip.cfg')}"],
            [["hipcc", "--version"], ["rocm_agent_enumerator"]],
            "The baseline is a port to plain HIP.",
        )
    if Path("/dev/nvidiactl").exists() and (found := nvcc.find()):
        tools, compiler = testing.nvidia_tools(found)
        return Machine(
            tools,
            ["-DUSE_HIP=OFF", f"-DCMAKE_CUDA_COMPILER={compiler}"],
            [compiler, "-arch=native"],
            [f"-I{tools.path(PROJECT / 'include')}", "-include", "cuda_to_hip.h"],
            [[compiler, "--version"], ["nvidia-smi", "--query-gpu=name,driver_version", "--format=csv"]],
            "On NVIDIA the baseline is the same source without the header, so each ratio should be 1.",
        )
    raise DevError("a report needs a real GPU, from AMD, or from NVIDIA with nvcc; the simulator is never timed")


def _printed(tools: Toolchain, *words: str | Path) -> str:
    result = subprocess.run(tools.command(*words), capture_output=True, text=True, errors="replace", check=False)
    return result.stdout + result.stderr


def _quoted(text: str) -> list[str]:
    return ["", *(f"    {line}" for line in text.strip().splitlines()[-LOG_LINES:]), ""]


def _device_suite(machine: Machine, folder: Path) -> tuple[list[str], bool]:
    say("building and running the device suite")
    build = Build(machine.tools, "report", [*machine.settings, "-DTEST_BRIEF=ON"])
    results = folder / "results.xml"
    build.run_folder("tests/device", "--output-junit", str(machine.tools.path(results)))
    if not results.exists():
        return ["## Device suite", "", "It did not build.", ""], False
    tests = [test for test in ElementTree.parse(results).iter("testcase") if ".simulated" not in test.get("name", "")]
    lines = ["## Device suite", ""]
    for status, title in (("run", "Passed"), ("notrun", "Skipped"), ("fail", "Failed")):
        names = [f"`{test.get('name')}`" for test in tests if test.get("status") == status]
        lines += [f"- {title}: {len(names)}. {', '.join(names)}".rstrip()]
    failed = [test for test in tests if test.get("status") == "fail"]
    for test in failed:
        lines += ["", f"### {test.get('name')}", *_quoted(test.findtext("system-out", ""))]
    return [*lines, ""], not failed


def _timed(machine: Machine, name: str, flags: list[str], folder: Path) -> dict[str, tuple[float, float]]:
    """Each kernel's digest and time."""
    source, program = (machine.tools.path(path) for path in (PROJECT / "benchmarks" / name / "main.cu", folder / name))
    build = machine.tools.command(
        *machine.compile, *flags, "-std=c++17", "-O3", "-DNDEBUG", "-w", source, "-o", program
    )
    run_quietly(build, "It did not build.")
    result = subprocess.run(machine.tools.command(program, "--time"), capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise DevError("\n".join(["It failed.", *_quoted(result.stdout + result.stderr)]))
    return {kernel: (float(digest), float(time)) for kernel, digest, time in map(str.split, result.stdout.splitlines())}


def _benchmark(machine: Machine, name: str, folder: Path) -> tuple[list[str], bool]:
    say(f"timing benchmarks/{name}")
    lines = [f"## {BENCHMARKS[name]}", ""]
    try:
        ours, baseline = (_timed(machine, name, flags, folder) for flags in (machine.library, ["-DHAND_PORT"]))
    except DevError as failure:
        return [*lines, str(failure), ""], False
    agree = {kernel: math.isclose(ours[kernel][0], baseline[kernel][0], rel_tol=0.01) for kernel in ours}
    ratios = {kernel: ours[kernel][1] / baseline[kernel][1] for kernel in ours}
    lines += ["| Kernel | CudaToHip, µs | Baseline, µs | Ratio | Results |", "|---|--:|--:|--:|---|"]
    for kernel, ratio in ratios.items():
        verdict = "agree" if agree[kernel] else "**differ**"
        lines += [f"| `{kernel}` | {ours[kernel][1]:.1f} | {baseline[kernel][1]:.1f} | {ratio:.2f} | {verdict} |"]
    mean = math.prod(ratios.values()) ** (1 / len(ratios))
    lines += ["", f"Geometric mean of the ratios: {mean:.2f}. {machine.baseline}", ""]
    return lines, all(agree.values())


def write(version: str | None, output: Path) -> int:
    machine = _machine(version)
    if not output.parent.is_dir() or output.exists():
        raise DevError(f"{output} must be a new file in a folder that exists; choose another with --output")
    revision = _printed(machine.tools, "git", "-C", machine.tools.path(PROJECT), "describe", "--always", "--dirty")
    lines = [f"<!-- Generated by tools/dev report on {date.today()}. -->", "# CudaToHip on a real GPU"]
    lines += _quoted("\n".join([revision, *(_printed(machine.tools, *words) for words in machine.describe)]))
    with tempfile.TemporaryDirectory(prefix="cuda-to-hip-") as scratch:
        folder = Path(scratch)
        sections = [_device_suite(machine, folder), *(_benchmark(machine, name, folder) for name in BENCHMARKS)]
    output.write_text("\n".join(lines + [line for text, _ in sections for line in text]), encoding="utf-8")
    say(f"wrote {output}")
    return 0 if all(passed for _, passed in sections) else 1
