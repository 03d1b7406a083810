"""Which compiler a file takes itself to be under. A project sees nvcc, so that it leaves any HIP port of its own alone,
while ROCm's headers and the library's see HIP.
"""

from __future__ import annotations

import re

MACROS = ("__NVCC__", "__HIPCC__", "__HIP__", "__HIP_DEVICE_COMPILE__", "__HIP_PLATFORM_AMD__")
MENTION = re.compile("|".join(MACROS).encode())

# Every CUDA file starts with this. clang's own headers have been read by then.
AS_NVCC = """\
#define CUDA_TO_HIP_DETAIL_HIDDEN_HIP
#ifdef __HIP_DEVICE_COMPILE__
#define CUDA_TO_HIP_DETAIL_HIDDEN_DEVICE_PASS
#endif
#undef __HIP__
#undef __HIP_DEVICE_COMPILE__
"""
AS_HIP = """\
#undef __NVCC__
#undef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#ifdef CUDA_TO_HIP_DETAIL_HIDDEN_HIP
#define __HIP__ 1
#endif
#ifdef CUDA_TO_HIP_DETAIL_HIDDEN_DEVICE_PASS
#define __HIP_DEVICE_COMPILE__ 1
#endif
#if defined(__HIP__) && !defined(__HIPCC__)
#define __HIPCC__ 1
#endif
"""
SAVE = "".join(f'#pragma push_macro("{name}")\n' for name in MACROS)
RESTORE = "".join(f'#undef {name}\n#pragma pop_macro("{name}")\n' for name in MACROS)


def asks(text: bytes) -> bool:
    return bool(MENTION.search(text))


def as_hip(text: str) -> str:
    return f"{SAVE}{AS_HIP}{text}{RESTORE}"
