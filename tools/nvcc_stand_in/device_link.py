"""Links relocatable device code into an object that the host's linker takes, as `nvcc -dlink` does."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from source_rewriter.pipeline import FailedError

from .build import Build

ARCHIVE, THIN_ARCHIVE, ELF = b"!<arch>\n", b"!<thin>\n", b"\x7fELF"
RELOCATABLE = b"\x01\x00"
# The name of a section that holds a target's bitcode.
DEVICE_CODE = b"__CLANG_OFFLOAD_BUNDLE__hip-"
# Each host object refers to the program's device code, and to the handle under which it is registered.
CODE_SYMBOL, HANDLE_SYMBOL = "__hip_fatbin", "__hip_gpubin_handle"


def _output_of(*command: str) -> list[str]:
    result = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if result.returncode != 0:
        raise FailedError(result.returncode)
    return os.fsdecode(result.stdout).splitlines()


def _objects_in(file: str) -> Iterator[bytes]:
    with open(file, "rb") as stream:
        start = stream.read(18)
    if start.startswith(THIN_ARCHIVE):
        for path in _output_of("ar", "t", file):
            yield from _objects_in(path)
    elif start.startswith(ARCHIVE):
        contents, offset = Path(file).read_bytes(), len(ARCHIVE)
        while (size := contents[offset + 48 : offset + 58].strip()).isdigit():
            member = contents[offset + 60 : offset + 60 + int(size)]
            yield from [member] if member.startswith(ELF) else []
            offset += 60 + int(size) + int(size) % 2
    elif start.startswith(ELF) and start.endswith(RELOCATABLE):
        yield Path(file).read_bytes()


def _files_named(options: Sequence[str]) -> Iterator[str]:
    """The archives and objects among the linker's options."""
    words = [word for option in options for word in (option.split(",") if option.startswith("-Wl,") else [option])]
    folders = [word[2:] for word in words if word.startswith("-L")]
    for word in words:
        name = word[3:] if word.startswith("-l:") else f"lib{word[2:]}.a"
        places = [os.path.join(folder, name) for folder in folders] if word.startswith("-l") else [word]
        yield from [place for place in places if os.path.isfile(place)][:1]


def _missing_symbols(objects: Sequence[str]) -> list[str]:
    """An earlier device link may be among the objects."""
    symbols = [line.split()[:2] for line in _output_of("nm", "-P", "-g", *objects) if line.startswith("__hip_")]
    wanted = {name for name, *kind in symbols if kind == ["U"] and name.startswith((CODE_SYMBOL, HANDLE_SYMBOL))}
    return sorted(wanted - {name for name, *kind in symbols if kind != ["U"]})


def _assembly(symbols: Sequence[str], code: str) -> str:
    def labels(prefix: str) -> str:
        names = [name for name in symbols if name.startswith(prefix)]
        return "".join(f".weak {name}\n.protected {name}\n.type {name},@object\n{name}:\n" for name in names)

    path = "".join(f"\\{byte:03o}" for byte in os.fsencode(code))
    text = '.section .note.GNU-stack,"",@progbits\n'
    if symbols:
        text += f".bss\n.p2align 3\n{labels(HANDLE_SYMBOL)}.zero 8\n"
        text += f'.section .hip_fatbin,"a",@progbits\n.p2align 12\n{labels(CODE_SYMBOL)}.incbin "{path}"\n'
    return text


def link(build: Build, files: Sequence[str], options: Sequence[str], output: str, always: bool) -> bool:
    """Says whether it made the output, which without `always` it does only if there is code to link."""
    inputs = [] if build.line.has("dryrun") else [*files, *_files_named(options)]
    objects, with_code = [], []
    for contents in dict.fromkeys(contents for file in inputs for contents in _objects_in(file)):
        if DEVICE_CODE in contents or CODE_SYMBOL.encode() in contents:
            objects.append(build.temporary("object.o"))
            Path(objects[-1]).write_bytes(contents)
            with_code += objects[-1:] if DEVICE_CODE in contents else []
    symbols = _missing_symbols(objects) if with_code else []
    if not symbols and not always:
        return False
    code, assembly = build.temporary("device.hipfb"), build.temporary("device.s")
    if symbols:
        flags = ["-fgpu-rdc", "--hip-link", "--offload-device-only", "-O0" if build.line.has("G") else "-O3"]
        build.run(
            *build.settings.clang_for_targets(), *flags, *build.settings.device_link_flags, *with_code, "-o", code
        )
    Path(assembly).write_text(_assembly(symbols, code))
    build.run(build.settings.clang[0], "-c", assembly, "-o", output)
    return True
