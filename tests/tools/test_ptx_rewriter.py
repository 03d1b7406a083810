"""The PTX rewriter, as far as it needs no compiler. For a longer search, set FUZZ_ROUNDS and FUZZ_SEED."""

import os
import random
import re
import signal
import unittest

from ptx_rewriter import forms, rewrite
from ptx_rewriter.constants import read_constant
from ptx_rewriter.rewriting import DEVICE_PASS
from ptx_rewriter.tokens import Tokens

HEAD = f'{DEVICE_PASS}\n# 10 "user.cu"\n'
OPERANDS = ': "+r"(a), "=l"(b), "=f"(c), "=h"(d) : "n"(3)'
SOUND = (
    "add.cc.u32 %0, %0, %4 * (1 << 2); madc.hi.u32 %0, %0, 0x10U, -1;",
    "{ .reg .pred p, q; .reg .b32 r<4>; setp.lt.and.s32 p|q, r0, 017, !q; @!p selp.b32 %0, r3, 0b1, q; }",
    "{ .reg .v2 .u32 v; A: ld.global.nc.L1::no_allocate.v2.u32 {v.x, _}, [%1+-8]; st.v2.u32 [%1], v; bra A; }",
    "fma.rz.ftz.f32 %2, %2, 0f3F800000, -1.5e3; /* ; */ cvt.rn.f16.f32 %3, %2; // ;",
    "vadd.s32.u32.s32 %0.b1, %0.h0, %0, %0; vmax4.u32.u32.u32 %0.b31, %0.b0123, %0, 0; vmad.u32.u32.u32 %0, -%0, 1, 2;",
    "mov.b64 {%0, _}, %1; mov.u32 %0, %%tid.x; lop3.b32 %0, %0, 1, 2, ~%4 ? 1 : (.u64)2 %% 5;",
    "cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, %0, %1; bar.sync 1, 64; exit;",
)
REASONS = {
    "frobnicate.b32 %0;": "`frobnicate.b32`: there is no such instruction",
    "wgmma.mma_async.sync.aligned.m64n8k%4 {%0};": "no matrix instructions that several warps share",
    "mma.sp.sync.aligned.m16n8k32.row.col {%0};": "sparse products are not translated",
    "mma.sync.aligned.m8n8k16.row.col.s32.s4.s4.s32 {%0, %0}, {%0}, {%0}, {%0, %0};": ".s4 is not supported on mma",
    "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0, %0}, {%0, %0}, {%0}, {%0, %0};": "expected 1 values, but",
    "ldmatrix.sync.aligned.m8n8.x2.b16 {%0, %1}, [%1];": "expected .b32, but found a register of 64 bits",
    "cp.async.bulk.shared.global [%0, {1}];": "AMD GPUs have no bulk copies",
    "add.foo.u32 %0, %0, 1;": "the modifier .foo is not supported on add",
    "add.sat.u32 %0, %0, 1;": "do not go together",
    "add.u32.u32 %0, %0, 1;": "do not go together",
    "cvt.f32.s32 %2, %0;": "a modifier is missing",
    "add.u32 %0, %0;": "it takes 3 operands, not 2",
    "add.u32 %0, %0, 1": "expected `;`, but found the end",
    "add.u32 %0, %0, %9;": "the asm statement has no operand %9",
    "add.u32 %0, %0, table;": "`table` is not declared",
    "add.u32 %4, %0, 1;": "expected a register to write",
    "add.u32 %0, -%0, 1;": "`-` is not valid",
    "add.u32 %0, %0.b0, 1;": "the selector .b0 is not valid",
    "add.f32 %2, %2, 1;": "a constant of type .f32",
    "@%0 trap;": "expected .pred, but found a register of 32 bits",
    "lop3.b32 %0, %0, %0, %0, %0;": "expected an integer constant, or an ?n? operand",
    "ld.v2.u32 {%0}, [%1];": "expected 2 values, but found 1",
    "ld.u32 %0, %1;": "expected an address in brackets",
    "mov.u32 %0, 1 / 0;": "divided by zero",
    "mov.u32 %0, 0x10000000000000000;": "is no number of at most 64 bits",
    "mov.u32 %0, %%gridid;": "AMD GPUs have no such register",
    "bra ELSEWHERE;": "a branch cannot leave",
    "A: A: trap;": "defined twice",
    "{ .reg .u32 x, x; }": "declared twice",
    "{ .reg .u32 x; } mov.u32 x, 1;": "`x` is not declared",
    "{ .reg .u32 x<2>; mov.u32 x2, 1; }": "`x2` is not declared",
    "{ .reg .b128 x; }": "the type .b128 is not supported",
    "{ .shared .u32 x; trap; }": "only .reg and .pragma",
    "{ .reg .u32 x<99999999999>; }": "1 to 4096",
    "{" * 100 + "trap;": "limit of 64",
    f"mov.u32 %0, {'(' * 5000}1;": "limit of 128",
    "trap;" * 300000: "limit of 1 MiB",
}
OTHER_ASSEMBLY = (
    'asm volatile("mov %1, %0; add $1, %0" : "=r"(a) : "r"(b));',
    'asm volatile("rdtsc; 1: jmp .Lend; call .L3; ret" : "=d"(a));',
    'asm(".byte 0x0f, 0x31\\n .section .note.x");',
    'asm volatile("{vex} vpdpbusd %0, %1, %2" : "+x"(a) : "x"(b), "x"(c));',
    'asm volatile("v_add_f16 %0.l, %1, 1.0\\n s_nop 0" : "=v"(a) : "v"(b));',
    'asm volatile("s_nop 0 ; trap as add.u32"); asm volatile("; bar.sync"); asm("1: b.ne 1b");',
    'asm volatile("" : "+r,m"(a) : : "memory");',
    'asm("" : "+v"(a)); asm volatile("" ::: "memory"); asm("add %[x], 1" : [x] "+r"(a));',
    'bool f(void*) asm("llvm.amdgcn.is.shared"); void g() __asm__("exit");',
    'auto s = "asm(\\"trap;\\");"; auto r = R"x(\n)" asm("trap;");\n)x"; plasm("trap;"); asm_("trap;");',
    '// asm("trap;");\n/* asm("trap;"); */\n#pragma message asm("trap;");',
)


