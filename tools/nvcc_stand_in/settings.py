"""What a toolkit folder records, so that a build needs no environment."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

FILE = "share/cuda-to-hip/toolkit.json"
# What a CUDA file is compiled with first, in the toolkit's include folder.
FIRST_HEADER = "cuda_to_hip/as_nvcc.h"


class Settings(NamedTuple):
    version: str  # CudaToHip's
    release: str  # CUDA's, as in 12.4
    capability: int  # as in 70
    targets: list[str]
    clang: list[str]  # the compiler, with what leads it to its ROCm
    compiler_flags: list[str]
    fast_math_flags: list[str]
    device_link_flags: list[str]
    run_paths: list[str]  # the folders of ROCm's libraries, where the dynamic loader would not look

    def clang_for_targets(self) -> list[str]:
        return [*self.clang, *(f"--offload-arch={target}" for target in self.targets)]


def load(toolkit: Path) -> Settings:
    return Settings(**json.loads((toolkit / FILE).read_bytes()))
