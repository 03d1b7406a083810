"""The headers of the runtime, the driver and NVRTC."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby, islice

from name_table.names import Name, select

from .text import GENERATED, c_form_test, guarded, source

DETAIL = "CUDA_TO_HIP_DETAIL_"
# The headers with the types and functions that are written by hand, and those with the `@` helpers.
DECLARATIONS = {"runtime": ("device_fields", "error_text", "last_error", "structs"), "driver": ("results", "structs")}
HELPERS = {
    "runtime": "devices graph_nodes images launch placement streams symbols textures/calls transfers",
    "driver": "array_calls contexts functions graph_nodes linking placement streams transfers",
}
# HIP takes as a pointer the address that the driver API passes as an integer.
CONVERSIONS = {"CUdeviceptr": "(void*)(uintptr_t)", "CUdeviceptr*": "(void**)"}
# What CUDA's rules of capture make of a function, by its name without the prefix. The first match counts, and the kinds
# are those of detail/runtime/captures/rules.h. `{stream}` and `{event}` are the function's parameters of those types.
ADMISSIONS = (
    (r"Stream(IsCapturing|GetCaptureInfo.*)", "@admit(@question, {stream})"),
    (r"Stream(Synchronize|Query)", "@admit(@stream_wait, {stream})"),
    (r"Stream(AddCallback|AttachMemAsync)|MemPrefetch.*|Graph(Launch|Upload)", "@admit(@uncapturable, {stream})"),
    (r"(Malloc|Free|MemAlloc|MemFree).*Async", "@admit(@stream_memory, {stream})"),
    (r"(Device|Thread|Ctx)Synchronize", "@admit(@device_wait, NULL)"),
    (r"Graph(AddEventRecordNode|(Exec)?EventRecordNodeSetEvent)", "@forget_event({event})"),
    (
        r".*Async|Launch(Cooperative)?Kernel|LaunchHostFunc|EventRecord.*|Stream(Wait|Write|BatchMem|Update).*",
        "@admit(@work, {stream})",
    ),
    (r"Mem(cpy|set).*", "@admit(@work, NULL)"),
    (
        r"Malloc.*|Free.*|Host(Alloc|Register|Unregister)|Mem(Alloc(Host|Managed|Pitch)?|Free(Host)?)"
        r"|MemHost(Alloc|Register|Unregister)|(Mipmapped)?Array(3D)?(Create|Destroy)"
        r"|(Create|Destroy)TextureObject|TexObject(Create|Destroy)|GraphInstantiate.*|(Device|Thread|Ctx)SetLimit",
        "@admit(@unsafe, NULL)",
    ),
)
# The kinds of node that functions name, as in cudaGraphHostNodeGetParams, and those that HIP spells otherwise.
NODE_CALL = re.compile(
    r"Graph(?:Exec)?(Kernel|Memcpy|Memset|Host|ChildGraph|EventRecord|EventWait|MemAlloc|MemFree)Node[GS]et"
)
NODE_TYPES = {"ChildGraph": "Graph", "EventWait": "WaitEvent"}
# HIP's blocking copies and fills, which detail/runtime/captures/blocking.h keeps away from captures.
BLOCKING = re.compile(r"^(hipMem(?:cpy|set)(?:[23]D|Peer|[DH]to[DH]|D\d+)?)\(")
LISTED_ENUMERATIONS = ("cudaError", "CUresult", "nvrtcResult")


def refusal(row: Name, reason: str) -> str:
    return f'#define {row.name} {DETAIL}UNSUPPORTED("CudaToHip: {row.name} {reason}", {row.name})'


def _by_rocm(rows: Sequence[Name], definitions: dict[Name, list[str]]) -> list[str]:
    """Each row's definition where ROCm is new enough for it, and a refusal elsewhere."""
    lines = [refusal(row, f"is not supported on AMD: {row.note}") for row in rows if not row.supported]
    supported = sorted((row for row in rows if row in definitions), key=lambda row: row.since)
    for since, run in groupby(supported, key=lambda row: row.since):
        same = list(run)
        refusals = dict.fromkeys(refusal(row, f"needs ROCm {since} or later") for row in same)
        lines += guarded(same[0].rocm_test, [line for row in same for line in definitions[row]], list(refusals))
    return lines


