"""The result of pointer arithmetic."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, ShapedType, with_element
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.result_types("ptr.ptr_add")
def moved_pointers(p: OpParser) -> list[Type] | None:
    base, offset = p.groups["base"][0].type, p.groups["offset"][0].type
    if UNKNOWN_TYPE in (base, offset):
        return None
    return [base if isinstance(base, ShapedType) else with_element(offset, base)]
