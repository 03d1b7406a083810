"""What tools/dev does once Debian has replaced the ROCm releases that it knows."""

import contextlib
import io
import os
import unittest
from unittest import mock

from development import cli, private_rocm, toolchain
from scratch import folder_of

VERSION = "#define HIP_VERSION_MAJOR {}\n#define HIP_VERSION_MINOR {}\n"


class MovedReleases(unittest.TestCase):
    def setUp(self):
        """Each root holds a later HIP than it was made for, and lacks all but the core packages."""
        files = {}
        for root, arrived in {"7.2": (10, 1), "6.4": (7, 2), "5.7": (6, 1)}.items():
            files[f"cuda-to-hip/rocm-{root}/usr/include/hip/hip_version.h"] = VERSION.format(*arrived)
            files[f"cuda-to-hip/rocm-{root}.packages"] = " ".join(private_rocm.CORE.rocm + private_rocm.CORE.system)
        self.errors, self.output = io.StringIO(), io.StringIO()
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        for context in (
            mock.patch.dict(os.environ, XDG_CACHE_HOME=str(folder_of(self, files))),
            mock.patch.object(toolchain, "installed", list),
            mock.patch.object(private_rocm, "_install_host_tools"),
            mock.patch.object(private_rocm, "_as_root", side_effect=AssertionError("nothing is to be installed")),
            contextlib.redirect_stderr(self.errors),
            contextlib.redirect_stdout(self.output),
        ):
            stack.enter_context(context)

    def test_the_default_is_what_arrives(self):
        self.assertEqual(toolchain.choose(None).version, "10.1")
        self.assertIn("using ROCm 10.1", self.errors.getvalue())

    def test_a_release_is_found_in_whichever_root_has_it(self):
        self.assertEqual([toolchain.choose(version).root.name for version in ("7.2", "10.1")], ["rocm-6.4", "rocm-7.2"])

    def test_the_stage_of_a_release_that_is_gone_is_skipped(self):
        self.assertEqual(cli.main(["test", "--only", "rocm-6.4", "--only", "rocm-5.7"]), 0)
        self.assertRegex(
            self.output.getvalue(), "rocm-6.4 +skipped: Debian now ships HIP 7.2 where ROCm 6.4 used to be"
        )
        self.assertRegex(self.output.getvalue(), "rocm-5.7 +skipped: Debian now ships HIP 6.1")

    def test_asking_for_it_by_name_is_an_error(self):
        self.assertEqual(cli.main(["exec", "--rocm", "6.4", "true"]), 2)
        self.assertIn("where ROCm 6.4 used to be", self.errors.getvalue())


if __name__ == "__main__":
    unittest.main()
