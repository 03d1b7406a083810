"""What was written for an earlier release builds, unchanged, against this one. released/ has a folder for each."""

import shutil
import unittest

from consumer import BOTH_WIDTHS, DEVICE_COMPILER, INCLUDES, PROJECT, ConsumerTest, succeed
from test_examples import PRINTED

RELEASED = PROJECT / "tests/packaging/released/4065c80"
PATHS = (
    "config.h",
    "warp/wave.h",
    "warp/position.h",
    "runtime/describe.h",
    "runtime/multiprocessor_query.h",
    "runtime/wavefront_query.h",
    "rules/context.h",
    "rules/forms.h",
)


class Released(ConsumerTest):
    def test_the_examples(self):
        prefix = self.install()
        examples = shutil.copytree(RELEASED / "examples", self.folder / "examples")
        for example, program in (("vector_add", "vector_add"), ("warp_reduce", "warp_reduce"), ("rules", "bit_fields")):
            build = self.build(examples / example, f"-DCMAKE_PREFIX_PATH={prefix}")
            self.assert_prints(PRINTED[program], build / program)
        with_pkg_config = ["env", f"PKG_CONFIG_PATH={prefix / 'share/pkgconfig'}"]
        succeed(*with_pkg_config, "make", "-C", examples / "make")
        self.assert_prints(PRINTED["vector_add"], examples / "make/vector_add")
        if shutil.which("meson"):
            succeed(*with_pkg_config, "meson", "setup", self.folder / "meson", examples / "meson")
            succeed("meson", "compile", "-C", self.folder / "meson")
            self.assert_prints(PRINTED["warp_reduce"], self.folder / "meson/warp_reduce")

    def test_a_header_that_the_rule_compiler_wrote(self):
        rules, program = RELEASED / "examples/rules", self.folder / "program"
        command = ["hipcc", "-x", "hip", *INCLUDES, f"-I{rules}", *(f"--offload-arch={each}" for each in BOTH_WIDTHS)]
        succeed(*command, "-include", RELEASED / "rules.h", rules / "bit_fields.cu", "-o", program)
        self.assert_prints(PRINTED["bit_fields"], program)

    def test_the_header_paths_and_the_link_guards(self):
        uses = "auto text = cuda_to_hip::describe(); int size; auto result = cuda_to_hip::get_wavefront_size(&size, 0);"
        source = self.write("paths.cpp", "".join(f"#include <cuda_to_hip/{path}>\n" for path in PATHS) + uses)
        symbols = succeed(DEVICE_COMPILER, "-std=c++17", *INCLUDES, "-S", "-o", "-", source)
        for mode in ("NATIVE_WARP", "HARDWARE_TEXTURES"):
            self.assertIn(f"every_file_must_agree_on_CUDA_TO_HIP_{mode}:", symbols)


if __name__ == "__main__":
    unittest.main()
