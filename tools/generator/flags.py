"""The tables of flags, as the CMake package and NVRTC read them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from name_table import flags
from name_table.flags import FAST_MATH, Flag

from .text import BANNER, GENERATED, source


def _options(words: Sequence[str]) -> str:
    """CMake drops a repeated word, so one that belongs with the next is joined to it."""
    items = re.findall(r"-X\S+ \S+|\S+", " ".join(words))
    text = ";".join(f"SHELL:{item}" if " " in item else item for item in items)
    return '"' + text.replace("{}", "${value}").replace("{1}", "${CMAKE_MATCH_1}") + '"'


def _condition(row: Flag) -> str:
    values = "|".join(row.when).replace("+", "[+]").replace("*", ".*")
    return f'name MATCHES "^({"|".join(row.names)})$"' + (f' AND value MATCHES "^({values})$"' if values else "")


def _chain(branches: Sequence[tuple[str, str]]) -> list[str]:
    lines = [
        f"  {'elseif' if index else 'if'}({condition})\n    {action}"
        for index, (condition, action) in enumerate(branches)
    ]
    return [*lines, "  endif()"]


def _cmake(rows: Sequence[Flag], fast_math: list[str]) -> str:
    def meaning(row: Flag) -> str:
        words = fast_math if row.clang == [FAST_MATH] else row.clang
        return f'set(row {row.kind} "{row.value}" {_options(words)})'

    rows = [row for row in rows if row.kind not in ("refused", "nvrtc")]
    with_value = dict.fromkeys(name for row in rows if row.value for name in row.names)
    host = [(f"value MATCHES [[^({row.pattern})$]]", _options(row.package)) for row in flags.load_host()]
    lines = [
        f"# {BANNER}",
        "function(_cuda_to_hip_flags_with_value result)",
        f'  set(${{result}} "{";".join(with_value)}" PARENT_SCOPE)',
        "endfunction()",
        "",
        "# Sets <result> to the flag's kind, the form of its value, and then clang's flags; or to nothing.",
        "function(_cuda_to_hip_look_up_flag name value result)",
        '  set(row "")',
        *_chain([(_condition(row), meaning(row)) for row in rows]),
        '  set(${result} "${row}" PARENT_SCOPE)',
        "endfunction()",
        "",
        "function(_cuda_to_hip_host_flag value result)",
        *_chain(
            [(test, f"set(${{result}} {words.replace('MATCH_1', 'MATCH_2')} PARENT_SCOPE)") for test, words in host]
        ),
        "endfunction()",
    ]
    return "\n".join([*lines, ""])


def _nvrtc(rows: Sequence[Flag]) -> str:
    entries = [
        f'{{"{name}", {str(bool(row.value)).lower()}, "{when}", "{" ".join(row.nvrtc)}"}},'
        for row in rows
        if row.nvrtc is not None
        for name in row.names
        for when in row.when or ["*"]
    ]
    return source(
        [
            "#pragma once",
            "namespace cuda_to_hip::detail::rtc {",
            "struct flag { const char* name; bool has_value; const char* when; const char* options; };",
            "inline constexpr flag flags[] = {",
            *entries,
            "};",
            "}",
        ]
    )


def files(project: Path) -> dict[str, str]:
    rows = flags.load()
    fast_math = flags.flags_in((project / "cmake/package/fast_math.flags").read_text(), 0)
    return {"cmake/package/generated/Flags.cmake": _cmake(rows, fast_math), f"{GENERATED}/rtc/flags.h": _nvrtc(rows)}