def statement(ptx):
    return f'asm volatile("{ptx}" {OPERANDS});'


def in_kernel(code):
    return f"{HEAD}__attribute__((global)) void k() {{ {code} }}\n"


def errors(text):
    return re.findall(r'\.error \\"CudaToHip cannot translate the PTX at (.*?)\\""', rewrite(text))


class Patient(unittest.TestCase):
    """A hang, or time that grows with the square of the input, ends the test."""

    def setUp(self):
        signal.alarm(300)
        self.addCleanup(signal.alarm, 0)


class Rewriter(Patient):
    def test_sound_statements_are_translated(self):
        for ptx in SOUND:
            self.assertEqual(errors(in_kernel(statement(ptx))), [], ptx)
            self.assertNotIn(ptx, rewrite(in_kernel(statement(ptx))))

    def test_each_fault_has_its_place_and_reason(self):
        for ptx, reason in REASONS.items():
            with self.subTest(ptx[:60]):
                (error,) = errors(in_kernel(f"\n\n{statement(ptx)}"))
                self.assertRegex(error, rf"^user\.cu:12: .*{re.escape(reason)}")

    def test_other_constraints_are_refused(self):
        for operands in (': "=q"(a)', ': "r"(a)', ':: "=r"(a)', ':: "C"(a)', ': "=n"(a)'):
            self.assertIn("is not supported", errors(f'{HEAD}asm("trap;" {operands});')[0])

    def test_other_text_is_left_alone(self):
        for code in OTHER_ASSEMBLY:
            self.assertEqual(rewrite(HEAD + code), HEAD + code)

    def test_literals_do_not_hide_a_statement(self):
        for before in ("1'000 + '\"'", "0xa'b", "'\\''", '"\\\\"', 'u8R"(")"', "L'\"'", '"//"'):
            self.assertIn("__trap", rewrite(f'{HEAD}x = {before}; asm("trap;");'), before)

    def test_every_line_and_marker_stays_and_each_operand_appears_once(self):
        code = 'asm\n(\n"add.u32 %0, "\n# 40 "user.cu"\nR"(%0,\n1;)"\n: "+r"\n(f(")",\nx))\n:\n)\n;\nnext'
        for head in (HEAD, ""):
            lines = rewrite(head + code).removeprefix(head).split("\n")
            self.assertEqual((lines[3], lines[12]), ('# 40 "user.cu"', "next"))
            self.assertEqual([line for line in lines if "f(" in line or "x))" in line], [lines[7], lines[8]])

    def test_spacing_and_the_order_of_modifiers_change_nothing(self):
        def code(text):
            return rewrite(HEAD + text).split()

        clean = code('asm volatile("ld.global.cg.u32 %0, [%1+4];" : "=r"(a) : "l"(p));')
        self.assertEqual(
            code('__asm__\r\n__volatile__ ("\\tld .global .cg.u32\\r\\n%0 ,[ %1 + 4 ]\\x3b":"=r" (a):"l"(p) ) ;'), clean
        )
        self.assertIs(forms.find("ld", ("u32", "cg", "global")), forms.find("ld", ("global", "cg", "u32")))

    def test_operands_need_no_comma_between_them(self):
        with_commas = 'asm("add.u32 %0, %1, %2;" : "=r"(a) : "r"(b), "r"(c));'
        translated = rewrite(HEAD + with_commas)
        self.assertNotIn("add.u32", translated)
        self.assertEqual(rewrite(HEAD + with_commas.replace("(b),", "(b) ")), translated)

    def test_a_register_ends_with_its_block(self):
        declare, use = 'asm("{ .reg .u32 x;");', 'asm("mov.u32 x, 1;");'
        self.assertEqual(errors(f"{HEAD}{{ {declare} {{ {use} }} {use} }}"), [])
        for code in (f"{{ {declare} }} {{ {use} }}", f'{declare} asm("}}"); {use}', f"if (a) {declare} {use}"):
            self.assertIn("`x` is not declared", errors(HEAD + code)[0], code)

    def test_a_statement_within_an_operand_is_rewritten(self):
        self.assertIn("__trap", rewrite(f'{HEAD}asm("nanosleep.u32 %0;" :: "r"(({{ asm("trap;"); 1; }})));'))

    def test_the_memory_clobber_surrounds_the_statement(self):
        self.assertRegex(rewrite(f'{HEAD}asm("trap;" ::: "cc", "memory");'), '"memory".*__trap.*"memory"')

    def test_constants(self):
        for text, value in (
            ("-7 / 2", -3),
            ("-1 >> 1", -1),
            ("-1U >> 63", 1),
            ("-1 < 0U", 0),
            ("1 | 2 ^ 3 & 6", 1),
            ("2 - 3 - 4", -5),
            ("!5 + ~0", -1),
        ):
            self.assertEqual(read_constant(Tokens(text), {}).bits, value % 2**64, text)

    def test_repetition_takes_linear_time(self):
        for piece in (
            'asm("trap;");',
            'asm("add.y;");\n',
            'asm("" :: "r"(',
            'R"(',
            "/*",
            '"\\',
            "'",
            "asm",
            'asm("{ .reg .u32 x;");{',
            "asm(",
            '# 1 "f"\nasm("add.b;");\n',
        ):
            self.assertEqual(rewrite(HEAD + piece * 20000).count("\n"), 2 + 20000 * piece.count("\n"))


