"""Refuses an include that leads up the layers, and a macro fence that a file leaves open."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

# Each includes only from itself and those before it. generated/ has the same folders as detail/. The public face does
# not include the libraries, which are built on it and on CUDA's headers.
LAYERS = ("base", "hip", "warp", "device", "ptx", "runtime", "driver", "rtc", "public", "libraries")
SIMULATOR_LAYERS = (
    ("target.h", "report.h"),
    ("memory",),
    ("loader",),
    ("decoding", "execution", "instructions"),
    ("runtime", "launcher"),
)
INCLUDE = re.compile(r'^#\s*include (["<])(.*)[">]', re.MULTILINE)


def _layer(project: Path, file: Path) -> str:
    parts = file.relative_to(project).parts
    if parts[0] == "shims":
        # A shadow of one of HIP's headers stands for that header.
        return "hip" if parts[1] == "hip" else "libraries"
    if parts[2:3] in (("detail",), ("generated",)):
        return parts[3]
    return "base" if file.name == "config.h" else "public"


def _included(project: Path, file: Path, text: str) -> Iterator[Path]:
    for opening, name in INCLUDE.findall(text):
        folders = [file.parent] if opening == '"' else [project / "include", project / "shims"]
        for found in (Path(os.path.normpath(folder / name)) for folder in folders):
            # On NVIDIA this is CUDA's own header, and on AMD it is cuda_to_hip.h.
            if found.is_file():
                yield project / "include/cuda_to_hip.h" if name == "cuda_runtime.h" else found


def _library_faults(project: Path) -> Iterator[str]:
    for file in sorted(path for path in (project / "include").rglob("*") if path.is_file()):
        text, name, layer = file.read_text(), file.relative_to(project), _layer(project, file)
        if layer not in LAYERS:
            yield f"{name}: {layer} is no layer"
            continue
        # The embedded headers are strings, and are checked where they come from.
        text = text.partition('R"header(')[0]
        for other in _included(project, file, text):
            if (upper := _layer(project, other)) in LAYERS[LAYERS.index(layer) + 1 :]:
                yield f"{name}: layer {layer} includes {other.relative_to(project)}, of the higher layer {upper}"
        opened, closed = (
            sorted(re.findall(rf'^#include .*[/"]{end}_(\w+)\.h', text, re.MULTILINE)) for end in ("begin", "end")
        )
        if opened != closed:
            yield f"{name}: it begins the fences {opened} and ends {closed}"


def _simulator_faults(project: Path) -> Iterator[str]:
    rank = {part: number for number, parts in enumerate(SIMULATOR_LAYERS) for part in parts}
    for file in sorted((project / "simulator").rglob("*.[ch]*")):
        own = rank.get(file.relative_to(project / "simulator").parts[0], 0)
        for _, name in INCLUDE.findall(file.read_text()):
            if name.startswith("cuda") or rank.get(name.partition("/")[0], 0) > own:
                yield f"{file.relative_to(project)}: the simulator's order of layers forbids {name} here"


def faults(project: Path) -> list[str]:
    return [*_library_faults(project), *_simulator_faults(project)]
