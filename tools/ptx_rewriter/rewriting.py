"""Replaces each asm statement that holds PTX, and leaves the rest of the text as it is."""

from __future__ import annotations

import re
from contextlib import suppress

from .forms import WIDTHS, is_opcode
from .scopes import Scopes
from .source import (
    KERNEL,
    Argument,
    Places,
    Scanner,
    Statement,
    UnbalancedError,
    is_whole_branch,
    line_breaks,
    read_statement,
)
from .tokens import PtxError, is_modifier, words_of
from .translation import argument_name, translate

# instructions.h declares this in the device's pass alone.
DEVICE_PASS = "struct cuda_to_hip_detail_ptx_device_pass;"
ON_THE_HOST = "it is reached by host code, or cuda_to_hip/detail/ptx/instructions.h was not included"
# A lambda cannot jump to its kernel's label, and the compiler's error then shows this name.
KERNEL_END = "ptx_exit_works_only_in_the_body_of_a_kernel"
DEEPEST_NESTING = 16
AMD_OPCODE = re.compile("(?:[sv]|ds|buffer|flat|global|scratch|image)_")


def is_ptx(statement: Statement) -> bool:
    """PTX has types, and its opcodes are followed at once by modifiers. Neither is so for x86 or AMD."""
    words = words_of(statement.template)
    if not statement.arguments and not re.search(r"[\s;{}]", statement.template):
        return False  # It is the symbol of a declaration.
    if words[:1] == [";"] or (words and AMD_OPCODE.match(words[0])):
        return False  # To AMD, a semicolon starts a comment, which may say anything.
    if any(word == ".reg" or (is_modifier(word) and word[1:] in WIDTHS) for word in words):
        return True
    if words[:1] == [".pragma"] or (words and set(words) <= set("{};")):
        return True
    for before, word, after in zip([";", *words], words, [*words[1:], ""]):
        starts = before in (";", "{", "}", ":")
        if starts and (word == "@" or (word in ("trap", "exit", "brkpt", "bra") and after != ":")):
            return True
        if starts and is_modifier(after) and is_opcode(word) and word + after in statement.template:
            return True
    return False


def _error(place: str, cause: str) -> str:
    """The assembler reports it, so it stops only a build in which the statement is still there after optimising."""
    message = re.sub(r'[^ -~]|["\\]', "?", f"CudaToHip cannot translate the PTX at {place}: {cause}").replace("??", "?")
    return f'asm volatile(".error \\"{message}\\"");'


def _binding(index: int, argument: Argument) -> str:
    kind = "auto&" if argument.is_output else "constexpr auto" if argument.is_constant else "const auto"
    return f"[[maybe_unused]] {kind} {argument_name(index)} = "


class _Rewriter:
    def __init__(self, text: str) -> None:
        self.text = text
        self.scanner, self.places, self.scopes = Scanner(text), Places(text), Scopes()
        self.device_from = text.find(DEVICE_PASS)
        # Each replaces text[start:end].
        self.edits: list[tuple[int, int, str]] = []
        # The ends of the statements whose operands are being read.
        self.enclosing: list[int] = []
        # Within a kernel, the start of its body and the depth outside it.
        self.kernel: tuple[int, int] | None = None
        self.kernel_is_next = self.kernel_exits = False

    def run(self) -> str:
        with suppress(UnbalancedError):
            for landmark, position in self.scanner:
                if landmark == "asm":
                    self.statement(position)
                else:
                    self.follow(landmark, position)
                self.scanner.follows_blocks = bool(self.kernel_is_next or self.kernel or self.scopes.made)
        pieces, done = [], 0
        for start, end, replacement in sorted(self.edits):
            pieces += [self.text[done:start], replacement]
            done = end
        return "".join([*pieces, self.text[done:]])

    def follow(self, landmark: str, position: int) -> None:
        if landmark == "{":
            if self.kernel_is_next and not self.kernel:
                self.kernel, self.kernel_exits = (position + 1, self.scopes.depth), False
            self.scopes.enter_block()
        elif landmark == "}":
            self.scopes.leave_block()
            if self.kernel and self.kernel[1] == self.scopes.depth:
                # The inner braces keep the jump from passing a variable's initialisation.
                if self.kernel_exits:
                    self.edits += [(self.kernel[0], self.kernel[0], "{"), (position, position, f"}} {KERNEL_END}:;")]
                self.kernel = None
        self.kernel_is_next = landmark == KERNEL

    def leave_kernel(self) -> str:
        if not self.kernel:
            raise PtxError("AMD cannot end one thread from within a function; return to the kernel, and exit there")
        self.kernel_exits = True
        return f"goto {KERNEL_END};"

    def statement(self, start: int) -> None:
        while self.enclosing and self.enclosing[-1] <= start:
            self.enclosing.pop()
        if len(self.enclosing) == DEEPEST_NESTING:
            return
        statement, end = read_statement(self.text, start)
        self.enclosing.append(end)
        if not statement:
            return
        on_device = 0 <= self.device_from < start
        if is_ptx(statement):
            self.replace(statement, on_device)
        elif not words_of(statement.template):
            self.move_to_vector_registers(statement, on_device)

    def gaps(self, statement: Statement) -> list[tuple[int, int]]:
        """The stretches of the statement around its operands' expressions, which stay where they are."""
        edges = [
            statement.start,
            *(edge for each in statement.arguments for edge in (each.start, each.end)),
            statement.end,
        ]
        return list(zip(edges[::2], edges[1::2]))

    def move_to_vector_registers(self, statement: Statement, on_device: bool) -> None:
        """An empty statement hides values from the optimiser. To AMD, "r" is a register that all lanes share.

        Elsewhere it only gains a space. The change has the driver include instructions.h, which tells the passes apart.
        """
        for (start, end), argument in zip(self.gaps(statement), statement.arguments):
            before, found, after = self.text[start:end].rpartition(f'"{argument.constraint}"')
            if found and re.fullmatch("[=+&]*[hrfld]", argument.constraint):
                constraint = f'"{argument.constraint[:-1]}v"' if on_device else f" {found}"
                self.edits.append((start, end, before + constraint + after))

    def replace(self, statement: Statement, on_device: bool) -> None:
        error = body = ""
        is_alone = is_whole_branch(self.text, statement.start)
        if is_alone:
            self.scopes.enter_block()
        try:
            if not on_device:
                raise PtxError(ON_THE_HOST)
            body = translate(statement, self.scopes, self.leave_kernel)
        except PtxError as cause:
            error = _error(self.places.at(statement.start, self.scanner.marker), str(cause))
        if is_alone:
            self.scopes.leave_block()
        declarations = self.scopes.take_declarations()
        # A register stays declared for the statements that follow, if any can.
        opening = f"{declarations}{{ " if self.scopes.made and not is_alone else f"{{ {declarations}"
        # The operands are named in the same order on both sides, so that a lambda captures the same.
        bindings = [_binding(index, argument) for index, argument in enumerate(statement.arguments)]
        pieces = [*bindings, f"{body} }}"]
        for index, (start, end) in enumerate(self.gaps(statement)):
            code = (f"{opening}{error} " if index == 0 else "; ") + pieces[index]
            self.edits.append((start, end, code + line_breaks(self.text[start:end])))


def rewrite(text: str) -> str:
    """Takes one preprocessed part, for the host or for a device. Every line stays where it is."""
    return _Rewriter(text).run()