class Fuzzer(Patient):
    def mutated(self, random_, words, pool):
        words = list(words)
        for _ in range(random_.choice((1, 1, 2, 5))):
            at = random_.randrange(len(words) + 1)
            words[at : at + random_.randrange(3)] = random_.choices(pool, k=random_.randrange(3))
        return "".join(words)

    def test_any_text_gives_code_or_an_error_on_the_same_lines(self):
        random_ = random.Random(int(os.environ.get("FUZZ_SEED", "1")))
        pieces = re.compile(r"\.?[%\w]+|.", re.DOTALL).findall
        table = [
            f".{word}"
            for each in forms.forms().values()
            for form in each
            for slot in form.slots
            for word in slot.choices
        ]
        pool = [
            *pieces(" ".join(SOUND)) * 4,
            *sorted(set(table)),
            *forms.forms(),
            *("\\n", "\\0", "é", "\udcff", "٣", "1e999", "9" * 5000, "%="),
        ]
        outer = [*pieces(in_kernel(statement("")) + " ".join(OTHER_ASSEMBLY)), "\r"]
        outcomes = set()
        for number in range(int(os.environ.get("FUZZ_ROUNDS", "12000"))):
            signal.alarm(60)
            if number % 3 == 0:
                text = self.mutated(random_, pieces(in_kernel(statement(random_.choice(SOUND)))), outer)
            elif number % 3 == 1:
                text = in_kernel(statement(self.mutated(random_, pieces(random_.choice(SOUND)), pool)))
            else:
                form = random_.choice(random_.choice(list(forms.forms().values())))
                spelling = ".".join((form.opcode, *(random_.choice(slot.choices) for slot in form.slots)))
                operands = random_.choices(
                    ("%0", "%0", "%1", "%2", "%3", "%4", "[%1]", "{%3, %3}", "%0|p", "p", "v", "_", "1.5"),
                    k=len(random_.choice(form.signatures)),
                )
                text = in_kernel(statement(f".reg .pred p; .reg .v4 .b16 v; {spelling} {', '.join(operands)};"))
            try:
                result = rewrite(text)
            except Exception:
                self.fail(f"round {number}: {text[:2000]!r}")
            self.assertEqual(result.count("\n"), text.count("\n"), repr(text[:2000]))
            outcomes.add("left" if result == text else "refused" if ".error" in result else "translated")
        self.assertEqual(outcomes, {"left", "refused", "translated"})


if __name__ == "__main__":
    unittest.main()
