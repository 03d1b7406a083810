"""The headers of cuBLAS and its kin.

CUDA's types are declared afresh, with CUDA's numbers. Each function converts its arguments, calls ROCm's and converts
the status, so only the host pass reads ROCm's headers.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from name_table.names import Name, Parameter, select

from .headers import DETAIL, refusal
from .libraries import LIBRARIES, OLDEST_ROCM, RCCL, Backend, Library
from .text import GENERATED, guarded, source

HOST = "!defined(__HIP_DEVICE_COMPILE__)"
HELPER = DETAIL.lower()
QUIET = ["#pragma GCC diagnostic push", '#pragma GCC diagnostic ignored "-Wdeprecated-declarations"']
LOUD = ["#pragma GCC diagnostic pop"]
# hipBLAS takes halves as their bits.
HALF = Name("cublas types", "__half", "exact", hip="hipblasHalf")
# The letters of cublas.h, in the order of the enumerators that they stand for.
LETTERS = {"cublasOperation_t": "NTC", "cublasFillMode_t": "LU", "cublasDiagType_t": "NU", "cublasSideMode_t": "LR"}


def rocm_test(row: Name) -> str | None:
    """The test of the ROCm version, unless every release that has the libraries passes it."""
    return None if row.since == OLDEST_ROCM else row.rocm_test


def _when_new_enough(row: Name, lines: Sequence[str]) -> list[str]:
    return guarded(rocm_test(row), lines, [refusal(row, f"needs ROCm {row.since} or later")])


def _is_enumeration(row: Name) -> bool:
    return row.kind == "types" and row.cuda.startswith("enum ")


def _type(row: Name, members: Sequence[Name]) -> list[str]:
    if _is_enumeration(row):
        listed = [f"  {member.name} = {member.value}," for member in members]
        return [f"typedef {row.cuda} {{", *listed, f"}} {row.name};"]
    if "(*)" in row.cuda:
        return [f"typedef {row.cuda.replace('(*)', f'(*{row.name})')};"]
    element, bracket, length = row.cuda.partition("[") if row.cuda.endswith("]") else (row.cuda, "", "")
    return [f"typedef {element} {row.name}{bracket}{length};"]


def _status_conversions(row: Name, members: Sequence[Name], backend: Backend) -> list[str]:
    """A library's failure is not the runtime's last error, since NVIDIA's libraries have a runtime of their own."""
    cases = [
        f"  if (status == {hip}) return {each.name};" for each in members for hip in each.hip.split() if hip != "-"
    ]
    names = [f'  if (status == {each.name}) return "{each.name}";' for each in members]
    return [
        *(f"{DETAIL}API {row.name} {HELPER}from_{row.name}({row.hip} status) {{", "  (void)hipGetLastError();"),
        *(*cases, f"  return {backend.failure};", "}"),
        *(f"{DETAIL}API const char* {HELPER}name_of_{row.name}({row.name} status) {{", *names),
        *('  return "<unknown>";', "}"),
    ]


def _conversions(row: Name, members: Sequence[Name]) -> list[str]:
    """`is_` tells the values that ROCm has a twin for, and `to_` and `from_` convert those."""
    twins = [member for member in members if member.hip != "-"]

    def function(head: str, case: str, otherwise: str) -> list[str]:
        cases = [guarded(rocm_test(each), [case.format(cuda=each.name, hip=each.hip)]) for each in twins]
        return [f"{DETAIL}API {head} {{", *(line for lines in cases for line in lines), f"  return {otherwise};", "}"]

    cuda, hip = row.name, row.hip
    return [
        *function(f"int {HELPER}is_{cuda}(int value)", "  if (value == {cuda}) return 1;", "0"),
        *function(f"{hip} {HELPER}to_{cuda}(int value)", "  if (value == {cuda}) return {hip};", twins[0].hip),
        *function(f"{cuda} {HELPER}from_{cuda}({hip} value)", "  if (value == {hip}) return {cuda};", twins[0].name),
    ]


