"""Finds CudaToHip's own files, in a checkout or where they are installed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOR_DEVELOPERS = (
    "tools/development",
    "tools/generator",
    "tools/migration_rules",
    "tools/toolkit_maker",
)


def include_folders() -> tuple[Path, Path]:
    """Those of the shims and of the library. The configuration file knows them in either layout."""
    shims, library = re.findall(r"-I<CFGDIR>/(\S+)", (ROOT / "cuda_to_hip.cfg").read_text())
    return (ROOT / shims).resolve(), (ROOT / library).resolve()


def flags_file(name: str) -> str:
    in_checkout = ROOT / "cmake/package"
    return ((in_checkout if in_checkout.is_dir() else ROOT.parent / "cmake/CudaToHip") / name).read_text()


def configured(macro: str) -> int:
    config = (include_folders()[1] / "cuda_to_hip/config.h").read_text()
    return int(re.findall(rf"^#define CUDA_TO_HIP_{macro} (\d+)", config, re.MULTILINE)[0])


def files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    return ((file.relative_to(folder).as_posix(), file) for file in sorted(folder.rglob("*")) if file.is_file())


def driver_files() -> dict[str, bytes]:
    """A toolkit has its own copy of these as of the headers, so that the two stay in step when the package changes."""
    files = [*ROOT.glob("tools/*/**/*.py"), *ROOT.glob("tables/**/*.tsv")]
    names = {file.relative_to(ROOT).as_posix(): file for file in sorted(files)}
    return {name: file.read_bytes() for name, file in names.items() if not name.startswith(FOR_DEVELOPERS)}
