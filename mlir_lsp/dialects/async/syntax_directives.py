"""The type of a future value, and what waiting for one gives."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType, OpaqueType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.phrases import wrapper_type
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.type("async.value")
def value_type(p: OpParser, name: str) -> Type | None:
    p.expect("<")
    inner = p.type()
    p.expect(">")
    return wrapper_type(name, "valueType", inner, f"<{inner.exact_text}>")


@syntax.directive("AwaitResultType")
def awaited(p: OpParser, operand: Slot, result: Slot) -> None:
    type_ = p.type()
    operand.set(type_)
    if isinstance(type_, DialectType):
        result.set(type_.get("valueType"))
    elif isinstance(type_, OpaqueType):
        result.set([UNKNOWN_TYPE] * min(p.named_results, 1))
