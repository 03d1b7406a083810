"""Formatting and static checks over every tracked file."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import layers
from .common import CORES, PROJECT, run_quietly, say
from .private_rocm import Packages
from .toolchain import Toolchain

PACKAGES = Packages(system=("clang-format-22", "clang-tidy-22", "shellcheck", "ruff", "mypy", "python3-typeshed"))
SOURCES = (".c", ".cpp", ".cu", ".hip")
# These files stay as they were released.
RELEASED = "tests/packaging/released/"
# These compile only once they are rewritten.
UNEDITED = "tests/packaging/unedited"
HEADERS = (".h", ".cuh")
LIBRARY_FLAGS = ["-Iinclude", "-Ishims", "-Itests", "-Ibuild/lint/tests/generated", "-Wall", "-Wextra"]


def _project_files() -> list[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(listing, check=True, capture_output=True, text=True).stdout.split("\0")
    return [Path(name) for name in sorted(names) if Path(name).is_file() and not name.startswith(RELEASED)]


def _changed_files() -> set[Path]:
    """Those that differ from the branch that this one follows, or else from the last commit."""

    def git(*words: str) -> str:
        return subprocess.run(["git", *words], check=False, capture_output=True, text=True).stdout

    base = git("merge-base", "HEAD", "@{upstream}").strip() or "HEAD"
    names = git("diff", "-z", "--name-only", base) + git("ls-files", "-z", "--others", "--exclude-standard")
    return {Path(name) for name in names.split("\0")}


def _scripts(files: Sequence[Path], interpreter: str) -> list[Path]:
    def first_line(file: Path) -> str:
        return file.read_text(errors="replace").partition("\n")[0]

    return [file for file in files if first_line(file).startswith("#!") and interpreter in first_line(file)]


def _needs_large_libraries(source: Path) -> bool:
    """Whether the nearest CMake file leaves sources out of a build without them."""
    lists = (folder / "CMakeLists.txt" for folder in source.parents)
    return "TEST_LARGE_LIBRARIES" in next(path for path in lists if path.exists()).read_text()


def _tidy_commands(tools: Toolchain, sources: Sequence[Path], setting: str) -> list[list[str | Path]]:
    """One run for each source, with the flags of its first use in the build. Device code is checked as gfx942's."""
    build = PROJECT / "build/lint"
    configure = ["cmake", "-S", ".", "-B", str(tools.path(build)), "-DUSE_HIP=ON", setting, *tools.generator()]
    run_quietly(tools.command(*configure), "the project did not configure")
    first_uses: dict[str, dict[str, str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        first_uses.setdefault(entry["file"], entry)
    database = build / "tidy"
    database.mkdir(exist_ok=True)
    (database / "compile_commands.json").write_text(json.dumps(list(first_uses.values())))

    commands: list[list[str | Path]] = []
    for source in sources:
        command: list[str | Path] = ["clang-tidy-22", "--quiet", source]
        if str(tools.path(source)) in first_uses:
            command += ["-p", tools.path(database)]
        elif setting.endswith("=OFF") and _needs_large_libraries(source):
            say(f"clang-tidy skips {source}, which needs --all")
            continue
        elif source.suffix == ".c":
            command += ["--", *LIBRARY_FLAGS]
        elif source.suffix == ".cpp":
            command += ["--", "-std=c++17", *LIBRARY_FLAGS]
        else:
            command += ["--", "-x", "hip", "--offload-arch=gfx942", "-std=c++17", *LIBRARY_FLAGS]
            command += ["-include", "cuda_to_hip.h"] if source.suffix == ".cu" else []
        commands.append(command)
    return commands


def _worth_tidying(sources: Sequence[Path]) -> list[Path]:
    """The sources that changed or whose folder's headers did, and for the library's headers one that reads most."""
    changed = _changed_files()
    folders = {file.parent for file in changed if file.suffix in HEADERS}
    library = [Path("tests/host/every_name.cu")] if any("include" in folder.parts for folder in folders) else []
    return [source for source in sources if source in (*changed, *library) or source.parent in folders]


def check(tools: Toolchain, setting: str, everything: bool) -> bool:
    files = _project_files()
    sources = [file for file in files if file.suffix in SOURCES]
    # clang-tidy needs a source that compiles.
    tidied = [
        source
        for source in (sources if everything else _worth_tidying(sources))
        if source.parent.name != "compile_fail" and not source.is_relative_to(UNEDITED)
    ]
    headers = [file for file in files if file.suffix in HEADERS]
    python = sorted({*(file for file in files if file.suffix == ".py"), *_scripts(files, "python")})
    typed = [file for file in python if not file.name.startswith("test_")]
    # Scripts may share a name, which one run of mypy refuses.
    mypy_runs = [[file for file in typed if file.suffix], *([file] for file in typed if not file.suffix)]
    commands: list[list[str | Path]] = [
        ["clang-format-22", "--dry-run", "--Werror", *sources, *headers],
        ["shellcheck", *_scripts(files, "sh")],
        ["ruff", "check", *python],
        ["ruff", "format", "--check", *python],
        *_tidy_commands(tools, tidied, setting),
    ]
    for run in mypy_runs:
        commands.append(["mypy", "--cache-dir=/dev/null", *run])

    def passes(command: Sequence[str | Path]) -> bool:
        result = subprocess.run(tools.command(*command), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        if result.returncode != 0:
            sys.stdout.buffer.write(result.stdout)
            sys.stdout.flush()
            say(f"{' '.join(map(str, command[:3]))} failed")
        return result.returncode == 0

    say(f"checking {len(sources)} C++ sources, {len(headers)} headers and {len(python)} Python files")
    say(f"clang-tidy reads {len(tidied)} of the sources")
    misplaced = layers.faults(PROJECT)
    for fault in misplaced:
        print(fault, flush=True)
    with ThreadPoolExecutor(CORES) as pool:
        return all(list(pool.map(passes, commands))) and not misplaced
