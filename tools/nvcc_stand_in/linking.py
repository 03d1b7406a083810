"""Makes a program or a library. The host compiler links, as it does for nvcc."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from . import device_link, identity, translation
from .build import Build, write_whole

# A C compiler may be the one that links, so the C++ library is named.
SYSTEM_LIBRARIES = ("-lrt", "-lpthread", "-ldl", "-lstdc++", "-lm")


def link(build: Build, files: Sequence[str], output: str) -> None:
    line = build.line
    before, after = translation.for_link(line)
    device_code = build.temporary("device_code.o")
    if not line.has("nodlink") and device_link.link(build, files, after, device_code, always=False):
        files = [device_code, *files]
    runtime = {"none": [], "shared": ["-lcudart"]}.get(line.last("cudart"), ["-lcudart_static"])
    # Ours comes first, since the project may name the folder of NVIDIA's libraries.
    libraries = [*identity.library_options(build.toolkit), *after, "-lcudadevrt", *runtime, *SYSTEM_LIBRARIES]
    paths = [word for folder in build.settings.run_paths for word in ("-Xlinker", "-rpath", "-Xlinker", folder)]
    groups = [word for word in libraries if word not in ("-Wl,--start-group", "-Wl,--end-group")]
    inputs = ["-Wl,--start-group", *files, *groups, "-Wl,--end-group"]
    build.run(build.host_compiler(), *before, *["-shared"] * line.has("shared"), *inputs, *paths, "-o", output)


def archive(build: Build, files: Sequence[str], output: str) -> None:
    whole = build.temporary("library.a")
    build.run(build.line.last("arbin") or "ar", "qcs", whole, *files)
    if not build.line.has("dryrun"):
        write_whole(output, Path(whole).read_bytes())
