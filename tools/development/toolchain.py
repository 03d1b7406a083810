"""Finds a ROCm and runs commands with it."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from toolkit_maker.rocm import usual_places

from . import private_rocm
from .common import DevError, say

# Inside a private ROCm these folders are the root's, and this machine's own are under /host.
# Every other folder is this machine's, at its usual place.
ROOT_FOLDERS = ("usr", "etc", "var")
ROOT_LINKS = ("bin", "sbin", "lib", "lib64")
HOST_VIEW = Path("/host")
# Settings that would lead a private ROCm's compilers and interpreters to this machine's files.
HOST_SETTINGS = ("LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "CC", "CXX", "PYTHONHOME", "ROCM_PATH", "HIP_PATH")


@dataclass(frozen=True)
class Toolchain:
    """An installed ROCm: commands run on this machine as it is."""

    version: str
    prefix: Path

    def path(self, host_path: Path) -> Path:
        """Where a command of this toolchain finds a file of this machine."""
        return host_path.absolute()

    def command(self, *words: str | Path) -> list[str]:
        search_path = f"{self.prefix / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        return ["env", f"PATH={search_path}", *map(str, words)]

    def has(self, program: str) -> bool:
        return bool(shutil.which(program) or shutil.which(program, path=self.prefix / "bin"))

    def provides(self, path: Path) -> bool:
        """Whether an absolute path names one of the toolchain's own files."""
        return path.exists()

    def generator(self) -> list[str]:
        """CMake's arguments for the quickest build tool at hand."""
        return ["-G", "Ninja"] if self.has("ninja") else []


@dataclass(frozen=True)
class PrivateToolchain(Toolchain):
    """A ROCm in a root of its own. Commands enter it through bubblewrap, which leaves no mounts."""

    root: Path

    def path(self, host_path: Path) -> Path:
        real = host_path.resolve()
        hidden = real.parts[1:2] in [(name,) for name in ROOT_FOLDERS] and not real.is_relative_to("/var/tmp")
        return HOST_VIEW / real.relative_to("/") if hidden else real

    def command(self, *words: str | Path) -> list[str]:
        enter = ["bwrap", "--die-with-parent", "--dev-bind", "/", str(HOST_VIEW)]
        for name in ROOT_FOLDERS:
            enter += ["--ro-bind", str(self.root / name), f"/{name}"]
        for name in ROOT_LINKS:
            enter += ["--symlink", f"usr/{name}", f"/{name}"]
        for folder in Path("/").iterdir():
            if folder.is_dir() and folder.name not in (*ROOT_FOLDERS, *ROOT_LINKS, HOST_VIEW.name):
                enter += ["--dev-bind", str(folder), str(folder)]
        enter += ["--bind-try", "/var/tmp", "/var/tmp"]
        if Path("/opt/rocm").exists():
            enter += ["--tmpfs", str(Path("/opt/rocm").resolve())]
        for name in HOST_SETTINGS:
            enter += ["--unsetenv", name]
        enter += ["--setenv", "PATH", "/usr/bin:/usr/sbin", "--setenv", "LC_ALL", "C.UTF-8"]
        return [*enter, "--chdir", str(self.path(Path.cwd())), "--", *map(str, words)]

    def has(self, program: str) -> bool:
        return os.path.lexists(self.root / "usr/bin" / program)

    def provides(self, path: Path) -> bool:
        return os.path.lexists(self.root / path.relative_to("/"))


def hip_version(prefix: Path) -> str | None:
    """The major and minor version of the HIP headers under a prefix."""
    header = prefix / "include/hip/hip_version.h"
    if not header.exists():
        return None
    return ".".join(re.findall(r"^#define HIP_VERSION_(?:MAJOR|MINOR) (\d+)", header.read_text(), re.MULTILINE))


def installed() -> list[Toolchain]:
    prefixes = [os.environ.get("ROCM_PATH"), *map(str, usual_places())]
    versions = [(hip_version(Path(prefix)), Path(prefix)) for prefix in prefixes if prefix]
    return [Toolchain(version, prefix) for version, prefix in versions if version and (prefix / "bin/hipcc").exists()]


class GoneError(DevError):
    """Debian no longer has a ROCm release."""


def _private(root: str, packages: Sequence[private_rocm.Packages]) -> Toolchain:
    folder = private_rocm.prepare(root, packages)
    return PrivateToolchain(hip_version(folder / "usr") or root, Path("/usr"), folder)


def newest(packages: Sequence[private_rocm.Packages] = ()) -> Toolchain:
    """A private ROCm with whichever HIP is Debian's newest."""
    tools = _private(private_rocm.DEFAULT_RELEASE, packages)
    if tools.version != private_rocm.DEFAULT_RELEASE:
        say(f"using ROCm {tools.version}, which Debian now ships in place of {private_rocm.DEFAULT_RELEASE}")
    return tools


def oldest(packages: Sequence[private_rocm.Packages] = ()) -> Toolchain:
    """The private root with the oldest compilers, whichever HIP it has."""
    return _private(private_rocm.OLDEST_RELEASE, packages)


def private(version: str, packages: Sequence[private_rocm.Packages] = ()) -> Toolchain:
    """A root is named after the release that it was made for, and Debian may since have put another there."""
    for root in private_rocm.RELEASES:
        if hip_version(private_rocm.folder_of(root) / "usr") == version:
            return _private(root, packages)
    arrived = _private(version, []).version
    if arrived != version:
        raise GoneError(f"Debian now ships HIP {arrived} where ROCm {version} used to be")
    return _private(version, packages)


def choose(version: str | None, packages: Sequence[private_rocm.Packages] = ()) -> Toolchain:
    """An installed ROCm (of that version, if one is given), or else a private one that has those packages."""
    for toolchain in installed():
        if version in (None, toolchain.version):
            return toolchain
    return private(version, packages) if version else newest(packages)
