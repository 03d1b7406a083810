"""The polynomials with which Marsaglia's XORWOW generator skips ahead.

Its five words follow a linear recurrence over GF(2). So n steps equal the sum of those among the next 160 states that
x^n selects, modulo the recurrence's characteristic polynomial. Polynomials are integers here, a coefficient to a bit.
"""

from __future__ import annotations

from .text import source

DEGREE = 160
WORD = 0xFFFFFFFF
# An offset has 64 bits, and so has the number of a subsequence, each of which is 2^67 steps long.
JUMPS = 67 + 64


def _low_bits(count: int) -> list[int]:
    words, bits = [1, 2, 3, 4, 5], []
    for _ in range(count):
        oldest = words[0] ^ words[0] >> 2
        words = [*words[1:], (words[4] ^ words[4] << 4 ^ oldest ^ oldest << 1) & WORD]
        bits.append(words[4] & 1)
    return bits


def _characteristic_polynomial() -> int:
    """By the Berlekamp-Massey algorithm."""
    connection, previous, length, history = 1, 1, 0, 0
    for index, bit in enumerate(_low_bits(2 * DEGREE)):
        history = history << 1 | bit
        previous <<= 1
        if bin(connection & history).count("1") % 2:
            corrected = connection ^ previous
            if 2 * length <= index:
                previous, length = connection, index + 1 - length
            connection = corrected
    return int(f"{connection:0{length + 1}b}"[::-1], 2)


def _square(polynomial: int, modulus: int) -> int:
    result = int("0".join(f"{polynomial:b}"), 2)
    while result.bit_length() > DEGREE:
        result ^= modulus << (result.bit_length() - DEGREE - 1)
    return result


def files() -> dict[str, str]:
    modulus, power, rows = _characteristic_polynomial(), 0b10, []
    for _ in range(JUMPS):
        rows.append(f"  {{{', '.join(f'0x{power >> shift & WORD:08x}' for shift in range(0, DEGREE, 32))}}},")
        power = _square(power, modulus)
    lines = ["#pragma once", "namespace cuda_to_hip::detail::random {", "// Row k skips 2^k steps."]
    lines += [f"inline constexpr unsigned xorwow_jumps[{JUMPS}][5] = {{", *rows, "};", "}"]
    return {"include/cuda_to_hip/generated/libraries/xorwow_jumps.h": source(lines)}
