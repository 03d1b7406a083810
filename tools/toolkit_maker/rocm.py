"""Finds a ROCm, its compiler and this machine's GPUs."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from .folder import ToolkitError

# The host compiler and the dynamic loader look here unasked.
SYSTEM = Path("/usr")


class Rocm(NamedTuple):
    prefix: Path
    clang: Path
    clang_release: int

    def compiler(self) -> list[str]:
        return [str(self.clang), *([] if self.prefix == SYSTEM else [f"--hip-path={self.prefix}"])]

    def library(self, name: str) -> Path | None:
        folders = [self.prefix / "lib", self.prefix / "lib64", *self.prefix.glob("lib/*-linux-gnu")]
        files = (folder / f"lib{name}.so" for folder in (*folders, self.clang.parents[1] / "lib"))
        return next(filter(Path.exists, files), None)

    def gpus(self) -> list[str]:
        for program in (self.prefix / "bin/rocm_agent_enumerator", self.clang.with_name("amdgpu-arch")):
            if program.exists() and (names := re.findall(r"gfx[1-9][0-9a-f]+", _ask(program).stdout)):
                return list(dict.fromkeys(names))
        return []

    def check_targets(self, targets: list[str]) -> None:
        options = [f"--offload-arch={target}" for target in targets]
        result = _ask(*self.compiler(), *options, "-###", "-x", "hip", "-c", os.devnull)
        if errors := re.findall(r"error: (.*)", result.stderr):
            raise ToolkitError(f"{self.clang} cannot build for {','.join(targets)}: {errors[0]}")


def _ask(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


def _newest_first(pattern: str) -> list[Path]:
    return sorted(Path("/opt").glob(pattern), key=lambda path: [*map(int, re.findall(r"\d+", path.name))], reverse=True)


def usual_places() -> list[Path]:
    on_path = shutil.which("hipcc")
    usual = [Path("/opt/rocm"), *_newest_first("rocm/core*"), *_newest_first("rocm-*"), SYSTEM]
    return [Path(on_path).resolve().parents[1], *usual] if on_path else usual


def find(named: Path | None) -> Rocm:
    chosen = named or os.environ.get("ROCM_PATH") or os.environ.get("HIP_PATH")
    places = [Path(chosen)] if chosen else usual_places()
    for prefix in (Path(os.path.abspath(place)) for place in places):
        if (prefix / "include/hip/hip_version.h").exists() and (prefix / "bin/hipcc").exists():
            answer = _ask(prefix / "bin/hipcc", "--version")
            found = re.search(r"clang version (\d+).*^InstalledDir: ([^\n]*)", answer.stdout, re.DOTALL | re.MULTILINE)
            if not found:
                raise ToolkitError(f"{prefix}/bin/hipcc does not say which clang it runs:\n{answer.stderr}")
            # A distribution may keep several releases in one folder.
            clang = Path(found[2], f"clang++-{found[1]}")
            folder = clang.resolve().parent if clang.exists() else clang.parent
            return Rocm(prefix, folder / "clang++", int(found[1]))
    raise ToolkitError(f"there is no ROCm in {', '.join(map(str, places))}; install it, or name its folder with --rocm")
