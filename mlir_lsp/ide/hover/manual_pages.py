"""Where mlir.llvm.org documents each upstream dialect."""

from urllib.parse import quote

_PAGES = {
    "acc": "OpenACCDialect",
    "affine": "Affine",
    "amdgpu": "AMDGPU",
    "amx": "AMX",
    "arith": "ArithOps",
    "arm_neon": "ArmNeon",
    "arm_sme": "ArmSME",
    "arm_sve": "ArmSVE",
    "async": "AsyncDialect",
    "bufferization": "BufferizationOps",
    "builtin": "Builtin",
    "cf": "ControlFlowDialect",
    "complex": "ComplexOps",
    "dlti": "DLTIDialect",
    "emitc": "EmitC",
    "func": "Func",
    "gpu": "GPU",
    "index": "IndexOps",
    "irdl": "IRDL",
    "linalg": "Linalg",
    "llvm": "LLVM",
    "math": "MathOps",
    "memref": "MemRef",
    "ml_program": "MLProgramOps",
    "mpi": "MPI",
    "nvgpu": "NVGPU",
    "nvvm": "NVVMDialect",
    "omp": "OpenMPDialect/ODS",
    "pdl": "PDLOps",
    "pdl_interp": "PDLInterpOps",
    "ptr": "PtrOps",
    "quant": "QuantDialect",
    "rocdl": "ROCDLDialect",
    "scf": "SCFDialect",
    "shape": "ShapeDialect",
    "shard": "Shard",
    "smt": "SMT",
    "sparse_tensor": "SparseTensorOps",
    "spirv": "SPIR-V",
    "tensor": "TensorOps",
    "tosa": "TOSA",
    "transform": "Transform",
    "ub": "UBOps",
    "vector": "Vector",
    "wasmssa": "WasmSSAOps",
    "x86vector": "X86Vector",
    "xegpu": "XeGPU",
    "xevm": "XeVMDialect",
}


def page_of(op_name: str) -> str | None:
    page = _PAGES.get(op_name.partition(".")[0])
    # The site's anchors hold C++ class names, so the browser is asked to find the heading's text.
    heading = quote(f"{op_name} (")
    return page and f"https://mlir.llvm.org/docs/Dialects/{page}/#:~:text={heading}"
