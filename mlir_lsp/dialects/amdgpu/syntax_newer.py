"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.newer_sign("amdgpu.mfma", r"^(?!.*\bblgp\b)|\bblgp\(")
syntax.newer_sign(
    (
        f"amdgpu.raw_buffer_{access}"
        for access in [
            "load",
            "store",
            "atomic_cmpswap",
            "atomic_fadd",
            "atomic_fmax",
            "atomic_smax",
            "atomic_umin",
        ]
    ),
    r"\bsgprOffset\(",
)
syntax.newer_sign("amdgpu.sched_barrier", r"=\s*[a-z]")
