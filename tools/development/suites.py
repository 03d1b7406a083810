"""Builds and runs the project's tests with plain CMake and CTest."""

from __future__ import annotations

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from . import simulator
from .common import CORES, PROJECT, DevError, run_quietly
from .toolchain import Toolchain


class Build:
    """One configured folder under build/."""

    def __init__(self, tools: Toolchain, name: str, settings: Sequence[str]) -> None:
        self.tools = tools
        self.folder = tools.path(PROJECT / "build" / name)
        if "-DUSE_HIP=ON" in settings and simulator.can_serve(tools):
            settings = [*settings, f"-DTEST_BUILT_SIMULATOR={simulator.launcher(tools).parent}"]
        configure = ["cmake", "-S", str(tools.path(PROJECT)), "-B", str(self.folder), *tools.generator(), *settings]
        run_quietly(tools.command(*configure), "the project did not configure")

    def _succeeds(self, *words: str | Path) -> bool:
        return subprocess.run(self.tools.command(*words, "--parallel", str(CORES)), check=False).returncode == 0

    def build(self, *targets: str) -> bool:
        return self._succeeds("cmake", "--build", self.folder, *(["--target", *targets] if targets else []))

    def run(self, *selection: str) -> bool:
        return self._succeeds("ctest", "--test-dir", self.folder, "--output-on-failure", "--no-tests=error", *selection)

    def _tests(self, subfolder: str = "") -> dict[str, list[str]]:
        """The targets that each test needs, which are its labels."""
        listing = self.tools.command("ctest", "--test-dir", self.folder / subfolder, "--show-only=json-v1")
        tests = json.loads(subprocess.run(listing, check=True, capture_output=True).stdout)["tests"]
        settings = {test["name"]: {each["name"]: each["value"] for each in test["properties"]} for test in tests}
        return {name: properties.get("LABELS", []) for name, properties in settings.items()}

    def _build_and_run(self, tests: dict[str, list[str]], *options: str) -> bool:
        targets = sorted({target for needed in tests.values() for target in needed})
        pattern = "|".join(re.sub(r"\W", ".", name) for name in tests)
        return (not targets or self.build(*targets)) and self.run("--tests-regex", f"^({pattern})$", *options)

    def run_folder(self, subfolder: str, *options: str) -> bool:
        return self._build_and_run(self._tests(subfolder), *options)

    def run_suite(self, name: str) -> bool:
        """The tests called NAME or NAME.something."""
        tests = self._tests()
        chosen = {test: targets for test, targets in tests.items() if f"{test}.".startswith(f"{name}.")}
        if not chosen:
            suites = sorted({test.partition(".")[0] for test in tests})
            raise DevError(f"there is no suite {name}; these are the suites: {' '.join(suites)}")
        return self._build_and_run(chosen)
