"""Seeded random warp programs. Each is written twice, line for line: as CUDA, and as one thread of the model.

They are valid CUDA with one right answer: every mask names the lanes that come to its call, and what a shuffle reads
from any other lane is discarded.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

VARIABLES = "abcd"
FULL = "0xffffffff"
# How two words combine, in CUDA and in the model. The model keeps the low 32 bits.
OPERATORS = [
    *((f"({{0}} {sign} {{1}})",) * 2 for sign in "+--*&|^"),
    ("({0} << ({1} & 31))",) * 2,
    ("({0} >> ({1} & 31))",) * 2,
    ("unsigned(int({0}) >> ({1} & 31))", "(signed({0}) >> ({1} & 31))"),
    ("({0} / ({1} | 1))", "({0} // ({1} | 1))"),
    ("({0} % ({1} | 1))",) * 2,
    ("min({0}, {1})",) * 2,
    ("unsigned(max(int({0}), int({1})))", "max(signed({0}), signed({1}))"),
    ("unsigned({0} < {1})", "int({0} < {1})"),
    ("__umulhi({0}, {1})", "({0} * {1} >> 32)"),
    ("({0} + unsigned(short({1})))", "({0} + signed({1} << 16) // 65536)"),
]


class Text(NamedTuple):
    cuda: str
    model: str


class Kind(NamedTuple):
    """A type to shuffle: how a word becomes one, how two combine, and how the result becomes a word again."""

    enter: Text
    operators: Sequence[tuple[str, ...]]
    leave: Text


SHIFTS = [(f"({{0}} {sign} {{1}})",) * 2 for sign in ("<<", ">>")]
SUMS = [(f"({{0}} {sign} {{1}})",) * 2 for sign in "+-*"]
REAL = [*SUMS, ("fmax({0}, {1})", "max({0}, {1})"), ("fmin({0}, {1})", "min({0}, {1})")]
CLAMPED = ("fminf(fmaxf({1} + 1.0f, 0.0f), 1.0f)", "min(max({1} + 1, 0), 1)")
WORDS = Kind(Text("{0}", "{0}"), OPERATORS, Text("{0}", "{0}"))
KINDS = [
    *[WORDS] * 4,
    Kind(Text("({0} % 24)", "({0} % 24)"), SHIFTS, WORDS.leave),
    Kind(Text("({0} * 0x100000003ull)", "({0} * 0x100000003)"), SUMS, Text("fold({0})", "fold({0})")),
    *(
        Kind(Text(f"({real}({{0}} % 64) / 16 - 2)", "({0} % 64 / 16 - 2)"), operators, leave)
        for real, operators in (("float", [*REAL, CLAMPED]), ("double", REAL))
        for leave in [Text("unsigned(int({0} * 256))", "int({0} * 256)")]
    ),
]


@dataclass(frozen=True)
class Place:
    """What is known of the lanes that reach a statement."""

    mask: str = FULL
    depth: int = 0
    whole_block: bool = True
    may_leave: bool = True


def _fill(form: tuple[str, ...], *operands: Text) -> Text:
    return Text(*(text.format(*(each[side] for each in operands)) for side, text in enumerate(form)))


def _same(text: str) -> Text:
    return Text(text, text)


def _next_job(place: Place) -> Text:
    return Text(f"next_job(memory, {place.depth})", f"next_job(memory, thread, {place.depth})")


class Program:
    def __init__(self, seed: int, number: int) -> None:
        self.random = random.Random(f"{seed} {number}")
        self.threads = self.random.choice([32, 64, 64, 96, 128, 80, 45])
        self.cuda: list[str] = []
        self.model: list[str] = []
        self._indent = 1
        self._names = 0
        # Whether a lane of some warp may be missing. A program that lets lanes leave says so from its start.
        self._lanes_leave = self.random.random() < 0.4
        self._ragged = self._lanes_leave or self.threads % 32 != 0
        self._statements(Place(whole_block=not self._lanes_leave), self.random.randint(3, 5))
        self._finish()

    def _line(self, cuda: str, model: str) -> None:
        self.cuda.append("  " * self._indent + cuda)
        self.model.append("  " * self._indent + model)

    @contextmanager
    def _block(self, cuda: str, model: str) -> Iterator[None]:
        self._line(f"{cuda} {{", f"{model}:")
        self._indent += 1
        yield
        self._indent -= 1
        self._line("}", "")

    def _name(self) -> str:
        self._names += 1
        return f"v{self._names}"

    def _let(self, value: Text) -> str:
        name = self._name()
        self._line(f"auto {name} = {value.cuda};", f"{name} = {value.model}")
        return name

    def _assign(self, name: str, value: Text) -> None:
        self._line(f"{name} = {value.cuda};", f"{name} = ({value.model}) & {FULL}")

    def _mix_in(self, value: Text) -> None:
        name = self.random.choice(VARIABLES)
        self._assign(name, _fill(_same(f"{name} * 33 + {{0}}"), value))

    def _variable(self) -> Text:
        return _same(self.random.choice(VARIABLES))

    def _condition(self) -> Text:
        """One that differs between lanes."""
        number = self.random.randrange(1, 31)
        return _same(self.random.choice([f"{self._variable().cuda} % 7 < 3", f"lane < {number}", "lane % 2 == 0"]))

    @staticmethod
    def _call(name: str, place: Place, *arguments: Text) -> Text:
        cuda, model = (", ".join([place.mask, *(each[side] for each in arguments)]) for side in (0, 1))
        return Text(f"__{name}_sync({cuda})", f"(yield ('{name}', {model}))")

    def _finish(self) -> None:
        self._line("return finish(memory, a, b, c, d);", "return finish(memory, thread, a, b, c, d)")

    def _statements(self, place: Place, count: int) -> None:
        simple = [self._shuffle] * 5 + [self._collective, self._lead, self._tree]
        nested = [self._warp_branch, self._lane_branch, self._loop, self._uneven_loop, self._queue, self._queue]
        choices = simple + (nested if place.depth < 2 else [])
        choices += [self._exchange, self._block_queue] if place.whole_block and place.depth < 2 else []
        choices += [self._leave] if self._lanes_leave and place.may_leave else []
        for _ in range(count):
            self.random.choice(choices)(place)

    def _inner(self, place: Place) -> None:
        self._statements(replace(place, depth=place.depth + 1), self.random.randint(1, 2))

    def _moved(self, place: Place, form: str, value: Text, offset: Text, width: int) -> Text:
        moved = self._let(self._call(form, place, value, offset, _same(str(width))))
        if place.mask == FULL and not self._ragged:
            return _same(moved)
        present = self._let(self._call("ballot", place, _same("1")))
        test = f"{present} >> source_{form}(lane, {offset.cuda}, {width}) & 1"
        return Text(f"({test} ? {moved} : 0)", f"({moved} if {test} else 0)")

    def _shuffle(self, place: Place) -> None:
        kind = self.random.choice(KINDS)
        form = self.random.choice(["shfl_xor", "shfl_xor", "shfl_up", "shfl_down", "shfl"])
        width = self.random.choice([32, 32, 32, 16, 8, 4, 2])
        constant = self.random.choice([1, 2, 4, 8, 16, self.random.randrange(32)]) % width
        offset = _same(str(constant) if self.random.random() < 0.85 else f"{self._variable().cuda} % {width}")
        moved = self._moved(place, form, _fill(kind.enter, self._variable()), offset, width)
        operands = [_fill(kind.enter, self._variable()), moved]
        if self.random.random() < 0.25:
            operands.reverse()
        result = _fill(kind.leave, _fill(self.random.choice(kind.operators), *operands))
        self._mix_in(result)

    def _tree(self, place: Place) -> None:
        """The usual reduction, whose result only the first lane keeps."""
        total, step = self._let(self._variable()), self._name()
        form = self.random.choice(["shfl_xor", "shfl_down"])
        rising = f"for (int {step} = 1; {step} < 32; {step} *= 2)", f"for {step} in (1, 2, 4, 8, 16)"
        falling = f"for (int {step} = 16; {step} > 0; {step} /= 2)", f"for {step} in (16, 8, 4, 2, 1)"
        with self._block(*self.random.choice([rising, falling])):
            self._assign(
                total, _fill(_same(f"{total} + {{0}}"), self._moved(place, form, _same(total), _same(step), 32))
            )
        with self._block("if (lane == 0)", "if lane == 0"):
            self._log(total)

    def _collective(self, place: Place) -> None:
        name = self.random.choice(
            ["ballot", "any", "all", "match_any", *(f"reduce_{x}" for x in ("add", "min", "and"))]
        )
        votes = name in ("ballot", "any", "all")
        value = self._condition() if votes else _fill(_same(self.random.choice(["{0}", "{0} % 5"])), self._variable())
        self._mix_in(self._call(name, place, value))

    def _log(self, value: str) -> None:
        self._line(f"record(memory, {value});", f"record(memory, thread, {value})")

    def _lead(self, _: Place) -> None:
        with self._block("if (lane == 0)", "if lane == 0"):
            self._log(self._variable().cuda)

    def _warp_branch(self, place: Place) -> None:
        test = self.random.choice(["warp % 2 == 0", "warp == 1", "warp != 0"])
        for cuda, model in ((f"if ({test})", f"if {test}"), ("else", "else"))[: self.random.randint(1, 2)]:
            with self._block(cuda, model):
                self._inner(replace(place, whole_block=False))

    def _lane_branch(self, place: Place) -> None:
        taken = self._let(self._condition())
        masks = [
            self._let(self._call("ballot", place, vote)) for vote in (_same(taken), Text(f"!{taken}", f"not {taken}"))
        ]
        for head, mask in zip(((f"if ({taken})", f"if {taken}"), ("else", "else")), masks):
            with self._block(*head):
                self._inner(replace(place, mask=mask, whole_block=False))

    def _loop(self, place: Place) -> None:
        round_ = self._name()
        with self._block(
            f"for (unsigned {round_} = 0; {round_} < rounds; ++{round_})", f"for {round_} in range(rounds)"
        ):
            place = replace(place, whole_block=False)
            self._inner(place)
            jumps = self._call("any", place, _fill(_same("{0} % 64 == 0"), self._variable()))
            with self._block(f"if ({jumps.cuda})", f"if {jumps.model}"):
                jump = self.random.choice(["break", "continue"])
                self._line(f"{jump};", jump)
            self._inner(place)

    def _uneven_loop(self, place: Place) -> None:
        """Each lane has its own number of rounds, and keeps what it saw in its last."""
        left = self._let(_fill(_same("{0} % 4"), self._variable()))
        inside = replace(place, mask=self._let(Text(f"unsigned({place.mask})", place.mask)), whole_block=False)
        with self._block("while (true)", "while True"):
            self._assign(inside.mask, self._call("ballot", inside, _same(f"{left} != 0")))
            with self._block(f"if ({left} == 0)", f"if {left} == 0"):
                self._line("break;", "break")
            self._assign(left, _same(f"{left} - 1"))
            self._inner(inside)
        self._mix_in(_same(inside.mask))

    def _queue(self, place: Place) -> None:
        """The leader fetches, all shuffle, and the leader stores."""
        leader = "0"
        if place.mask != FULL or self._lanes_leave:
            leader = self._let(_fill(_same("lowest({0})"), self._call("ballot", place, _same("1"))))
        is_leader = f"if (lane == {leader})", f"if lane == {leader}"
        with self._block("while (true)", "while True"):
            job = self._let(Text("0u", "0"))
            with self._block(*is_leader):
                self._assign(job, _next_job(place))
            self._assign(job, self._call("shfl", place, _same(job), _same(leader), _same("32")))
            with self._block(f"if ({job} % 4 == 3)", f"if {job} % 4 == 3"):
                self._line("break;", "break")
            self._mix_in(_same(job))
            self._inner(replace(place, whole_block=False, may_leave=False))
            with self._block(*is_leader):
                self._log(self._variable().cuda)

    def _barrier(self) -> None:
        self._line("__syncthreads();", "yield ('barrier', 0)")

    def _exchange(self, _: Place) -> None:
        self._assign("shared[thread]", self._variable())
        self._barrier()
        self._mix_in(_same(f"shared[(thread + {self.random.randrange(128)}) % {self.threads}]"))
        self._barrier()

    def _block_queue(self, place: Place) -> None:
        with self._block("while (true)", "while True"):
            with self._block("if (thread == 0)", "if thread == 0"):
                self._assign("shared[0]", _next_job(place))
            self._barrier()
            job = self._let(_same("shared[0]"))
            self._barrier()
            with self._block(f"if ({job} % 4 == 3)", f"if {job} % 4 == 3"):
                self._line("break;", "break")
            self._inner(place)
            with self._block("if (thread == 0)", "if thread == 0"):
                self._log(self._variable().cuda)

    def _leave(self, _: Place) -> None:
        test = self.random.choice([f"{self._variable().cuda} % 8 == 0", "lane >= 20", "warp == 1"])
        with self._block(f"if ({test})", f"if {test}"):
            self._finish()