def _types_header(library: Library, names: Sequence[Name]) -> str:
    rows = [row for row in names if row.api == library.api]
    lines = ["#pragma once", '#include "../../detail/libraries/calls.h"']
    lines += [f'#include "{api}_types.h"' for api in library.builds_on]
    lines += [refusal(row, f"is not supported on AMD: {row.note}") for row in rows if not row.supported]
    rows = [row for row in rows if row.supported and library.backend != RCCL]
    conversions = []
    for row in rows:
        if row.kind == "macros":
            lines.append(f"#define {row.name} {row.cuda if row.hip == '-' else row.hip}".rstrip())
        elif row.kind == "enumerators" and rocm_test(row):
            lines += guarded(f"!({rocm_test(row)})", [refusal(row, f"needs ROCm {row.since} or later")])
        elif row.kind == "types" and row.cuda:
            members = [each for each in rows if each.kind == "enumerators" and each.enumeration == row.name]
            lines += _type(row, members)
            if library.backend and row.name == library.backend.status:
                conversions += _status_conversions(row, members, library.backend)
            elif _is_enumeration(row) and row.hip != "-":
                conversions += guarded(rocm_test(row), _conversions(row, members))
    if library.backend and library.backend != RCCL:
        header = f"<{library.backend.header}>"
        included = [
            '#include "../../detail/hip/blas_types.h"',
            '#include "../hip/begin_rocm_library.h"',
            f"#include {header}",
        ]
        included += ['#include "../hip/end_rocm_library.h"', *QUIET, *conversions, *LOUD]
        lines += guarded(f"{HOST} && {DETAIL}HAS_LIBRARIES && __has_include({header})", included)
    return source(lines)


class _Wrapper:
    """The statements of a function whose row is a call of ROCm's."""

    def __init__(self, row: Name, backend: Backend, types: dict[str, Name]) -> None:
        self.row, self.backend, self.types = row, backend, types
        self.checks: list[str] = []
        self.temporaries: list[str] = []
        self.results: list[str] = []

    def _require(self, condition: str, status: str) -> None:
        if self.row.result == self.backend.status:
            self.checks.append(f"if (!{condition}) return {status};")

    def _output(self, name: str, hip_type: str, result: str) -> str:
        """ROCm writes to a temporary, which `result` hands on if the call succeeds."""
        self._require(name, self.backend.bad_value)
        self.temporaries.append(f"{hip_type} {name}_; memset(&{name}_, 0, sizeof {name}_);")
        self.results.append(f"if (!status_) {result};")
        return f"&{name}_"

    def _argument(self, parameter: Parameter) -> str:
        name = parameter.name
        base = parameter.type.replace("const", "").replace("*", "").strip()
        twin = self.types.get(base)
        if not twin:
            return name
        is_pointer = "*" in parameter.type
        if _is_enumeration(twin):
            if is_pointer:
                return self._output(name, twin.hip, f"*{name} = @from_{base}({name}_)")
            self._require(f"@is_{base}({name})", self.backend.bad_value)
            return f"@to_{base}({name})"
        if twin.hip.startswith("@"):
            if is_pointer:
                return self._output(name, twin.hip[1:], f"status_ = @adopt_{base}({name}_, {name})")
            self._require(f"@to_{base}({name})", self.backend.bad_handle)
            return f"@to_{base}({name})"
        return f"({parameter.type.replace(base, twin.hip) if is_pointer else twin.hip}){name}"

    def statements(self, call: str) -> list[str]:
        arguments = {parameter.name: self._argument(parameter) for parameter in self.row.parameters}

        def converted(match: re.Match[str]) -> str:
            if wide := match[1]:
                narrowed = f"if ({wide}_ > INT_MAX) status_ = {self.backend.bad_value}; else *{wide} = (int){wide}_;"
                return self._output(wide, "size_t", f"{{ {narrowed} }}")
            return arguments.get(match[0], match[0])

        # A helper takes CUDA's own arguments, unless it is named after a ROCm library.
        call = re.sub(r"@wide\((\w+)\)|@(?!hip)\w+\([^()]*\)|\w+", converted, call)
        result = self.row.result
        if result in self.types:
            call = f"@from_{result}({call})"
        ending = (
            [f"{result} status_ = {call};", *self.results, "return status_;"] if self.results else [f"return {call};"]
        )
        return [*self.checks, *self.temporaries, "@begin_call();", *ending]


