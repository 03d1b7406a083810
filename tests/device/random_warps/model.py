"""Runs a program as CUDA describes it: each thread goes its own way, and waits at a call for the lanes of its mask."""

from __future__ import annotations

import operator
from collections.abc import Callable, Generator, Mapping
from functools import reduce
from typing import Any

WORD = 0xFFFFFFFF
MOST_THREADS = 128
ROUNDS = 3
# A call: its name, its mask and its arguments.
Call = tuple[Any, ...]
Thread = Generator[Call, Any, None]


def signed(word: int) -> int:
    return (word & WORD ^ 1 << 31) - (1 << 31)


def source_shfl(lane: int, offset: int, width: int) -> int:
    return lane // width * width + offset % width


def source_shfl_up(lane: int, offset: int, width: int) -> int:
    return lane - offset if lane % width >= offset else lane


def source_shfl_down(lane: int, offset: int, width: int) -> int:
    return lane + offset if lane % width + offset < width else lane


def source_shfl_xor(lane: int, offset: int, _: int) -> int:
    return lane ^ offset


def lowest(lanes: int) -> int:
    return (lanes & -lanes).bit_length() - 1


def fold(wide: int) -> int:
    return (wide ^ wide >> 32) & WORD


# Memory holds a result, a record and two counters of jobs for each thread.
def finish(memory: list[int], thread: int, a: int, b: int, c: int, d: int) -> None:
    memory[thread] = (a + 3 * b + 5 * c + 7 * d) & WORD


def record(memory: list[int], thread: int, value: int) -> None:
    memory[MOST_THREADS + thread] = (memory[MOST_THREADS + thread] * 31 + value) & WORD


def next_job(memory: list[int], thread: int, queue: int) -> int:
    counter = (2 + queue) * MOST_THREADS + thread
    memory[counter] += 1
    return memory[counter] - 1


SOURCES = {each.__name__: each for each in (source_shfl, source_shfl_up, source_shfl_down, source_shfl_xor)}
HELPERS = {**SOURCES, **{each.__name__: each for each in (signed, lowest, fold, finish, record, next_job)}}
COLLECTIVES: dict[str, Callable[[Any, Mapping[int, Any]], int]] = {
    "ballot": lambda _, values: sum(1 << lane for lane, value in values.items() if value),
    "any": lambda _, values: int(any(values.values())),
    "all": lambda _, values: int(all(values.values())),
    "match_any": lambda own, values: sum(1 << lane for lane, value in values.items() if value == own),
    "reduce_add": lambda _, values: sum(values.values()) & WORD,
    "reduce_min": lambda _, values: min(values.values()),
    "reduce_and": lambda _, values: reduce(operator.and_, values.values()),
}


def _answers(calls: Mapping[int, Call]) -> dict[int, Any]:
    """The result of one call, for each thread that takes part."""
    name = next(iter(calls.values()))[0]
    if name == "barrier":
        return dict.fromkeys(calls)
    values = {thread % 32: call[2] for thread, call in calls.items()}
    if name in COLLECTIVES:
        return {thread: COLLECTIVES[name](call[2], values) for thread, call in calls.items()}
    return {thread: values.get(SOURCES[f"source_{name}"](thread % 32, *call[3:])) for thread, call in calls.items()}


def _ready(waiting: Mapping[int, Call]) -> dict[int, Call]:
    """The calls of some group of threads that have all arrived. A thread that has exited is not waited for."""
    for head, warp in dict.fromkeys((call[:2], thread // 32) for thread, call in waiting.items()):
        named = [each for each in waiting if head[0] == "barrier" or (each // 32 == warp and head[1] >> each % 32 & 1)]
        if all(waiting[each][:2] == head for each in named):
            return {each: waiting[each] for each in named}
    raise RuntimeError("the program is not valid: its threads wait for each other")


def run(body: list[str], threads: int) -> list[int]:
    """The memory that a program leaves."""
    scope: dict[str, Any] = dict(HELPERS)
    start = "def kernel(memory, shared, rounds, thread, lane, warp, a, b, c, d):\n  yield ('barrier', 0)"
    exec("\n".join([start, *body]), scope)
    memory, shared = [0] * (4 * MOST_THREADS), [0] * MOST_THREADS
    running: list[Thread] = []
    for thread in range(threads):
        values = [(thread + 1) * factor & WORD for factor in (0x9E3779B9, 0x85EBCA6B, 0xC2B2AE35, 0x27D4EB2F)]
        running.append(scope["kernel"](memory, shared, ROUNDS, thread, thread % 32, thread // 32, *values))
    waiting = {thread: next(each) for thread, each in enumerate(running)}
    while waiting:
        for thread, answer in _answers(_ready(waiting)).items():
            try:
                waiting[thread] = running[thread].send(answer)
            except StopIteration:
                del waiting[thread]
    return memory
