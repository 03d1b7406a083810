"""One program with no word of AMD, built by each build system under the nvcc stand-in."""

import shutil
import unittest

from consumer import CMAKE, succeed
from stand_in import UNEDITED, StandInTest

EXPECTED = (UNEDITED / "builds/expected").read_text()


class Builds(StandInTest):
    def setUp(self):
        super().setUp()
        self.sources = shutil.copytree(UNEDITED / "builds", self.folder / "sources")
        self.output = self.folder / "build"


class AnyPath(Builds):
    def build_with_cmake(self, project):
        succeed(*self.activated(CMAKE, "-S", self.sources / project, "-B", self.output))
        # What has been configured needs no environment.
        succeed(CMAKE, "--build", self.output, "--parallel", "2")
        self.assert_prints(EXPECTED, self.output / "app")

    def test_cmakes_cuda_language(self):
        self.build_with_cmake("cmake")
        # An older CMake refuses `native` unless this program names an architecture.
        (probe,) = self.output.glob("CMakeFiles/*/CMakeDetermineCompilerABI_CUDA.bin")
        self.assertEqual(succeed(probe).strip(), "70")

    def test_find_cuda(self):
        self.build_with_cmake("findcuda")

    def test_a_target_that_needs_npp_stops_only_itself(self):
        self.write("sources/cmake/filter.cpp", "#include <npp.h>\n")
        with open(self.sources / "cmake/CMakeLists.txt", "a") as lists:
            lists.write("add_executable(filter filter.cpp)\ntarget_link_libraries(filter CUDA::nppif CUDA::nvjpeg)\n")
        succeed(*self.activated(CMAKE, "-S", self.sources / "cmake", "-B", self.output))
        self.assert_fails("NPP has no drop-in twin", CMAKE, "--build", self.output, "--target", "filter")

    @unittest.skipUnless(shutil.which("meson"), "Meson is not installed")
    def test_meson(self):
        succeed(*self.activated("meson", "setup", self.output, self.sources / "meson"))
        succeed(*self.activated("meson", "compile", "-C", self.output))
        self.assert_prints(EXPECTED, self.output / "app")


class PlainPath(Builds):
    """This Makefile, like most, does not quote CUDA_HOME."""

    prefix = "toolkit-"

    def test_make(self):
        make = self.activated("make", "-C", self.sources / "make")
        succeed(*make, "-j2")
        self.assert_prints(EXPECTED, self.sources / "make/app")
        self.assertEqual((self.sources / "make/scale.d").read_text(), "scale.o : ../src/scale.cu\n")
        succeed(*make, "--question")


if __name__ == "__main__":
    unittest.main()
