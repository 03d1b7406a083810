"""Builds a Debian root that holds one ROCm release, in the user's cache folder."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .common import DevError, cache_folder, locked, say


@dataclass(frozen=True)
class Release:
    suite: str
    overlay: str | None = None  # the suite that ROCm comes from, if not the base system's


RELEASES = {"7.2": Release("sid", "experimental"), "6.4": Release("sid"), "5.7": Release("trixie")}
DEFAULT_RELEASE = "7.2"
OLDEST_RELEASE = "5.7"


@dataclass(frozen=True)
class Packages:
    rocm: tuple[str, ...] = ()
    system: tuple[str, ...] = ()


CORE = Packages(
    rocm=("hipcc", "libamdhip64-dev", "libhsa-runtime-dev", "libamd-comgr-dev"),
    system=("g++", "cmake", "ninja-build", "make", "meson", "python3", "libomp-${clang}-dev"),
)
# In the name of a system package, ${clang} is the release of the clang that hipcc runs.
FIND_CLANG = "clang=$(hipcc --version | sed -n 's/.*clang version \\([0-9]*\\).*/\\1/p')"
DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
APT_INSTALL = ["apt-get", "install", "--yes", "--no-install-recommends"]


def folder_of(version: str) -> Path:
    return cache_folder() / f"rocm-{version}"


def prepare(version: str, wanted: Sequence[Packages]) -> Path:
    """Returns the root, first installing what it lacks. An interrupted call is finished by the next one."""
    if version not in RELEASES:
        raise DevError(f"ROCm {version} is not installed, and a private one can be {', '.join(RELEASES)}")
    root = folder_of(version)
    missing = [group for group in (CORE, *wanted) if not {*group.rocm, *group.system} <= _recorded(root)]
    if missing or not shutil.which("bwrap"):
        with locked(root.name):
            _install_host_tools()
            if not root.exists():
                say(f"building a private ROCm in {root} (once: a few minutes and about 2 GB)")
                _bootstrap(root, RELEASES[version])
            for group in missing:
                _install(root, RELEASES[version], group)
    return root


def _record_of(root: Path) -> Path:
    return root.with_name(f"{root.name}.packages")


def _recorded(root: Path) -> set[str]:
    record = _record_of(root)
    return set(record.read_text().split()) if root.exists() and record.exists() else set()


def _as_root(step: str, command: Sequence[str]) -> None:
    """Runs one step with root's rights, with its output in a log and its progress on stderr."""
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "LC_ALL=C", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", *command]
    if os.geteuid() != 0:
        if not shutil.which("sudo") or subprocess.run(["sudo", "--validate"], check=False).returncode != 0:
            raise DevError(f"{step} needs root's rights: make sudo available, or install ROCm yourself")
        command = ["sudo", "--preserve-env=http_proxy,https_proxy,no_proxy", *command]
    say(step)
    log = cache_folder() / f"setup-{os.getpid()}.log"
    started = time.monotonic()
    with open(log, "w") as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.STDOUT)
    try:
        while True:
            try:
                process.wait(timeout=10)
                break
            except subprocess.TimeoutExpired:
                latest = log.read_text(errors="replace").splitlines()[-1:]
                say(f"  {time.monotonic() - started:3.0f} s  {''.join(latest)[:90]}")
    except KeyboardInterrupt:
        process.terminate()
        process.wait()
        log.unlink()
        raise
    if process.returncode != 0:
        print(*log.read_text(errors="replace").splitlines()[-20:], sep="\n", file=sys.stderr)
        raise DevError(f"{step} failed; the whole log is {log}")
    log.unlink()


def _install_host_tools() -> None:
    if shutil.which("bwrap") and Path("/usr/sbin/debootstrap").exists() and DEBIAN_KEYRING.exists():
        return
    tools = ["bubblewrap", "debootstrap", "debian-archive-keyring"]
    if not shutil.which("apt-get"):
        raise DevError(f"a private ROCm needs {', '.join(tools)}: install them, or install ROCm")
    # One broken third-party source fails the whole update, so only the installation's result counts.
    _as_root(
        f"installing {', '.join(tools)} on this machine",
        ["sh", "-c", 'apt-get update; exec "$@"', "sh", *APT_INSTALL, *tools],
    )


def _bootstrap(root: Path, release: Release) -> None:
    """The root gets its name only when it is whole. debootstrap's mounts and children end with its namespaces."""
    script = """
        set -e
        suite=$1 overlay=$2 root=$3 partial=$3.partial
        rm -rf --one-file-system "$partial"
        debootstrap --variant=minbase "$suite" "$partial"
        if [ -n "$overlay" ]; then
            sed -i "p; s/ $suite / $overlay /" "$partial/etc/apt/sources.list"
        fi
        if command -v apt-config; then
            apt-config dump | grep -E '^Acquire::(Check-Valid-Until|Check-Date|https?::Proxy) ' \\
                > "$partial/etc/apt/apt.conf.d/99host" || true
        fi
        rm -f "$partial"/var/cache/apt/archives/*.deb
        mv "$partial" "$root"
    """
    _record_of(root).unlink(missing_ok=True)
    isolated = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
    arguments = [release.suite, release.overlay or "", str(root)]
    _as_root(f"installing Debian {release.suite}", [*isolated, "sh", "-c", script, "sh", *arguments])


def _install(root: Path, release: Release, packages: Packages) -> None:
    names = {*packages.rocm, *packages.system}
    if names <= _recorded(root):
        return
    install = " ".join(APT_INSTALL)
    steps = ["dpkg --configure -a || true", "apt-get update", f"{install} --fix-broken"]
    if packages.rocm:
        steps.append(f"{install} --target-release {release.overlay or release.suite} {' '.join(packages.rocm)}")
    if packages.system:
        steps += [FIND_CLANG, f"{install} {' '.join(packages.system)}"]
    steps.append("apt-get clean")
    enter = ["bwrap", "--bind", str(root), "/", "--proc", "/proc", "--dev", "/dev", "--unshare-pid"]
    enter += ["--die-with-parent", "--ro-bind", "/etc/resolv.conf", "/etc/resolv.conf", "--unsetenv", "TMPDIR"]
    _as_root(f"installing {', '.join(sorted(names))}", [*enter, "sh", "-ec", "\n".join(steps)])
    _record_of(root).write_text("\n".join(sorted(names | _recorded(root))) + "\n")
