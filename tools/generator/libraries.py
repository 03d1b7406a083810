"""The CUDA libraries that have rows in the table, and the ROCm library that serves each."""

from __future__ import annotations

from dataclasses import dataclass

OLDEST_ROCM = "6.4"


@dataclass(frozen=True)
class Backend:
    """A ROCm library, and the statuses with which CUDA's twin reports what the wrappers find by themselves."""

    header: str
    status: str = ""
    bad_value: str = ""
    bad_handle: str = ""
    failure: str = ""


def _backend(header: str, status: str, prefix: str, **others: str) -> Backend:
    names = {"bad_value": "INVALID_VALUE", "bad_handle": "NOT_INITIALIZED", "failure": "INTERNAL_ERROR", **others}
    return Backend(header, status, **{key: f"{prefix}_{name}" for key, name in names.items()})


BLAS = _backend("hipblas/hipblas.h", "cublasStatus_t", "CUBLAS_STATUS")
LT = _backend("hipblaslt/hipblaslt.h", "cublasStatus_t", "CUBLAS_STATUS")
FFT = _backend("hipfft/hipfft.h", "cufftResult", "CUFFT", bad_handle="INVALID_PLAN")
FFT_XT = _backend("hipfft/hipfftXt.h", "cufftResult", "CUFFT", bad_handle="INVALID_PLAN")
RAND = _backend("hiprand/hiprand.h", "curandStatus_t", "CURAND_STATUS", bad_value="TYPE_ERROR")
SPARSE = _backend("hipsparse/hipsparse.h", "cusparseStatus_t", "CUSPARSE_STATUS")
SOLVER = _backend("hipsolver/hipsolver.h", "cusolverStatus_t", "CUSOLVER_STATUS")
RCCL = Backend("rccl/rccl.h")


@dataclass(frozen=True)
class Library:
    """One of NVIDIA's headers. `api` is the first word of its rows' group."""

    api: str
    title: str
    header: str
    backend: Backend | None
    hipify: int  # how many of its functions hipify-perl 7.2.4 renames, which a test confirms
    builds_on: tuple[str, ...] = ()
    helpers: str = ""  # the headers under libraries/ that define its `@` helpers
    in_c: bool = True


SPARSE_HELPERS = "sparse/sddmm.h sparse/spmv.h sparse/triangular_solve.h"
LIBRARIES = (
    Library("cublas", "cuBLAS", "cublas_v2.h", BLAS, 437, (), "blas/context.h"),
    Library("cublas_v2", "cuBLAS", "cublas_v2.h", None, 0),
    Library("cublas_legacy", "cuBLAS, legacy API", "cublas.h", BLAS, 150, ("cublas",), "blas/legacy.h"),
    Library(
        "cublaslt", "cuBLASLt", "cublasLt.h", LT, 21, ("cublas",), "blas/lt_attributes.h blas/lt_calls.h", in_c=False
    ),
    Library("cublasxt", "cuBLASXt", "cublasXt.h", BLAS, 0, ("cublas",), "blas/xt.h"),
    Library("cufft", "cuFFT", "cufft.h", FFT, 32, (), "fft/sizes.h"),
    Library("cufftxt", "cuFFTXt", "cufftXt.h", FFT_XT, 17, ("cufft",), "fft/xt_sizes.h", in_c=False),
    Library("curand", "cuRAND, host API", "curand.h", RAND, 25),
    Library("curand_kernel", "cuRAND, device API", "curand_kernel.h", None, 25, in_c=False),
    Library("cusparse", "cuSPARSE", "cusparse.h", SPARSE, 404, (), SPARSE_HELPERS),
    Library("cusolver", "cuSOLVER, dense", "cusolverDn.h", SOLVER, 247, ("cublas",), "solver/any_type.h"),
    Library("cusolversp", "cuSOLVER, sparse", "cusolverSp.h", SOLVER, 11, ("cusolver", "cusparse")),
    Library("cusolverrf", "cuSOLVER, refactorisation", "cusolverRf.h", SOLVER, 25, ("cusolver",)),
    Library("nccl", "NCCL", "nccl.h", RCCL, 0),
)
APIS = {library.api for library in LIBRARIES}