def _type(row: Name, members: Sequence[Name]) -> list[str]:
    if row.hip == "enum":
        listed = [f"  {member.name} = {member.value}," for member in members]
        return [f"typedef enum {row.name} {{", *listed, f"}} {row.name};"]
    if row.hip == "-":
        return []
    # A macro also serves after `struct` or `enum`.
    return [f"#define {row.name} {row.hip}" if row.cuda == "tag" else f"typedef {row.hip} {row.name};"]


def _constant(row: Name) -> list[str]:
    if row.hip != "-":
        return [f"#define {row.name} {row.hip}"]
    if row.kind == "macros":
        return [f"#define {row.name} {row.cuda}"]
    return [
        f"#define {row.name} (({row.enumeration}){row.value})" if row.enumeration else f"#define {row.name} {row.value}"
    ]


def _list_macro(head: str, entries: Sequence[str]) -> str:
    return " \\\n  ".join([f"#define {DETAIL}{head}", *entries])


def _device_attributes(names: Sequence[Name]) -> str:
    """`.field` reads cudaDeviceProp, `?attribute` asks HIP, and a lone `.` is a feature that AMD lacks."""
    sources = {int(row.value): row.hip for row in names if row.kind == "enumerators" and row.hip[:1] in (".", "?")}
    entries = [
        f"ABSENT({number})" if how == "." else f"{'FIELD' if how[0] == '.' else 'HIP'}({number}, {how[1:]})"
        for number, how in sorted(sources.items())
    ]
    return _list_macro("DEVICE_ATTRIBUTES(FIELD, HIP, ABSENT)", entries)


def _types_header(names: Sequence[Name], api: str) -> str:
    rows = select(names, api, "types", "enumerators", "macros")
    members: dict[str, list[Name]] = {}
    for row in rows:
        if row.kind == "enumerators" and row.supported:
            members.setdefault(row.enumeration, []).append(row)
    own = {row.name for row in rows if row.hip == "enum"}
    definitions = {
        row: _type(row, members.get(row.name, [])) if row.kind == "types" else _constant(row)
        for row in rows
        if row.supported and not (row.kind == "enumerators" and row.enumeration in own)
    }
    lines = ["#pragma once", '#include "../../detail/hip/api.h"' if api == "runtime" else '#include "runtime_types.h"']
    if api == "driver":
        lines += ["// HIP's device header makes this a name for hipSuccess.", "#undef CUDA_SUCCESS"]
    refused = [row for row in select(names, api, "functions") if not row.supported]
    lines += _by_rocm([*rows, *refused], definitions)
    for enumeration in LISTED_ENUMERATIONS:
        if enumeration in members:
            lines.append(_list_macro(f"EACH_{enumeration}(X)", [f"X({row.name})" for row in members[enumeration]]))
    return source([*lines, _device_attributes(names)] if api == "runtime" else lines)


def _call(row: Name) -> str:
    """The table's expression. A bare name is called with the function's own arguments."""
    call = row.hip
    if re.fullmatch(r"@?\w+", call) and call != "hipSuccess":
        call += f"({', '.join(parameter.name for parameter in row.parameters)})"
    for parameter in row.parameters:
        if parameter.type in CONVERSIONS:
            call = re.sub(rf"\b{parameter.name}\b", CONVERSIONS[parameter.type] + parameter.name, call)
    return BLOCKING.sub(rf"{DETAIL}BLOCKING(\1, ", call).replace("@", DETAIL.lower())


def _named(row: Name, *types: str) -> list[str]:
    return [parameter.name for parameter in row.parameters if parameter.type in types]


def _preconditions(row: Name) -> list[str]:
    """The calls that can refuse the function before it starts: for what HIP does not check, and for captures."""
    checks = []
    if kind := NODE_CALL.search(row.name):
        node = _named(row, "cudaGraphNode_t", "CUgraphNode")[0]
        checks.append(f"@require_node({node}, hipGraphNodeType{NODE_TYPES.get(kind[1], kind[1])})")
    if bits := re.match(r"cuMemset(?:D2)?D(16|32)", row.name):
        checks.append(f"@require_aligned({row.parameters[0].name}, {bits[1]})")
    handles = {kind: name for kind in ("stream", "event") for name in _named(row, f"cuda{kind.title()}_t", f"CU{kind}")}
    admissions = (call for pattern, call in ADMISSIONS if re.fullmatch(rf"cu(da)?({pattern})", row.name))
    # An empty copy or fill does not touch its stream.
    sizes = [name for name in _named(row, "size_t") if name in ("count", "ByteCount", "N") and "Batch" not in row.name]
    guard = f"{sizes[0]} == 0 ? hipSuccess : " if sizes and re.search("Mem(cpy|set)", row.name) else ""
    checks += [guard + call.format(**handles) for call in islice(admissions, 1)]
    return [check.replace("@", DETAIL.lower()) for check in checks]