def _legacy_call(row: Name, twin: Name) -> str:
    """cublas.h has no handle, takes letters for enumerators and numbers by value, and returns its result."""
    # Its triangular product works in place, so the last matrix is also the result.
    given = iter(row.parameters + (row.parameters[-2:] if row.name.endswith("trmm") else []))
    arguments = ["@legacy_handle()"]
    for wanted in twin.parameters[1:]:
        parameter = next(given, None)
        if parameter is None:
            arguments.append("&result")
        elif parameter.type == "char":
            arguments.append(f'({wanted.type})@legacy_choice({parameter.name}, "{LETTERS[wanted.type]}")')
        else:
            arguments.append(("&" if "*" in wanted.type and "*" not in parameter.type else "") + parameter.name)
    return f"@legacy_record({twin.name}({', '.join(arguments)}))"


def _function(row: Name, backend: Backend, types: dict[str, Name], twins: dict[str, Name]) -> list[str]:
    call = _legacy_call(row, twins[row.hip]) if row.form == "legacy" and row.hip in twins else row.hip
    if re.fullmatch(r"(@|hip|nccl)\w+", call):
        call += f"({', '.join(parameter.name for parameter in row.parameters)})"
    body = [f"(void){each.name};" for each in row.parameters if not re.search(rf"\b{each.name}\b", call)]
    if re.search(r"^@?hip\w+\(", call):
        body += _Wrapper(row, backend, types).statements(call)
    elif "&result" in call:
        body += [f"{row.result} result; memset(&result, 0, sizeof result); {call}; return result;"]
    else:
        body += [f"{call};" if row.result == "void" else f"return {call};"]
    declared = ", ".join(f"{parameter.type} {parameter.name}" for parameter in row.parameters) or "void"
    definition = f"{DETAIL}DEFINE({row.result} {row.name}({declared}), {' '.join(body).replace('@', HELPER)})"
    return guarded("defined(__cplusplus)" if row.form == "c++" else None, _when_new_enough(row, [definition]))


def _functions_header(library: Library, backend: Backend, names: Sequence[Name]) -> str:
    types = {row.name: row for row in (*names, HALF) if row.hip not in ("", "-") and row.kind == "types"}
    lines = ["#pragma once", f'#include "{library.api}_types.h"']
    lines += [f'#include "{api}_functions.h"' for api in library.builds_on]
    lines += [f'#include "../../detail/libraries/{header}"' for header in library.helpers.split()]
    rows = [row for row in select(names, library.api, "functions") if row.supported and row.hip != "-"]
    twins = {row.name: row for row in select(names, "cublas", "functions")}
    return source([*lines, *QUIET, *(line for row in rows for line in _function(row, backend, types, twins)), *LOUD])


def _without_hiprand(names: Sequence[Name]) -> str:
    """curand_kernel.h needs no ROCm library, but brings in the names of the host API, which does."""
    reason = f"needs ROCm {OLDEST_ROCM} or later and hipRAND: install libhiprand-dev, or AMD's hiprand-dev"
    rows = [row for row in select(names, "curand", "functions") if row.supported]
    return source(["#pragma once", '#include "curand_types.h"', *(refusal(row, reason) for row in rows)])


def files(names: Sequence[Name]) -> dict[str, str]:
    texts = {"curand_absent": _without_hiprand(names)}
    for library in LIBRARIES:
        texts[f"{library.api}_types"] = _types_header(library, names)
        if library.backend:
            texts[f"{library.api}_functions"] = _functions_header(library, library.backend, names)
    return {f"{GENERATED}/libraries/{name}.h": text for name, text in texts.items()}
