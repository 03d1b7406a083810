"""The version macros that build files read out of a header's text, where ours only forwards."""

from __future__ import annotations

import re
from collections.abc import Iterable

from . import package

STATED_IN = {
    "cuda.h": "CUDA_VERSION",
    "cuda_runtime_api.h": "CUDART_VERSION",
    "cublas_api.h": "CUBLAS_VER_",
    "cufft.h": "CUFFT_VER_",
    "curand.h": "CURAND_VER_",
    "cusparse.h": "CUSPARSE_VER_",
    "cusolver_common.h": "CUSOLVER_VER_",
    "cub/version.cuh": "CUB_VERSION",
    "thrust/version.h": "THRUST_VERSION",
    "nccl.h": "NCCL_(?:MAJOR|MINOR|PATCH|VERSION_CODE)",
}
# The ROCm headers whose numbers programs see as they are.
FROM_ROCM = ("thrust/version.h", "rccl/rccl.h")
DEFINITION = re.compile(rf"#define ((?:{'|'.join(STATED_IN.values())})\w*) +(\d+)\b")


def statements(texts: Iterable[str]) -> dict[str, str]:
    """The lines to add to each header. Of two definitions in `texts`, the later is that of the default release."""
    numbers = dict.fromkeys(("CUDA_VERSION", "CUDART_VERSION"), str(package.configured("CUDA_VERSION")))
    numbers.update(definition for text in texts for definition in DEFINITION.findall(text))
    lines = {
        header: "".join(f"#define {name} {number}\n" for name, number in numbers.items() if re.match(names, name))
        for header, names in STATED_IN.items()
    }
    return {header: f"#if 0  // For build files that read this text.\n{text}#endif\n" for header, text in lines.items()}
