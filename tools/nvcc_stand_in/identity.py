"""What the stand-in tells people and build systems about itself."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

from name_table import flags

from .settings import Settings


def version(settings: Settings) -> str:
    """Scripts count on five lines, on the release being in the fourth, and on no capital V after that."""
    return (
        f"CudaToHip {settings.version}: a stand-in for nvcc that builds for AMD GPUs. It is not NVIDIA's compiler.\n"
        'Build systems know it by the words "nvcc: NVIDIA (R) Cuda compiler driver".\n'
        f"Built for {', '.join(settings.targets)}\n"
        f"Cuda compilation tools, release {settings.release}, V{settings.release}.0\n"
        f"Build cuda_{settings.release}.r{settings.release}/compiler.0_0\n"
    )


def usage(settings: Settings) -> str:
    rows = [row for row in flags.load() if row.kind not in ("refused", "nvrtc")]
    names = dict.fromkeys(f"  --{name}{' VALUE' * bool(row.value)}\n" for row in rows for name in row.names)
    return (
        f"{version(settings)}\nUsage: nvcc [options] <inputfile>\nEach option takes one dash or two.\n{''.join(names)}"
    )


def library_options(toolkit: Path) -> list[str]:
    return [f"-L{toolkit / 'lib64'}"]


def layout(toolkit: Path, settings: Settings) -> str:
    """The first lines of -v. CMake finds the link's command by LIBRARIES, and its default architecture by -arch."""
    values = {
        "_HERE_": toolkit / "bin",
        "TOP": toolkit,
        "NVVMIR_LIBRARY_DIR": toolkit / "nvvm/libdevice",
        "PATH": f"{toolkit / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
        "INCLUDES": shlex.quote(f"-I{toolkit / 'include'}"),
        "LIBRARIES": shlex.join(library_options(toolkit)),
        "SHOWN_AS": f"-arch compute_{settings.capability}",
    }
    return "".join(f"#$ {name}={value}\n" for name, value in values.items())
