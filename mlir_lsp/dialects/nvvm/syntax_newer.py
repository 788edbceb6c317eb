"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

syntax.newer_keywords(
    "nvvm",
    {
        "collector_a": "collectorOp",
        "collector_b": "collectorOpB",
        "cta_only": "isCTAOnly",
        "element_type": "eltType",
        "exclusive": "isExclusive",
        "reduction": "redKind",
        "source_format": "srcFormat",
    },
)
syntax.newer_keywords("nvvm.tcgen05.mma.ws", {"collector_b": "collectorOp"})
syntax.newer_keywords(
    "nvvm.wmma",
    {
        "element_type": "eltype",
        "element_type_a": "eltypeA",
        "element_type_b": "eltypeB",
        "fragment": "frag",
    },
)
syntax.newer_keywords(
    "nvvm.mma.sync nvvm.mma.sp.sync nvvm.mma.block_scale nvvm.mma.sp.block_scale",
    {"int_overflow": "intOverflowBehavior"},
)
syntax.newer_sign("nvvm.convert.f32x2", r"\brandom_bits\s*=")
syntax.newer_sign("nvvm.cp.async.bulk.tensor.global.shared.cta", r"[^,\s]\s+predicate\s*=.*:")
syntax.newer_sign(
    "nvvm.fence.proxy.acquire nvvm.fence.proxy.release nvvm.memory.barrier",
    r"^\s*(cta|cluster|gpu|sys)\b",
)
syntax.newer_sign("nvvm.st.bulk", r":[^,]+,\s*i(32|64)\b")


@syntax.newer_use("nvvm.barrier")
def counts_threads_without_id(p: OpParser) -> object:
    return p.groups.get("numberOfThreads") and not p.groups.get("barrierId")