def _own_nodes(row: Name) -> list[str]:
    """An executable graph that was made from a copy knows its nodes by the copy's handles."""
    executables, nodes = (_named(row, f"cudaGraph{kind}_t", f"CUgraph{kind}") for kind in ("Exec", "Node"))
    return [f"{node} = cuda_to_hip_detail_node_in({graph}, {node});" for graph in executables for node in nodes]


def _function(row: Name, names: Sequence[Name]) -> list[str]:
    call = _call(row)
    declared = [
        f"{parameter.type} {parameter.name}" + (f" {DETAIL}DEFAULT({parameter.default})" if parameter.default else "")
        for parameter in row.parameters
    ]
    body = [f"(void){each.name};" for each in row.parameters if not re.search(rf"\b{each.name}\b", call)]
    if row.result in ("cudaError_t", "CUresult"):
        body.append("cuda_to_hip_detail_begin_call();")
        body += _own_nodes(row)
        if checks := _preconditions(row):
            body.append(f"hipError_t refusal = {checks[0]};")
            body += [f"if (refusal == hipSuccess) refusal = {check};" for check in checks[1:]]
            call = f"refusal != hipSuccess ? refusal : {call}"
        body += [f"return cuda_to_hip_detail_{row.api}_result({call});"]
    else:
        body += [f"return {call};"]
    lines = [f"{DETAIL}DEFINE({row.result} {row.name}({', '.join(declared) or 'void'}), {' '.join(body)})"]
    if row.rocm_test:
        lines.append(f"#define {DETAIL}HAS_{row.name}")
    return guarded(c_form_test(row, names, "CUDA_TO_HIP_CUDA_VERSION"), lines)


def _functions_header(names: Sequence[Name], api: str) -> str:
    rows = select(names, api, "functions")
    definitions = {row: _function(row, rows) for row in rows if row.supported and row.hip != "-"}
    includes = [f'#include "../../detail/{api}/{header}.h"' for header in DECLARATIONS[api]]
    helpers = [f'#include "../../detail/{api}/{header}.h"' for header in HELPERS[api].split()]
    # With native warps a helper names a kernel, which the device pass has to see.
    includes += guarded("!defined(__HIP_DEVICE_COMPILE__) || defined(CUDA_TO_HIP_NATIVE_WARP)", helpers)
    if api == "driver":
        includes.insert(0, '#include "../runtime/functions.h"')
    quiet = guarded(
        "defined(__GNUC__)",
        ["#pragma GCC diagnostic push", '#pragma GCC diagnostic ignored "-Wdeprecated-declarations"'],
    )
    loud = guarded("defined(__GNUC__)", ["#pragma GCC diagnostic pop"])
    return source(["#pragma once", *quiet, *includes, *_by_rocm(list(definitions), definitions), *loud])


def _entry_points_header(names: Sequence[Name]) -> str:
    functions = select(names, "driver", "functions")
    rows = [row for row in functions if row.supported and row.form != "c++" and row.name != "cuGetProcAddress"]
    lines = ["#pragma once", '#include "functions.h"']
    lines.append(f"{DETAIL}API void* cuda_to_hip_detail_entry_point(const char* name, int version) {{")
    for row in rows:
        form_test = c_form_test(row, functions, "CUDA_TO_HIP_CUDA_VERSION")
        release = f" && version {'<' if row.form == '12' else '>='} 13000" if form_test else ""
        pointer = f"CUresult (*)({', '.join(parameter.type for parameter in row.parameters) or 'void'})"
        found = f'  if (strcmp(name, "{row.name}") == 0{release}) return (void*)(uintptr_t)({pointer}){row.name};'
        lines += guarded(row.rocm_test, guarded(form_test, [found]))
    return source([*lines, "  return NULL;", "}"])


def files(names: Sequence[Name]) -> dict[str, str]:
    texts = {"driver/entry_points": _entry_points_header(names), "hip/nvrtc_types": _types_header(names, "nvrtc")}
    for api in HELPERS:
        texts[f"hip/{api}_types"] = _types_header(names, api)
        texts[f"{api}/functions"] = _functions_header(names, api)
    return {f"{GENERATED}/{name}.h": text for name, text in texts.items()}
