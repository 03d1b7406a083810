"""Lint's check of the layers."""

import unittest

from development import layers
from development.common import PROJECT
from scratch import folder_of

DETAIL = "include/cuda_to_hip/detail"
FILES = {f"{DETAIL}/base/a.h": "", f"{DETAIL}/runtime/a.h": "", "include/cuda_to_hip/wave.h": "", "shims/cuda.h": ""}


class Layers(unittest.TestCase):
    def test_the_project_keeps_its_order(self):
        self.assertEqual(layers.faults(PROJECT), [])

    def test_only_downward_includes_pass(self):
        for file, line, count in (
            (f"{DETAIL}/warp/b.h", '#include "../base/a.h"', 0),
            (f"{DETAIL}/warp/b.h", '#include "../runtime/a.h"', 1),
            (f"{DETAIL}/warp/b.h", "#include <cuda_to_hip/wave.h>", 1),
            (f"{DETAIL}/warp/b.h", "#include <cuda.h>", 1),
            (f"{DETAIL}/warp/b.h", '#include "../../generated/hip/begin_hip_warp.h"', 1),
            (f"{DETAIL}/elsewhere/b.h", "", 1),
            ("include/cuda_to_hip/generated/hip/b.h", '#include "../../detail/runtime/a.h"', 1),
            ("simulator/execution/b.cpp", '#include "runtime/a.h"', 1),
            ("simulator/runtime/b.cpp", "#include <cuda_to_hip.h>", 1),
        ):
            with self.subTest(file=file, line=line):
                self.assertEqual(len(layers.faults(folder_of(self, {**FILES, file: line}))), count)


if __name__ == "__main__":
    unittest.main()
