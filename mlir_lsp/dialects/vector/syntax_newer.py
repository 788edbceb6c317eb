"""What newer LLVM allows of these ops."""

from mlir_lsp.ir.types import IntegerType, VectorType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.newer_use("vector.step")
def counts_in_integers(p: OpParser) -> bool:
    match p.form.result_types:
        case [VectorType(shape=[_], element=IntegerType(width, ""))]:
            return width >= 8
    return False


@syntax.newer_use("vector.compressstore vector.expandload")
def is_scalable(p: OpParser) -> bool:
    uses = (*p.groups.get("mask", ()), *p.groups.get("", ()))
    return any(isinstance(use.type, VectorType) and use.type.scalable for use in uses)
