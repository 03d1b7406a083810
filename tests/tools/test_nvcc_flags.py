"""How the stand-in reads nvcc's flags. The lists are split as `nvcc -dryrun` of CUDA 13.0 shows."""

import os
import shlex
import unittest
from unittest import mock

from nvcc_stand_in import command_line, translation
from nvcc_stand_in.command_line import UsageError
from scratch import folder_of

MEANINGS = {
    "-DA=1,B=2 -D C --define-macro=D -UE": ["-DA=1", "-DB=2", "-DC", "-DD", "-UE"],
    r"""'-DA=1\,2' '-DB="1,2"' '-DC={} {1}'""": ["-DA=1,2", '-DB="1,2"', "-DC={} {1}"],
    "-Ia,b -I=c -isystem d -include e.h": ["-Ia", "-Ib", "-Ic", "-isystemd", "-includee.h"],
    r"""-Xcompiler '-a -b,"-c,d",-e\,f,-D{0}'""": ["-a", "-b", "-c,d", "-e,f", "-D{0}"],
    """-Xcompiler ',"-fPIC","-O2"' -O 3""": ["-fPIC", "-Xarch_host", "--optimize=2", "-Xarch_host", "-O3"],
    "-std c++14 --std=c++20": ["-std=c++17", "-std=c++20"],
    "--fmad false -G": [
        "-Xarch_device",
        "-ffp-contract=off",
        "-Xarch_device",
        "-g",
        "-Xarch_device",
        "-O0",
        "-D__CUDACC_DEBUG__",
    ],
    "-gencode arch=compute_80,code=[sm_80,compute_80] -t4 -Xptxas -v -Werror all-warnings -lm": [],
    "-use_fast_math": ["fast"],
    "-forward-unknown-to-host-compiler -pthread -march=native -Wl,-z": ["-pthread", "-march=native"],
}
FAULTS = {
    "-fPIC": "Unknown option '-fPIC'",
    "-tfoo": "Unknown option '-tfoo'",
    "--minimal": "Unknown option '--minimal'",
    "--fmad=maybe": "Value 'maybe' is not defined for option 'fmad'",
    "-o": "argument expected after '-o'",
    "-forward-unknown-to-host-compiler -optix-ir": "'-optix-ir' has no meaning on AMD",
    """-Xcompiler '"a'""": "No closing quotation",
}


def for_clang(text):
    return translation.for_cuda_file(command_line.read(shlex.split(text)), mock.Mock(fast_math_flags=["fast"]))


class Flags(unittest.TestCase):
    def test_meanings(self):
        for text, words in MEANINGS.items():
            with self.subTest(text):
                self.assertEqual(for_clang(text), words)

    def test_faults(self):
        for text, message in FAULTS.items():
            with self.subTest(text), self.assertRaisesRegex(UsageError, message):
                for_clang(text)

    def test_the_environment_adds_flags(self):
        with mock.patch.dict(os.environ, NVCC_PREPEND_FLAGS="-DA", NVCC_APPEND_FLAGS="-DC"):
            self.assertEqual(for_clang("-DB"), ["-DA", "-DB", "-DC"])

    def test_nvidias_headers_are_left_out(self):
        folder = folder_of(self, {"crt/host_config.h": ""})
        self.assertEqual(for_clang(f"-I{folder} -I{folder}/crt"), [f"-I{folder}/crt"])

    def test_options_files(self):
        folder = folder_of(self, {"a": "-DA\n", "b": '\ufeff"-DB=b c"\r\n'})
        self.assertEqual(for_clang(f"-optf {folder}/a,{folder}/b -DC"), ["-DA", "-DB=b c", "-DC"])
        for contents, message in ((f"-optf {folder}/a".encode(), "name itself"), ("-DA".encode("utf-16"), "not UTF-8")):
            (folder / "a").write_bytes(contents)
            with self.assertRaisesRegex(UsageError, message):
                for_clang(f"-optf {folder}/a")


if __name__ == "__main__":
    unittest.main()
