"""The simulator as users install it, by the steps of the workflow that they copy."""

import shutil
import unittest
from pathlib import Path

import yaml
from consumer import CMAKE, PROJECT, ConsumerTest, succeed


class InstalledSimulator(ConsumerTest):
    def test_the_workflow_runs_a_projects_tests_on_both_widths(self):
        project = shutil.copytree(PROJECT / "examples/warp_reduce", self.folder / "project")
        (project / "third_party").mkdir()
        (project / "third_party/CudaToHip").symlink_to(PROJECT)
        steps = yaml.safe_load((PROJECT / "examples/ci/amd.yml").read_text())["jobs"]["test"]["steps"]
        # The first two install ROCm and check the project out.
        printed = [succeed("env", "-C", project, "sh", "-ec", step["run"]) for step in steps[2:]]
        self.assertEqual(printed[-1].count("100% tests passed"), 2)

        succeed(
            CMAKE, "--install", project / "build/package", "--prefix", self.folder / "alone", "--component", "simulator"
        )
        alone = (self.folder / "alone").rename(self.folder / "moved")
        names = sorted(path.name for path in alone.rglob("*") if path.is_file())
        self.assertEqual(names, ["cuda-to-hip-sim", "cuda-to-hip-sim", "libhsa-runtime64.so.1"])

        build, ctest = project / "build/amd", Path(CMAKE).with_name("ctest")
        succeed(CMAKE, build, f"-DCMAKE_TEST_LAUNCHER={alone / 'bin/cuda-to-hip-sim'};--arch;gfx942")
        self.assertIn("100% tests passed", succeed(ctest, "--test-dir", build))
        succeed(CMAKE, build, f"-DCMAKE_TEST_LAUNCHER={alone / 'bin/cuda-to-hip-sim'};--arch;gfx90a")
        self.assert_fails("gfx90a", ctest, "--test-dir", build, "--output-on-failure")


if __name__ == "__main__":
    unittest.main()
