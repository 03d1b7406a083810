"""Every CUDA name, from tables/names. docs/architecture.md describes the columns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .reader import TABLES, read, require

OLDEST_ROCM = "5.7"
# From the best to the worst.
STATUSES = ("exact", "linked", "differs", "unsupported")
KINDS = ("functions", "types", "enumerators", "macros", "declarations", "headers", "instructions", "registers")
# 12 and 13 are one CUDA release's signature; the rest are found only in C++, in cuda_profiler_api.h or in cublas.h.
FORMS = ("", "12", "13", "13.1", "c++", "template", "profiler", "legacy")
HOST_APIS = ("runtime", "driver", "nvrtc")
TEMPLATE_LIBRARIES = ("CUB", "Thrust", "libcu++", "NVTX")


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str
    default: str | None


@dataclass(frozen=True)
class Name:
    group: str
    name: str
    status: str
    form: str = ""
    since: str = ""
    hip: str = ""
    cuda: str = ""
    scope: str = ""
    header: str = ""
    includes: str = ""
    test: str = ""
    hipify: str = ""
    note: str = ""

    @property
    def qualified(self) -> str:
        return f"{self.scope}::{self.name}" if self.scope else self.name

    @property
    def api(self) -> str:
        return self.group.split()[0]

    @property
    def kind(self) -> str:
        return self.group.split()[-1]

    @property
    def supported(self) -> bool:
        return self.status != "unsupported"

    @property
    def rocm_test(self) -> str | None:
        """The preprocessor condition under which ROCm has what this needs, unless every release has."""
        if self.since in ("", OLDEST_ROCM):
            return None
        major, minor = map(int, self.since.split("."))
        return f"CUDA_TO_HIP_ROCM >= {major * 100 + minor}"

    @property
    def result(self) -> str:
        return self.cuda.partition("(")[0]

    @property
    def parameters(self) -> list[Parameter]:
        listed = self.cuda.partition("(")[2][:-1]
        parsed = [re.fullmatch(r"(.+) (\w+)", text.partition(" = ")[0]) for text in listed.split(", ") if text]
        defaults = [text.partition(" = ")[2] or None for text in listed.split(", ")]
        return [Parameter(match[1], match[2], default) for match, default in zip(parsed, defaults) if match]

    @property
    def enumeration(self) -> str:
        return self.cuda.rpartition("=")[0].strip()

    @property
    def value(self) -> str:
        return self.cuda.rpartition("=")[2].strip()


def _check(row: Name) -> None:
    require(row.status in STATUSES and row.kind in KINDS and row.form in FORMS, "unknown group, form or status")
    require(
        (row.status in ("differs", "unsupported")) == bool(row.note),
        "it needs a note if it differs or is unsupported, and only then",
    )
    require(re.fullmatch(r"(\d+\.\d+)?", row.since), "`since` is no ROCm version")
    if row.supported and row.api != "device":
        require(row.hip, "a supported name needs its definition")
        require(row.kind != "functions" or re.fullmatch(r".+\(.*\)", row.cuda), "a function needs its signature")
    if row.kind == "functions":
        # A library's call may pass single arguments through converting helpers.
        nests = len(re.findall(r"\w\(", row.hip)) > 1 and (row.api in HOST_APIS or row.hip.startswith("@"))
        require("?" not in row.hip and not nests, "this is more than one call: write it as a helper in a header")


def load(folder: Path = TABLES / "names", files: str = "*.tsv") -> list[Name]:
    """A row may hold several names that are otherwise alike. Each becomes a row of its own."""
    seen: set[tuple[str, str]] = set()

    def rows_of(**cells: str) -> list[Name]:
        listed = Name(**cells)
        _check(listed)
        rows = [replace(listed, name=name) for name in listed.name.split()]
        for row in rows:
            require((row.qualified, row.form) not in seen, f"{row.name} is repeated")
            seen.add((row.qualified, row.form))
        return rows

    # Rows for arrays and textures use the plain types, so they come last.
    paths = sorted(folder.glob(files), key=lambda path: (path.stem == "images", path.stem))
    return [row for path in paths for rows in read(path, rows_of) for row in rows]


def select(names: Sequence[Name], api: str, *kinds: str) -> list[Name]:
    return [row for row in names if row.api == api and row.kind in kinds]
