"""What newer LLVM allows of these ops."""

from mlir_lsp.ir.types import INDEX, FloatType, IntegerType, VectorType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

_LATER_REDUCTIONS = {"maxnumf": FloatType, "minnumf": FloatType, "xori": IntegerType}


@syntax.newer_use("affine.delinearize_index affine.linearize_index")
def on_vectors(p: OpParser) -> bool:
    return any(
        isinstance(each, VectorType) and each.element is INDEX for each in p.form.result_types
    )


@syntax.newer_use("affine.parallel")
def has_later_reduction(p: OpParser) -> bool:
    atomic = p.catalog.op("memref.atomic_rmw")
    if not (kinds := atomic and atomic.native and atomic.attributes["kind"].enum):
        return False
    reduced = zip(p.form.integers("reductions") or (), p.form.result_types, strict=False)
    return any(
        isinstance(type_, _LATER_REDUCTIONS.get(kinds.keyword(number) or "", ()))
        for number, type_ in reduced
    )
