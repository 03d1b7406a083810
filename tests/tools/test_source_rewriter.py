"""The rules that need no compiler, and what they must leave alone."""

import unittest

from source_rewriter import device_warnings, diagnostics, launches, pragmas, repairs
from source_rewriter.diagnostics import Error
from source_rewriter.text import files_read

LAUNCHES = {
    "k << <1, 2 >> > (x);": "k <<<1, 2 >>> (x);",
    "k<T> <<\t<n >> 1, f(a, {b}) >>  >();": "k<T> <<<n >> 1, f(a, {b}) >>>();",
    "k<<<1, 2 >> >(); j << <3, 4>>>();": "k<<<1, 2 >>>(); j <<<3, 4>>>();",
    "k <<\n<1, 2>>\n>();": "k <<<\n1, 2>>>\n();",
    'k <<\n# 20 "a.cu"\n<1, 2>>>();': 'k <<<\n# 20 "a.cu"\n1, 2>>>();',
    "k<<<{1, 2}, {3}, 0, s>>>();": "k<<< ::dim3{1, 2},  ::dim3{3}, 0, s>>>();",
    "c = '\"'; k << <1'000, 1 >> > ();": "c = '\"'; k <<<1'000, 1 >>> ();",
}
UNCHANGED = (
    "k<<<dim3{1, 2}, f({3}), 0>>>(x);",
    "friend S& operator<< <T>(S&, V<V<V<T>> >());",
    "friend S& operator<<<T>(S&, V<V<V<T>> >({1}));",
    'puts("k << <1, 1 >> > ()");',
    'auto s = R"x(\n)" k << <1, {1} >> > ();\n#pragma unroll\n)x";',
    "#pragma unroll 4\n\n  for (;;) {}",
    '#pragma unroll\n# 30 "a.cu"\n#pragma nv_diag_suppress 1\nwhile (x) {}',
)


def repaired(text, message, at):
    return repairs.repaired(text, [Error(message, text.index(at), [], [])])


class Rules(unittest.TestCase):
    def test_launches(self):
        for before, after in LAUNCHES.items():
            with self.subTest(before):
                self.assertEqual(launches.rewrite(before), after)

    def test_a_stray_pragma_leaves_its_line(self):
        for after in ("int format;", "}", "if (x) for (;;) {}", ""):
            self.assertEqual(pragmas.rewrite(f"{{\n#pragma unroll 2\n{after}"), f"{{\n\n{after}")

    def test_what_compiles_is_left_alone(self):
        for text in UNCHANGED:
            with self.subTest(text):
                self.assertEqual(pragmas.rewrite(launches.rewrite(text)), text)

    def test_the_operand_of_a_member_access(self):
        for before, operand in (
            ("return ", "(*n)"),
            ("2 * ", "a.b[i + 1]->f(x)"),
            ("(T*)", "(n)"),
            ("if (a) ", "s::n"),
        ):
            made = repaired(f"{before}{operand}.late;", "member access into incomplete type 'T'", ".late")
            self.assertEqual(made, f"{before}([]{{}}, {operand}).late;")

    def test_a_shared_variable_with_an_initialiser_stays_an_error(self):
        for declarator in ("name = 1", "name(1)", "name{1}"):
            text = f"{{ __attribute__((shared)) T {declarator}; }}"
            self.assertEqual(repaired(text, "initialization is not supported for __shared__ variables", "name"), text)

    def test_columns_count_bytes(self):
        text = 'a\nf("é", name);\n'
        (error,) = diagnostics.errors_in(text, "f:2:9:{2:9-2:13}: error: bad\nf:1:1: warning: fine\n")
        self.assertEqual((text[error.offset], text[slice(*error.ranges[0])]), ("n", "name"))

    def test_system_headers_keep_their_device_code_as_it_is(self):
        function = "__attribute__((device)) void f() {}\n"
        system = f'\n# 1 "s.h" 1 3\n{function}'
        hidden = device_warnings.hidden(f'{system}# 7 "a.cu" 2\n\n{function}')
        self.assertTrue(hidden.startswith(system))
        self.assertIn('"-Weverything"\n# 8\n__attribute__', hidden)

    def test_the_files_that_were_read(self):
        text = '# 1 "a.cu"\n# 1 "<built-in>" 1\n# 1 "\\303\\251 \\"q\\".h" 1\n# 1 "s.h" 1 3\n# 9 "named by line.y"\n'
        self.assertEqual(files_read(text), {'é "q".h': False, "s.h": True})


if __name__ == "__main__":
    unittest.main()
